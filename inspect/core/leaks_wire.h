// What the leaks tool sends to the command. Sites and objects are numbered from 0 in the order of sending.
#pragma once

// What objects of one class from one place share: enum leak_kind, the class's name, whether --class selects
// it, the image's path ("" for the executable), and the address in the image or 0. It may come again.
#define LEAKS_SITE "site"
// An object, oldest first: its site, its size, and how many of its retains no strong reference explains.
#define LEAKS_OBJECT "object"
// The same for one that is no leak. It is sent only for --all, has no number, and lacks the last field.
#define LEAKS_REACHABLE "reachable"
// After all the objects, in the order of their holders: the holder, the object held, enum leak_route, the
// ivar's name or "", whether it goes by way of blocks from malloc, and whether it is known to be strong.
#define LEAKS_REFERENCE "reference"
// How many threads would not stop, so that what they hold is unknown.
#define LEAKS_SILENT_THREADS "silent"
// Why there is no result.
#define LEAKS_FAILURE "failure"
// The search goes on, though it has nothing to say yet.
#define LEAKS_WORKING "working"

enum leak_kind { LEAK_INSTANCE, LEAK_BLOCK, LEAK_BLOCK_VARIABLE };

enum leak_route { LEAK_IVAR, LEAK_EXTRA_BYTES, LEAK_CAPTURE, LEAK_ASSOCIATION };
