// What a class declares. A record that names no class belongs to the last "members" record.
#pragma once

#include "abi/class.h"

// Sends the ivars, protocols, properties and methods of a class or a metaclass. It realizes the class.
void inspect_members_send(Class cls);
