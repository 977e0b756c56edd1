// Grand Central Dispatch, for C, C++ and Objective-C. It needs no linker flag.
//
// Each function that takes a block has a variant, ending in _f, that takes a function and its argument.
// Misuse stops the program with a message, as does an exception that leaves a block or function given to
// dispatch.
#pragma once

#include <dispatch/base.h>
#include <dispatch/block.h>
#include <dispatch/data.h>
#include <dispatch/group.h>
#include <dispatch/io.h>
#include <dispatch/object.h>
#include <dispatch/once.h>
#include <dispatch/queue.h>
#include <dispatch/semaphore.h>
#include <dispatch/source.h>
#include <dispatch/time.h>
