// What NSFileHandle.m and its background work need of each other.
#pragma once
#include <Foundation/NSFileHandle.h>

// Returns where the handle keeps the state of its background work: a retained object, or NULL until it has
// any.
void *_Atomic *fnd_file_handle_monitor(NSFileHandle *handle);

// Ends the handle's background work and removes its handlers. When it returns, the descriptor may be closed.
// A cancelled request posts no notification.
void fnd_background_cancel(NSFileHandle *handle);
