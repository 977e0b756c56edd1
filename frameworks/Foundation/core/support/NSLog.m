// NSLog. A message is built in memory, and then written whole.
#include "System/log/line.h"
#include "base/text/utf8.h"
#include "core/string/cluster.h"
#include "core/support/memory.h"
#include <errno.h>

static void append_format(struct fnd_buffer *line, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);
static void append_format(struct fnd_buffer *line, NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fnd_string_format(line, format, arguments);
    va_end(arguments);
}

static void write_text(struct fnd_text text) {
    if (!text.is_wide) return isa_log_write(text.units, text.length);
    size_t size = fnd_utf8_size(text, FND_UTF8_REPLACE);
    char *bytes = fnd_memory_autoreleased(size);
    fnd_utf8_encode(text, bytes, size);
    isa_log_write(bytes, size);
}

void NSLogv(NSString *format, va_list arguments) {
    if (!format) return;
    int callers_errno = errno;
    @autoreleasepool {
        FND_SCRATCH(line);
        char prefix[ISA_LOG_PREFIX_SIZE];
        isa_log_prefix(prefix);
        append_format(&line, @"%s", prefix);
        fnd_string_format(&line, format, arguments);
        if (fnd_text_at(fnd_buffer_text(&line), line.length - 1) != '\n')
            fnd_buffer_append_ascii(&line, "\n");
        write_text(fnd_buffer_text(&line));
    }
    errno = callers_errno;
}

void NSLog(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSLogv(format, arguments);
    va_end(arguments);
}
