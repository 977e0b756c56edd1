// What the rest of Foundation asks of a notification centre.
#pragma once
#include <Foundation/NSNotification.h>

// Returns whether posting this notification now would match any observation.
bool fnd_center_has_observer(NSNotificationCenter *center, NSNotificationName name, id object);
