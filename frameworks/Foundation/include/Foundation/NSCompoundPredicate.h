// NSPredicate.h declares NSCompoundPredicate.
#pragma once
#include <Foundation/NSPredicate.h>
