#include "System/lock/lock.h"
#include "base/threads.h"

NSNotificationName const NSURLCredentialStorageChangedNotification =
    @"NSURLCredentialStorageChangedNotification";

static struct isa_lock credentials_lock;

@implementation NSURLCredentialStorage {
    struct {
        // The inner dictionaries are immutable, and none is empty.
        NSMutableDictionary<NSURLProtectionSpace *, NSDictionary *> *
            credentials ISA_GUARDED_BY(credentials_lock);
        NSMutableDictionary<NSURLProtectionSpace *, NSString *> *
            defaultUsers ISA_GUARDED_BY(credentials_lock);
    } _guarded;
}

+ (NSURLCredentialStorage *)sharedCredentialStorage {
    static NSURLCredentialStorage *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        shared = [NSURLCredentialStorage new];
    });
    return shared;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    ISA_ASSUME_UNSHARED(credentials_lock);
    _guarded.credentials = [NSMutableDictionary dictionary];
    _guarded.defaultUsers = [NSMutableDictionary dictionary];
    return self;
}

- (NSDictionary *)allCredentials {
    ISA_HOLD(&credentials_lock);
    return [_guarded.credentials copy];
}

- (NSDictionary *)credentialsForProtectionSpace:(NSURLProtectionSpace *)space {
    ISA_HOLD(&credentials_lock);
    return _guarded.credentials[space];
}

- (NSURLCredential *)defaultCredentialForProtectionSpace:(NSURLProtectionSpace *)space {
    ISA_HOLD(&credentials_lock);
    return _guarded.credentials[space][_guarded.defaultUsers[space]];
}

// A nil credential removes the user.
- (void)_set:(NSURLCredential *)credential
         forUser:(NSString *)user
           space:(NSURLProtectionSpace *)space
    makesDefault:(bool)makesDefault {
    static _Atomic bool is_waiting;
    if (!user || !space) return;
    bool is_shared = self == NSURLCredentialStorage.sharedCredentialStorage;
    ISA_HOLD(&credentials_lock);
    NSMutableDictionary *users =
        [_guarded.credentials[space] mutableCopy] ?: [NSMutableDictionary dictionary];
    users[user] = credential;
    _guarded.credentials[space] = users.count ? [users copy] : nil;
    if (makesDefault) _guarded.defaultUsers[space] = user;
    if (!credential && [_guarded.defaultUsers[space] isEqual:user]) _guarded.defaultUsers[space] = nil;
    if (is_shared) net_post_soon(NSURLCredentialStorageChangedNotification, self, &is_waiting);
}

- (void)setCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space {
    if (credential.persistence != NSURLCredentialPersistenceNone)
        [self _set:credential forUser:credential.user space:space makesDefault:false];
}

- (void)setDefaultCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space {
    if (credential.persistence != NSURLCredentialPersistenceNone)
        [self _set:credential forUser:credential.user space:space makesDefault:true];
}

- (void)removeCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space {
    [self _set:nil forUser:credential.user space:space makesDefault:false];
}

@end
