// A trace as text: the place, the message and how it was answered, in three columns.
#pragma once
#include "trace/entry.h"

void line_print(const struct trace_entry *entry);
