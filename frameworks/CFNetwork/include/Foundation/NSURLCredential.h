// A user name and a password.
#pragma once
#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

// There is no keychain, so a stored credential lasts until the program ends.
typedef NS_ENUM(NSUInteger, NSURLCredentialPersistence) {
    NSURLCredentialPersistenceNone,
    NSURLCredentialPersistenceForSession,
    NSURLCredentialPersistencePermanent,
    NSURLCredentialPersistenceSynchronizable,
};

FOUNDATION_CLASS_EXPORT
@interface NSURLCredential : NSObject <NSCopying>
+ (NSURLCredential *)credentialWithUser:(NSString *)user
                               password:(NSString *)password
                            persistence:(NSURLCredentialPersistence)persistence;
- (instancetype)initWithUser:(NSString *)user
                    password:(NSString *)password
                 persistence:(NSURLCredentialPersistence)persistence;
@property(nullable, readonly, copy) NSString *user;
@property(nullable, readonly, copy) NSString *password;
@property(readonly) BOOL hasPassword;
@property(readonly) NSURLCredentialPersistence persistence;
@end

NS_ASSUME_NONNULL_END
