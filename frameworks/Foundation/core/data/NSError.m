// NSError, and the standard messages for error codes.
#include "System/lock/lock.h"
#include "core/support/misuse.h"
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSPathUtilities.h>
#include <limits.h>
#include <string.h>

NSErrorDomain const NSCocoaErrorDomain = @"NSCocoaErrorDomain";
NSErrorDomain const NSPOSIXErrorDomain = @"NSPOSIXErrorDomain";
NSErrorDomain const NSOSStatusErrorDomain = @"NSOSStatusErrorDomain";
NSErrorDomain const NSMachErrorDomain = @"NSMachErrorDomain";
NSErrorDomain const NSURLErrorDomain = @"NSURLErrorDomain";

NSErrorUserInfoKey const NSLocalizedDescriptionKey = @"NSLocalizedDescription";
NSErrorUserInfoKey const NSLocalizedFailureErrorKey = @"NSLocalizedFailure";
NSErrorUserInfoKey const NSLocalizedFailureReasonErrorKey = @"NSLocalizedFailureReason";
NSErrorUserInfoKey const NSLocalizedRecoverySuggestionErrorKey = @"NSLocalizedRecoverySuggestion";
NSErrorUserInfoKey const NSLocalizedRecoveryOptionsErrorKey = @"NSLocalizedRecoveryOptions";
NSErrorUserInfoKey const NSRecoveryAttempterErrorKey = @"NSRecoveryAttempter";
NSErrorUserInfoKey const NSHelpAnchorErrorKey = @"NSHelpAnchor";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSUnderlyingErrorKey = @"NSUnderlyingError";
NSErrorUserInfoKey const NSMultipleUnderlyingErrorsKey = @"NSMultipleUnderlyingErrorsKey";
NSErrorUserInfoKey const NSStringEncodingErrorKey = @"NSStringEncoding";
NSErrorUserInfoKey const NSFilePathErrorKey = @"NSFilePath";
NSErrorUserInfoKey const NSURLErrorKey = @"NSURL";
NSErrorUserInfoKey const NSURLErrorFailingURLErrorKey = @"NSErrorFailingURLKey";
NSErrorUserInfoKey const NSURLErrorFailingURLStringErrorKey = @"NSErrorFailingURLStringKey";

typedef id (^value_provider)(NSError *error, NSErrorUserInfoKey key);

static struct isa_lock providers_lock;

// The user info providers, keyed by domain.
static NSMutableDictionary<NSErrorDomain, value_provider> *providers ISA_GUARDED_BY(providers_lock);

static const struct {
    NSInteger code;
    NSString *failure;  // Its %@ is replaced with the file's name.
    NSString *cause;
    NSString *reason;  // The cause as a sentence of its own.
} cocoa_messages[] = {
    {NSFileNoSuchFileError, @"The file%@ doesn’t exist", nil, @"The file doesn’t exist."},
    {NSFileReadUnknownError, @"The file%@ couldn’t be opened", nil, nil},
    {NSFileReadNoPermissionError, @"The file%@ couldn’t be opened", @"you don’t have permission to view it",
     @"You don’t have permission."},
    {NSFileReadInvalidFileNameError, @"The item%@ couldn’t be opened", @"the file name is invalid",
     @"The file name is invalid."},
    {NSFileReadCorruptFileError, @"The file%@ couldn’t be opened", @"it isn’t in the correct format",
     @"The file isn’t in the correct format."},
    {NSFileReadNoSuchFileError, @"The file%@ couldn’t be opened", @"there is no such file",
     @"The file doesn’t exist."},
    {NSFileReadInapplicableStringEncodingError,
     @"The file%@ couldn’t be opened using the specified text encoding", nil,
     @"The specified text encoding isn’t applicable."},
    {NSFileReadUnsupportedSchemeError, @"The file%@ couldn’t be opened",
     @"the specified URL type isn’t supported", @"The specified URL type isn’t supported."},
    {NSFileReadTooLargeError, @"The file%@ couldn’t be opened", @"it is too large",
     @"The file is too large."},
    {NSFileReadUnknownStringEncodingError, @"The file%@ couldn’t be opened",
     @"the text encoding of its contents can’t be determined",
     @"The text encoding of the contents couldn’t be determined."},
    {NSFileWriteUnknownError, @"The file%@ couldn’t be saved", nil, nil},
    {NSFileWriteNoPermissionError, @"You don’t have permission to save the file%@", nil,
     @"You don’t have permission."},
    {NSFileWriteInvalidFileNameError, @"The item%@ couldn’t be saved", @"the file name is invalid",
     @"The file name is invalid."},
    {NSFileWriteFileExistsError, @"The file%@ couldn’t be saved", @"a file with the same name already exists",
     @"A file with the same name already exists."},
    {NSFileWriteInapplicableStringEncodingError,
     @"The file%@ couldn’t be saved using the specified text encoding", nil,
     @"The specified text encoding isn’t applicable."},
    {NSFileWriteUnsupportedSchemeError, @"The file%@ couldn’t be saved",
     @"the specified URL type isn’t supported", @"The specified URL type isn’t supported."},
    {NSFileWriteOutOfSpaceError, @"The file%@ couldn’t be saved", @"there isn’t enough space",
     @"There isn’t enough space."},
    {NSFileWriteVolumeReadOnlyError, @"The file%@ couldn’t be saved", @"the volume is read only",
     @"The volume is read only."},
    {NSFormattingError, @"The value%@ is invalid", nil, nil},
    {NSUserCancelledError, @"The operation%@ was cancelled", nil, nil},
    {NSPropertyListReadCorruptError, @"The data%@ couldn’t be read", @"it isn’t in the correct format",
     @"The data is not in the correct format."},
    {NSCoderReadCorruptError, @"The data%@ couldn’t be read", @"it isn’t in the correct format",
     @"The data isn’t in the correct format."},
    {NSCoderValueNotFoundError, @"The data%@ couldn’t be read", @"it is missing", @"The data is missing."},
};

// Returns an index into cocoa_messages, or -1.
static int find_message(NSError *error) {
    if (![error.domain isEqualToString:NSCocoaErrorDomain]) return -1;
    for (size_t i = 0; i < sizeof cocoa_messages / sizeof *cocoa_messages; i++)
        if (cocoa_messages[i].code == error.code) return (int)i;
    return -1;
}

static NSString *cocoa_description(NSError *error) {
    int index = find_message(error);
    if (index < 0) return nil;
    NSString *path = [[error.userInfo objectForKey:NSFilePathErrorKey] description];
    NSString *name = path ? [NSString stringWithFormat:@" “%@”", path.lastPathComponent] : @"";
    NSString *failure = [cocoa_messages[index].failure stringByReplacingOccurrencesOfString:@"%@"
                                                                                 withString:name];
    NSString *cause = cocoa_messages[index].cause;
    return [failure stringByAppendingFormat:@"%s%@.", cause ? " because " : "", cause ?: @""];
}

static id detail(NSError *error, NSErrorUserInfoKey key) {
    id value = [error.userInfo objectForKey:key];
    if (value || !error.domain) return value;
    value_provider provider = [NSError userInfoValueProviderForDomain:error.domain];
    return provider ? provider(error, key) : nil;
}

// Returns nil if neither the user info, the domain's provider nor cocoa_messages describes the error.
static NSString *known_description(NSError *error) {
    NSString *description = detail(error, NSLocalizedDescriptionKey);
    if (description) return description;
    NSString *failure = detail(error, NSLocalizedFailureErrorKey);
    if (!failure) return cocoa_description(error);
    NSString *reason = error.localizedFailureReason;
    return reason ? [NSString stringWithFormat:@"%@ %@", failure, reason] : failure;
}

@implementation NSError {
    NSErrorDomain _domain;
    NSInteger _code;
    NSDictionary *_userInfo;
}

+ (instancetype)errorWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo {
    fnd_require_argument(FND_CALL, domain);
    return [[[self alloc] initWithDomain:domain code:code userInfo:userInfo] autorelease];
}

// A Mac warns about -init, but tests often need an error and do not care which one.
- (instancetype)init {
    return [self initWithDomain:@"" code:0 userInfo:nil];
}

- (instancetype)initWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo {
    if (!domain) [self autorelease];
    fnd_require_argument(FND_CALL, domain);
    if (!(self = [super init])) return nil;
    _domain = [domain copy];
    _code = code;
    _userInfo = [userInfo copy];
    return self;
}

- (void)dealloc {
    [_domain release];
    [_userInfo release];
    [super dealloc];
}

- (NSErrorDomain)domain {
    return _domain;
}

- (NSInteger)code {
    return _code;
}

- (NSDictionary *)userInfo {
    return _userInfo ?: [NSDictionary dictionary];
}

- (NSString *)localizedDescription {
    NSString *known = known_description(self);
    if (known) return known;
    NSString *domain = [self.domain isEqualToString:NSCocoaErrorDomain]      ? @"Cocoa"
                       : [self.domain isEqualToString:NSOSStatusErrorDomain] ? @"OSStatus"
                                                                             : self.domain;
    id note = [self.userInfo objectForKey:@"NSDescription"];  // This is kCFErrorDescriptionKey.
    NSString *ending = note ? [NSString stringWithFormat:@" - %@", note] : @".";
    NSString *reason = self.localizedFailureReason
                           ?: [NSString stringWithFormat:@"(%@ error %ld%@)", domain, self.code, ending];
    return [NSString stringWithFormat:@"The operation couldn’t be completed. %@", reason];
}

- (NSString *)localizedFailureReason {
    NSString *reason = detail(self, NSLocalizedFailureReasonErrorKey);
    if (reason) return reason;
    if ([self.domain isEqualToString:NSPOSIXErrorDomain]) {
        const char *message = self.code > 0 && self.code < INT_MAX ? strerrordesc_np((int)self.code) : NULL;
        return message ? [NSString stringWithUTF8String:message] : nil;
    }
    int index = find_message(self);
    return index < 0 ? nil : cocoa_messages[index].reason;
}

- (NSString *)localizedRecoverySuggestion {
    return detail(self, NSLocalizedRecoverySuggestionErrorKey);
}

- (NSArray *)localizedRecoveryOptions {
    return detail(self, NSLocalizedRecoveryOptionsErrorKey);
}

- (id)recoveryAttempter {
    return detail(self, NSRecoveryAttempterErrorKey);
}

- (NSString *)helpAnchor {
    return detail(self, NSHelpAnchorErrorKey);
}

- (NSArray *)underlyingErrors {
    NSError *single = detail(self, NSUnderlyingErrorKey);
    NSMutableArray *errors = [NSMutableArray array];
    if (single) [errors addObject:single];
    for (NSError *error in detail(self, NSMultipleUnderlyingErrorsKey)) [errors addObject:error];
    return errors;
}

+ (void)setUserInfoValueProviderForDomain:(NSErrorDomain)domain provider:(value_provider)provider {
    ISA_HOLD(&providers_lock);
    if (!providers) providers = [NSMutableDictionary new];
    [[providers[domain] retain] autorelease];  // Its last release can run the user's code.
    providers[domain] = [[provider copy] autorelease];
}

+ (value_provider)userInfoValueProviderForDomain:(NSErrorDomain)domain {
    ISA_HOLD(&providers_lock);
    return [[providers[domain] retain] autorelease];
}

- (NSString *)description {
    NSString *summary = known_description(self) ?: self.localizedFailureReason;
    NSString *debug = detail(self, NSDebugDescriptionErrorKey);
    if (debug && (!summary || !detail(self, NSLocalizedDescriptionKey))) summary = debug;
    NSMutableString *text = [NSMutableString
        stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, self.code, summary];
    NSDictionary *userInfo = self.userInfo;
    const char *separator = " UserInfo={";
    for (id key in userInfo) {
        id value = [userInfo objectForKey:key];
        if ([value isKindOfClass:[NSError class]])
            [text appendFormat:@"%s%@=%p {%@}", separator, key, value, value];
        else
            [text appendFormat:@"%s%@=%@", separator, key, value];
        separator = ", ";
    }
    if (userInfo.count > 0) [text appendString:@"}"];
    return text;
}

- (BOOL)isEqual:(id)other {
    if (other == self) return YES;
    if (![other isKindOfClass:[NSError class]]) return NO;
    NSError *error = other;
    return error.code == self.code && [error.domain isEqual:self.domain] &&
           [error.userInfo isEqual:self.userInfo];
}

- (NSUInteger)hash {
    return self.domain.hash ^ (NSUInteger)self.code;
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

@end
