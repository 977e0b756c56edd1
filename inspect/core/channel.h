// The channel to the command. Any thread may use it, and so may the handler of a fatal signal: it never
// allocates, and it leaves errno alone. Without a command, and in a forked child, it does nothing.
#pragma once

#include <stdbool.h>

void inspect_channel_open(int inherited);
bool inspect_channel_is_open(void);

// From now on a forked child keeps the channel. The caller must flush each record: Linux keeps a write of up
// to 32 KiB to the socket in one piece, but may mix longer ones from two processes.
void inspect_channel_follow_forks(void);

// Queues one record. `fields` has a letter for each argument:
//   s  a C string, cut at WIRE_LONGEST_TEXT; NULL arrives as ""
//   u  a size_t or uint64_t      i  an int, unsigned, bool or enum      p  a pointer
//   b  two arguments: a pointer, and a size_t of at most WIRE_LONGEST_TEXT
// The command reads u, i and p as numbers.
void inspect_send(const char *kind, const char *fields, ...);

// Sends what is queued. That also happens whenever 64 KiB have gathered, and when the program ends.
void inspect_flush(void);

// Flushes, and returns once the command has dealt with every record so far. That keeps what the command
// prints in step with what the program prints, at the price of a round trip.
void inspect_synchronize(void);
