// The parts of a person's name.
#pragma once
#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_CLASS_EXPORT
@interface NSPersonNameComponents : NSObject <NSCopying, NSSecureCoding>
@property(nullable, copy) NSString *namePrefix, *givenName, *middleName, *familyName, *nameSuffix, *nickname;
@property(nullable, copy) NSPersonNameComponents *phoneticRepresentation;
@end

NS_ASSUME_NONNULL_END
