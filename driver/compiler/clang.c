#include "compiler/clang.h"

#include "base/process.h"
#include "base/text.h"

const char *clang_path(void) {
    const char *name = text_from_environment("ISA_CC");
    return process_require(name ? name : "clang", "clang");
}
