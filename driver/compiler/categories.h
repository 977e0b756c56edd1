// -ObjC. Nothing refers to a category by a symbol, so a linker drops an archive member or a library
// that holds only categories. A Mac's linker then keeps each member with a class or a category in it.
#pragma once
#include "compiler/request.h"

// The request's arguments, changed so that a GNU linker keeps the same members, and every library.
struct words categories_keep(const struct request *request);
