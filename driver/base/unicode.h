// Names from a program may hold any bytes. These make them safe to show. Each returns `text` itself if it
// needs no change, and so allocates nothing.
#pragma once
#include <stddef.h>

// Valid UTF-8: each byte that is not becomes the four characters \xNN.
const char *unicode_valid(const char *text);

// The same, and so do the bytes of control characters, so that the text is one line and moves no cursor.
const char *unicode_printable(const char *text);

// How many columns of a terminal printable text takes.
size_t unicode_width(const char *text);
