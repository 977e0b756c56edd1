// Settings, which are property lists. They last as long as the process: nothing is stored on disk.
#pragma once
#include <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSData, NSURL;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSGlobalDomain;
FOUNDATION_EXPORT NSString *const NSRegistrationDomain;
FOUNDATION_EXPORT NSNotificationName const NSUserDefaultsDidChangeNotification;

// A key is looked for in the object's own domain, then the global one, then the registered defaults.
// Key-value coding reaches the settings, and observing sees those that are set through the observed object.
FOUNDATION_CLASS_EXPORT
@interface NSUserDefaults : NSObject
@property(class, readonly, strong) NSUserDefaults *standardUserDefaults;
// Nil means the program's domain: its bundle identifier, or else its name.
- (nullable instancetype)initWithSuiteName:(nullable NSString *)name;

- (nullable id)objectForKey:(NSString *)key;
// Keeps a deep copy. Nil removes, and what is no property list raises.
- (void)setObject:(nullable id)value forKey:(NSString *)key;
- (void)removeObjectForKey:(NSString *)key;

// A value of another kind gives nil or 0, except that numbers and strings stand for each other.
- (nullable NSString *)stringForKey:(NSString *)key;
- (nullable NSArray *)arrayForKey:(NSString *)key;
- (nullable NSArray<NSString *> *)stringArrayForKey:(NSString *)key;
- (nullable NSDictionary<NSString *, id> *)dictionaryForKey:(NSString *)key;
- (nullable NSData *)dataForKey:(NSString *)key;
- (NSInteger)integerForKey:(NSString *)key;
- (float)floatForKey:(NSString *)key;
- (double)doubleForKey:(NSString *)key;
- (BOOL)boolForKey:(NSString *)key;
- (nullable NSURL *)URLForKey:(NSString *)key;
- (void)setInteger:(NSInteger)value forKey:(NSString *)key;
- (void)setFloat:(float)value forKey:(NSString *)key;
- (void)setDouble:(double)value forKey:(NSString *)key;
- (void)setBool:(BOOL)value forKey:(NSString *)key;
- (void)setURL:(nullable NSURL *)url forKey:(NSString *)key;

- (void)registerDefaults:(NSDictionary<NSString *, id> *)defaults;
- (NSDictionary<NSString *, id> *)dictionaryRepresentation;
- (nullable NSDictionary<NSString *, id> *)persistentDomainForName:(NSString *)name;
- (void)setPersistentDomain:(NSDictionary<NSString *, id> *)settings forName:(NSString *)name;
- (void)removePersistentDomainForName:(NSString *)name;
// Every object already sees every change, so this only answers YES.
- (BOOL)synchronize;
@end

NS_ASSUME_NONNULL_END
