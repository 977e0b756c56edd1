// Of the Security framework, Isa has only random numbers.
#pragma once
#include <Security/SecBase.h>
#include <Security/SecPolicy.h>
#include <Security/SecRandom.h>
