// The options that link a program or a shared object to Isa.
#pragma once
#include "base/words.h"
#include "compiler/request.h"

// Goes before the user's arguments, so that -lobjc finds ours whatever folders they add.
void link_add_opening(struct words *command, const struct request *request);

// Goes after the user's arguments: frameworks, the runtime and the run path.
void link_add_closing(struct words *command, const struct request *request);
