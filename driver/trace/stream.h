// A trace as JSON Lines: a heading, an object for each event, and an ending. docs/trace.md has the shape.
#pragma once
#include "trace/entry.h"

void stream_begin(void);
void stream_print(const struct trace_entry *entry);
void stream_end(int status);
