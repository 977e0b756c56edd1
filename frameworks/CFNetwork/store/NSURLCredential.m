#include <Foundation/Foundation.h>

@implementation NSURLCredential

+ (NSURLCredential *)credentialWithUser:(NSString *)user
                               password:(NSString *)password
                            persistence:(NSURLCredentialPersistence)persistence {
    return [[self alloc] initWithUser:user password:password persistence:persistence];
}

- (instancetype)initWithUser:(NSString *)user
                    password:(NSString *)password
                 persistence:(NSURLCredentialPersistence)persistence {
    if (!(self = [super init])) return nil;
    _user = [user copy];
    _password = [password copy];
    _persistence = persistence;
    return self;
}

- (BOOL)hasPassword {
    return _password != nil;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSUInteger)hash {
    return _user.hash;
}

- (BOOL)isEqual:(NSURLCredential *)other {
    return [other isKindOfClass:NSURLCredential.class] && [_user ?: @"" isEqual:other.user ?: @""] &&
           (_password == other.password || [_password isEqual:other.password]) &&
           _persistence == other.persistence;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@: %@", super.description, _user];
}

@end
