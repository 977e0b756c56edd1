#include "System/lock/lock.h"
#include "base/syntax.h"
#include "store/cache_rules.h"

enum { DEFAULT_CAPACITY = 10 * 1000 * 1000 };  // About what a Mac's shared cache keeps on disk.
enum { ENTRY_OVERHEAD = 256 };                 // Roughly the bytes of an entry's own objects.

static struct isa_lock cache_lock;
static NSURLCache *shared_cache ISA_GUARDED_BY(cache_lock);

@implementation NSCachedURLResponse

- (instancetype)initWithResponse:(NSURLResponse *)response data:(NSData *)data {
    return [self initWithResponse:response data:data userInfo:nil storagePolicy:NSURLCacheStorageAllowed];
}

- (instancetype)initWithResponse:(NSURLResponse *)response
                            data:(NSData *)data
                        userInfo:(NSDictionary *)userInfo
                   storagePolicy:(NSURLCacheStoragePolicy)policy {
    if (!(self = [super init])) return nil;
    _response = [response copy];
    _data = [data copy];
    _userInfo = [userInfo copy];
    _storagePolicy = policy;
    __creationDate = [NSDate date];
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end

@interface __NSURLCacheEntry : NSObject
@property(nonatomic) NSCachedURLResponse *cached;
@property(nonatomic) NSDictionary *varyingFields;
@property(nonatomic) NSDate *date;
@property(nonatomic) NSUInteger size;
@end

@implementation __NSURLCacheEntry
@end

static NSString *key_of(NSURLRequest *request) {
    return [NSString stringWithFormat:@"%@ %@", request.HTTPMethod, net_resource_string(request.URL)];
}

static NSDictionary *varying_fields(NSURLRequest *request, NSURLResponse *response) {
    NSMutableDictionary *fields = [NSMutableDictionary dictionary];
    for (NSString *name in net_list_items(net_field(response, @"Vary")))
        fields[name] = [request valueForHTTPHeaderField:name];
    return fields;
}

static NSUInteger size_of(NSCachedURLResponse *cached, NSString *key) {
    NSUInteger size = ENTRY_OVERHEAD + key.length + cached.data.length;
    NSDictionary<NSString *, NSString *> *fields =
        net_status(cached.response) ? ((NSHTTPURLResponse *)cached.response).allHeaderFields : nil;
    for (NSString *name in fields.allKeys) size += name.length + fields[name].description.length;
    return size;
}

struct contents {
    NSMutableDictionary<NSString *, __NSURLCacheEntry *> *entries ISA_GUARDED_BY(cache_lock);
    NSMutableOrderedSet<NSString *> *keys ISA_GUARDED_BY(cache_lock);  // The one that was used last is last.
    NSUInteger usage ISA_GUARDED_BY(cache_lock);
    NSUInteger capacity ISA_GUARDED_BY(cache_lock);
};

static void remove_key(struct contents *contents, NSString *key) ISA_REQUIRES(cache_lock) {
    contents->usage -= contents->entries[key].size;
    [contents->entries removeObjectForKey:key];
    [contents->keys removeObject:key];
}

static void trim(struct contents *contents) ISA_REQUIRES(cache_lock) {
    while (contents->usage > contents->capacity) remove_key(contents, contents->keys.firstObject);
}

@implementation NSURLCache {
    struct contents _guarded;
}

+ (NSURLCache *)sharedURLCache {
    ISA_HOLD(&cache_lock);
    return shared_cache ?: (shared_cache = [NSURLCache new]);
}

+ (void)setSharedURLCache:(NSURLCache *)cache {
    ISA_HOLD(&cache_lock);
    shared_cache = cache;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    ISA_ASSUME_UNSHARED(cache_lock);
    _guarded.capacity = DEFAULT_CAPACITY;
    return self;
}

- (instancetype)initWithMemoryCapacity:(NSUInteger)memoryCapacity
                          diskCapacity:(NSUInteger)diskCapacity
                              diskPath:(NSString *)path {
    if (!(self = [super init])) return nil;
    ISA_ASSUME_UNSHARED(cache_lock);
    _guarded.capacity = memoryCapacity;
    _diskCapacity = diskCapacity;
    return self;
}

- (instancetype)initWithMemoryCapacity:(NSUInteger)memoryCapacity
                          diskCapacity:(NSUInteger)diskCapacity
                          directoryURL:(NSURL *)directory {
    return [self initWithMemoryCapacity:memoryCapacity diskCapacity:diskCapacity diskPath:directory.path];
}

- (NSUInteger)memoryCapacity {
    ISA_HOLD(&cache_lock);
    return _guarded.capacity;
}

- (void)setMemoryCapacity:(NSUInteger)capacity {
    ISA_HOLD(&cache_lock);
    _guarded.capacity = capacity;
    trim(&_guarded);
}

- (NSUInteger)currentMemoryUsage {
    ISA_HOLD(&cache_lock);
    return _guarded.usage;
}

- (NSCachedURLResponse *)cachedResponseForRequest:(NSURLRequest *)request {
    NSString *key = key_of(request);
    ISA_HOLD(&cache_lock);
    __NSURLCacheEntry *entry = _guarded.entries[key];
    if (![entry.varyingFields isEqual:varying_fields(request, entry.cached.response)]) return nil;
    [_guarded.keys removeObject:key];
    [_guarded.keys addObject:key];
    return entry.cached;
}

- (void)storeCachedResponse:(NSCachedURLResponse *)cached forRequest:(NSURLRequest *)request {
    if (!cached || !request.URL || cached.storagePolicy == NSURLCacheStorageNotAllowed) return;
    NSString *key = key_of(request);
    __NSURLCacheEntry *entry = [__NSURLCacheEntry new];
    entry.cached = cached;
    entry.varyingFields = varying_fields(request, cached.response);
    entry.date = [NSDate date];
    entry.size = size_of(cached, key);

    ISA_HOLD(&cache_lock);
    remove_key(&_guarded, key);
    if (entry.size > _guarded.capacity) return;
    if (!_guarded.entries) {
        _guarded.entries = [NSMutableDictionary dictionary];
        _guarded.keys = [NSMutableOrderedSet orderedSet];
    }
    _guarded.entries[key] = entry;
    [_guarded.keys addObject:key];
    _guarded.usage += entry.size;
    trim(&_guarded);
}

- (void)removeCachedResponseForRequest:(NSURLRequest *)request {
    NSString *key = key_of(request);
    ISA_HOLD(&cache_lock);
    remove_key(&_guarded, key);
}

- (void)removeCachedResponsesSinceDate:(NSDate *)date {
    ISA_HOLD(&cache_lock);
    for (NSString *key in _guarded.entries.allKeys)
        if ([_guarded.entries[key].date compare:date] != NSOrderedAscending) remove_key(&_guarded, key);
}

- (void)removeAllCachedResponses {
    [self removeCachedResponsesSinceDate:NSDate.distantPast];
}

@end
