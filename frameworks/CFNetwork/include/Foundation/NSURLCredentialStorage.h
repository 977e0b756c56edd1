// Credentials by protection space, in memory. Any thread may use a storage.
#pragma once
#include <Foundation/NSNotification.h>

@class NSDictionary<KeyType, ObjectType>, NSURLCredential, NSURLProtectionSpace;

NS_ASSUME_NONNULL_BEGIN

// The shared storage posts this on the main queue, once for any number of changes.
FOUNDATION_EXPORT NSNotificationName const NSURLCredentialStorageChangedNotification;

FOUNDATION_CLASS_EXPORT
@interface NSURLCredentialStorage : NSObject
@property(class, readonly, strong) NSURLCredentialStorage *sharedCredentialStorage;
// The credentials of a space are keyed by user name.
@property(readonly, copy)
    NSDictionary<NSURLProtectionSpace *, NSDictionary<NSString *, NSURLCredential *> *> *allCredentials;
- (nullable NSDictionary<NSString *, NSURLCredential *> *)credentialsForProtectionSpace:
    (NSURLProtectionSpace *)space;
- (nullable NSURLCredential *)defaultCredentialForProtectionSpace:(NSURLProtectionSpace *)space;
// A credential with NSURLCredentialPersistenceNone is not stored.
- (void)setCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space;
- (void)setDefaultCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space;
- (void)removeCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space;
@end

NS_ASSUME_NONNULL_END
