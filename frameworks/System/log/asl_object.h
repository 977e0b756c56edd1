// The objects of <asl.h>. One structure serves as a message, a query, a client and a response. As on a Mac,
// only one thread at a time may change an object. A message that has been sent never changes.
#pragma once
#include <asl.h>
#include <stdbool.h>

struct isa_asl_pair {
    char *key, *value;
    uint32_t operation;  // Only for a query.
};

struct __asl_object_s {
    _Atomic size_t references;
    struct isa_asl_pair *pairs;
    size_t pair_count, pair_capacity;
    // A client's settings.
    _Atomic int filter;
    uint32_t options;
    // A response's messages, which it has retained.
    aslmsg *messages;
    size_t message_count, next_message;
};

bool isa_asl_matches(aslmsg message, aslmsg query);
