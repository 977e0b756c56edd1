// The library's own objc_msgSend and objc_msgSendSuper2, for dlsym and for the runtime itself. Images
// have hidden copies from the start object. In the static archive this is a member of its own, so that
// it is left out where those are present.
#include "dispatch/probe.h"

    .text
MESSENGERS default
