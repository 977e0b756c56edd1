// The slow path in aarch64.S saves the same registers on every processor, so there is nothing to learn.
#include "dispatch/messenger.h"

void rt_messenger_start_up(void) {}
