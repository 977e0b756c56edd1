// Unrolling by hand, so that the loop's own branch is a small part of a cheap operation's time.
#pragma once

#define EIGHT_TIMES(...)                                                                                     \
    do {                                                                                                     \
        __VA_ARGS__;                                                                                         \
        __VA_ARGS__;                                                                                         \
        __VA_ARGS__;                                                                                         \
        __VA_ARGS__;                                                                                         \
        __VA_ARGS__;                                                                                         \
        __VA_ARGS__;                                                                                         \
        __VA_ARGS__;                                                                                         \
        __VA_ARGS__;                                                                                         \
    } while (0)

#define EACH_OF_EIGHT(macro) macro(0) macro(1) macro(2) macro(3) macro(4) macro(5) macro(6) macro(7)
