// A fuzz target is one file that defines `fuzz`. It stops the program if a parser breaks one of its promises.
#pragma once
#include "test.h"
#import <Foundation/Foundation.h>

// `text` is the input up to its first zero, in a block of exactly that size.
void fuzz(NSData *input, const char *text);

// Nil unless the input is UTF-8.
static inline NSString *string_of(NSData *input) {
    return [[NSString alloc] initWithData:input encoding:NSUTF8StringEncoding];
}

// False if the block raised. It may raise only an exception with one of the names.
static inline bool attempt(NSArray<NSExceptionName> *names, void (^block)(void)) {
    @try {
        block();
        return true;
    } @catch (NSException *exception) {
        if (![names containsObject:exception.name]) @throw;
        return false;
    }
}
