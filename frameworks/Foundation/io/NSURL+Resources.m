// The resource values of a URL, and its cache of them. io/resource_values.m reads and writes the file.
//
// The cache is an associated object, so a URL that is never asked for a value pays nothing for it. One lock
// guards every cache. It is not held while a file is read, or while a temporary value is released.
#include "System/lock/lock.h"
#include "concurrency/outlook.h"
#include "io/resource_values.h"
#include "io/status.h"
#include <Foundation/Foundation.h>
#include <objc/runtime.h>

static struct isa_lock caches_lock;

@interface __NSURLResourceCache : NSObject {
  @public
    NSMutableDictionary<NSURLResourceKey, id> *_values, *_temporaryValues;
    bool _expires;  // The main thread has added a value, when its run loop had this age.
    uint64_t _age;
}
@end

@implementation __NSURLResourceCache
@end

static __NSURLResourceCache *cache_of(NSURL *url) ISA_REQUIRES(caches_lock) {
    static char key;
    __NSURLResourceCache *cache = objc_getAssociatedObject(url, &key);
    if (!cache)
        objc_setAssociatedObject(url, &key, cache = [__NSURLResourceCache new],
                                 OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    if (cache->_expires && cache->_age != fnd_loop_main_age()) cache->_values = nil;
    if (!cache->_values) cache->_expires = false;
    return cache;
}

static id cached_value(NSURL *url, NSURLResourceKey key) {
    ISA_HOLD(&caches_lock);
    __NSURLResourceCache *cache = cache_of(url);
    return cache->_temporaryValues[key] ?: cache->_values[key];
}

static void remember(NSURL *url, NSURLResourceKey key, id value) {
    bool is_main_thread = NSThread.isMainThread;
    ISA_HOLD(&caches_lock);
    __NSURLResourceCache *cache = cache_of(url);
    if (!cache->_values) cache->_values = [NSMutableDictionary new];
    cache->_values[key] = value;
    cache->_expires |= is_main_thread;
    cache->_age = fnd_loop_main_age();
}

// Each of these two functions returns what it took from the cache, so that it is released after the lock.
static id forget(NSURL *url, bool includes_temporary) {
    ISA_HOLD(&caches_lock);
    __NSURLResourceCache *cache = cache_of(url);
    id temporary = cache->_temporaryValues;
    cache->_values = nil;
    if (includes_temporary) cache->_temporaryValues = nil;
    return temporary;
}

static id set_temporary(NSURL *url, NSURLResourceKey key, id value) {
    ISA_HOLD(&caches_lock);
    __NSURLResourceCache *cache = cache_of(url);
    id old = cache->_temporaryValues[key];
    if (!cache->_temporaryValues) cache->_temporaryValues = [NSMutableDictionary new];
    cache->_temporaryValues[key] = value;
    cache->_values[key] = nil;
    return old;
}

static NSError *error_about(NSURL *url, int failure, bool is_writing, NSArray<NSURLResourceKey> *unset_keys) {
    NSError *error = fnd_file_error(failure, url.path, is_writing);
    NSMutableDictionary *details = [error.userInfo mutableCopy];
    details[NSURLErrorKey] = url;
    details[NSURLKeysOfUnsetValuesKey] = unset_keys;
    return [NSError errorWithDomain:error.domain code:error.code userInfo:details];
}

// An immutable file accepts no other change, and a file that is renamed is no longer at the URL. So the order
// is: unlocking, the other keys, the name, and locking.
static int turn_of(NSURLResourceKey key, id value) {
    if ([key isEqual:NSURLIsUserImmutableKey] || [key isEqual:NSURLIsSystemImmutableKey])
        return [value isEqual:@YES] ? 3 : 0;
    return [key isEqual:NSURLNameKey] ? 2 : 1;
}

@implementation NSURL (NSURLResourceValues)

- (BOOL)getResourceValue:(out id *)value forKey:(NSURLResourceKey)key error:(out NSError **)error {
    NSDictionary *values = [self resourceValuesForKeys:@[ key ] error:error];
    if (value) *value = values[key];
    return values != nil;
}

- (NSDictionary<NSURLResourceKey, id> *)resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys
                                                        error:(NSError **)error {
    NSMutableDictionary *values = [NSMutableDictionary dictionary];
    NSString *path = nil;
    struct statx status;
    for (NSURLResourceKey key in keys) {
        if ((values[key] = cached_value(self, key)) || (!path && !self.isFileURL)) continue;
        int failure = path ? 0 : fnd_file_status(path = self.path ?: @"", &status);
        if (failure && error) *error = error_about(self, failure, false, nil);
        if (failure) return nil;
        remember(self, key, values[key] = fnd_resource_value_read(path, &status, key));
    }
    return values;
}

- (BOOL)setResourceValue:(id)value forKey:(NSURLResourceKey)key error:(NSError **)error {
    return [self setResourceValues:@{key : value ?: NSNull.null} error:error];
}

- (BOOL)setResourceValues:(NSDictionary<NSURLResourceKey, id> *)values error:(NSError **)error {
    if (!self.isFileURL) return YES;
    NSMutableArray<NSURLResourceKey> *unset = [NSMutableArray arrayWithArray:values.allKeys];
    [unset sortUsingComparator:^(NSURLResourceKey first, NSURLResourceKey second) {
        return [@(turn_of(first, values[first])) compare:@(turn_of(second, values[second]))];
    }];
    NSString *path = self.path;
    struct statx status;
    int failure = fnd_file_status(path, &status);
    while (!failure && unset.count &&
           !(failure = fnd_resource_value_write(path, unset[0], values[unset[0]]))) {
        if ([unset[0] isEqual:NSURLNameKey])
            path =
                [path.stringByDeletingLastPathComponent stringByAppendingPathComponent:values[NSURLNameKey]];
        [unset removeObjectAtIndex:0];
    }
    forget(self, false);
    if (failure && error) *error = error_about(self, failure, true, unset);
    return !failure;
}

- (void)setTemporaryResourceValue:(id)value forKey:(NSURLResourceKey)key {
    set_temporary(self, key, value);
}

- (void)removeCachedResourceValueForKey:(NSURLResourceKey)key {
    set_temporary(self, key, nil);
}

- (void)removeAllCachedResourceValues {
    forget(self, true);
}

@end
