// The compiler: ISA_CC, or else clang.
#pragma once

// Its path. One that is missing, is not clang or is too old is a fatal error.
const char *clang_path(void);

// Fails unless it was built with the rewriter that -rewrite-objc needs.
void clang_require_rewriter(void);
