#include "exception/exception.h"
#include <stdatomic.h>

NSExceptionName const NSGenericException = @"NSGenericException";
NSExceptionName const NSRangeException = @"NSRangeException";
NSExceptionName const NSInvalidArgumentException = @"NSInvalidArgumentException";
NSExceptionName const NSInternalInconsistencyException = @"NSInternalInconsistencyException";
NSExceptionName const NSMallocException = @"NSMallocException";

@implementation NSException {
    // These have a Mac's names, which programs use through key-value coding and the ivar functions.
    NSString *name;
    NSString *reason;
    NSDictionary *userInfo;
    struct fnd_backtrace _firstThrow;
    // Several threads may throw one exception. Only the one that sets this writes the backtrace.
    _Atomic bool _hasBeenThrown;
}

@synthesize name, reason, userInfo;

void fnd_exception_note_throw(NSException *exception) {
    if (atomic_exchange_explicit(&exception->_hasBeenThrown, true, memory_order_relaxed)) return;
    fnd_backtrace_record(&exception->_firstThrow);
}

const struct fnd_backtrace *fnd_exception_first_throw(NSException *exception) {
    return &exception->_firstThrow;
}

+ (NSException *)exceptionWithName:(NSExceptionName)aName
                            reason:(NSString *)aReason
                          userInfo:(NSDictionary *)info {
    return [[[self alloc] initWithName:aName reason:aReason userInfo:info] autorelease];
}

- (instancetype)initWithName:(NSExceptionName)aName reason:(NSString *)aReason userInfo:(NSDictionary *)info {
    if ((self = [super init])) {
        name = [aName copy];
        reason = [aReason copy];
        userInfo = [(id)info copy];
    }
    return self;
}

- (void)dealloc {
    [name release];
    [reason release];
    [(id)userInfo release];
    [super dealloc];
}

- (void)raise {
    @throw self;
}

+ (void)raise:(NSExceptionName)aName format:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    [self raise:aName format:format arguments:arguments];
    va_end(arguments);
}

+ (void)raise:(NSExceptionName)aName format:(NSString *)format arguments:(va_list)arguments {
    NSString *text =
        format ? [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease] : nil;
    [[self exceptionWithName:aName reason:text userInfo:nil] raise];
}

- (NSString *)description {
    return [self reason] ?: [self name];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

@end
