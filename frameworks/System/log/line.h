// The lines that NSLog, os_log and asl_log write to the standard error.
#pragma once
#include <stddef.h>

enum { ISA_LOG_PREFIX_SIZE = 384 };

// Makes the start of a line, such as "2021-01-01 19:26:08.475701+0800 Name[812:813] ".
void isa_log_prefix(char prefix[ISA_LOG_PREFIX_SIZE]);

// Writes while it holds the lock of stderr. So the bytes are never mixed with the output of other threads, or
// of the program's own fprintf calls. glibc resets that lock in the child of a fork.
void isa_log_write(const char *bytes, size_t size);

// Writes the prefix, the message, and a line break unless the message ends with one.
void isa_log_line(const char *message);
