// Foundation's measuring of a type encoding, and what it builds from one.
// flags: -fobjc-arc
#include "support/target.h"

static void use_as_type(const char *text) {
    NSUInteger size, alignment;
    const char *end = NSGetSizeAndAlignment(text, &size, &alignment);
    CHECK(end >= text && end <= text + strlen(text));
    if (size == 0 || size > 1 << 16) return;
    NSMutableData *zeros = [NSMutableData dataWithLength:size];
    NSValue *value = [NSValue valueWithBytes:zeros.bytes objCType:text];
    CHECK(value.description);
    NSKeyedArchiver *archiver = [NSKeyedArchiver new];
    [archiver encodeValueOfObjCType:text at:zeros.bytes];
    [[[NSKeyedUnarchiver alloc] initForReadingWithData:archiver.encodedData]
        decodeValueOfObjCType:text
                           at:zeros.mutableBytes];
}

static void use_as_signature(const char *text) {
    NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:text];
    if (!signature) return;
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    NSMutableData *zeros = [NSMutableData dataWithLength:signature.frameLength];
    for (NSUInteger i = 0; i < signature.numberOfArguments; i++) {
        CHECK(strstr(text, [signature getArgumentTypeAtIndex:i]));
        [invocation setArgument:zeros.mutableBytes atIndex:(NSInteger)i];
    }
    [invocation retainArguments];
    CHECK(signature.debugDescription && invocation.debugDescription);
}

void fuzz(NSData *input, const char *text) {
    attempt(@[ NSInvalidArgumentException ], ^{
        use_as_type(text);
    });
    attempt(@[ NSInvalidArgumentException ], ^{
        use_as_signature(text);
    });
}
