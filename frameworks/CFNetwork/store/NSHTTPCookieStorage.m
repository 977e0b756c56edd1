// The cookies are in one list, the oldest first. The limits keep it short enough to search.
#include "System/lock/lock.h"
#include "base/threads.h"
#include "store/cookie_rules.h"

NSNotificationName const NSHTTPCookieManagerCookiesChangedNotification =
    @"NSHTTPCookieManagerCookiesChangedNotification";

// Past these, the oldest cookie leaves. Browsers have about the same limits.
enum { MAX_COOKIES = 3000, MAX_COOKIES_PER_DOMAIN = 180 };

static struct isa_lock cookies_lock;
static NSMutableDictionary<NSString *, NSHTTPCookieStorage *> *group_storages ISA_GUARDED_BY(cookies_lock);

@interface __NSStoredCookie : NSObject
@property(nonatomic) NSHTTPCookie *cookie;
@property(nonatomic) NSDate *date;
@end

@implementation __NSStoredCookie
@end

static bool has_expired(NSHTTPCookie *cookie) {
    return cookie.expiresDate && cookie.expiresDate.timeIntervalSinceNow <= 0;
}

static bool replaces(NSHTTPCookie *cookie, NSHTTPCookie *old) {
    return [cookie.name isEqual:old.name] && [cookie.domain isEqual:old.domain] &&
           [cookie.path isEqual:old.path];
}

static NSIndexSet *indexes_where(NSArray *entries, bool (^test)(__NSStoredCookie *entry)) {
    return [entries indexesOfObjectsPassingTest:^BOOL(id entry, NSUInteger i, BOOL *stop) {
        return test(entry);
    }];
}

@implementation NSHTTPCookieStorage {
    struct {
        NSMutableArray<__NSStoredCookie *> *entries ISA_GUARDED_BY(cookies_lock);
    } _guarded;
}

+ (NSHTTPCookieStorage *)sharedHTTPCookieStorage {
    static NSHTTPCookieStorage *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        shared = [NSHTTPCookieStorage new];
    });
    return shared;
}

+ (NSHTTPCookieStorage *)sharedCookieStorageForGroupContainerIdentifier:(NSString *)identifier {
    ISA_HOLD(&cookies_lock);
    if (!group_storages) group_storages = [NSMutableDictionary dictionary];
    return group_storages[identifier] ?: (group_storages[identifier] = [NSHTTPCookieStorage new]);
}

- (void)_didChange {
    static _Atomic bool is_waiting;
    if (self == NSHTTPCookieStorage.sharedHTTPCookieStorage)
        net_post_soon(NSHTTPCookieManagerCookiesChangedNotification, self, &is_waiting);
}

- (NSArray<NSHTTPCookie *> *)cookies {
    ISA_HOLD(&cookies_lock);
    NSMutableArray *cookies = [NSMutableArray array];
    for (__NSStoredCookie *entry in _guarded.entries)
        if (!has_expired(entry.cookie)) [cookies addObject:entry.cookie];
    return cookies;
}

- (NSArray<NSHTTPCookie *> *)sortedCookiesUsingDescriptors:(NSArray<NSSortDescriptor *> *)descriptors {
    return [self.cookies sortedArrayUsingDescriptors:descriptors];
}

- (NSArray<NSHTTPCookie *> *)cookiesForURL:(NSURL *)URL {
    bool (^matches)(NSHTTPCookie *) = net_cookie_matcher(URL);
    NSMutableArray *cookies = [NSMutableArray array];
    for (NSHTTPCookie *cookie in self.cookies)
        if (matches(cookie)) [cookies addObject:cookie];
    return [cookies sortedArrayWithOptions:NSSortStable usingComparator:^(NSHTTPCookie *a, NSHTTPCookie *b) {
        return [@(b.path.length) compare:@(a.path.length)];
    }];
}

- (void)_insert:(__NSStoredCookie *)new {
    ISA_HOLD(&cookies_lock);
    NSMutableArray<__NSStoredCookie *> *entries =
        _guarded.entries ?: (_guarded.entries = [NSMutableArray array]);
    NSUInteger old =
        [entries indexOfObjectPassingTest:^BOOL(__NSStoredCookie *entry, NSUInteger i, BOOL *stop) {
            return replaces(new.cookie, entry.cookie);
        }];
    entries[old == NSNotFound ? entries.count : old] = new;
    [entries removeObjectsAtIndexes:indexes_where(entries, ^bool(__NSStoredCookie *entry) {
                 return has_expired(entry.cookie);
             })];
    NSIndexSet *of_domain = indexes_where(entries, ^bool(__NSStoredCookie *entry) {
        return [entry.cookie.domain isEqual:new.cookie.domain];
    });
    if (of_domain.count > MAX_COOKIES_PER_DOMAIN) [entries removeObjectAtIndex:of_domain.firstIndex];
    if (entries.count > MAX_COOKIES) [entries removeObjectAtIndex:0];
}

- (void)setCookie:(NSHTTPCookie *)cookie {
    if (!cookie || self.cookieAcceptPolicy == NSHTTPCookieAcceptPolicyNever) return;
    __NSStoredCookie *entry = [__NSStoredCookie new];
    entry.cookie = cookie;
    entry.date = [NSDate date];
    [self _insert:entry];
    [self _didChange];
}

- (void)setCookies:(NSArray<NSHTTPCookie *> *)cookies forURL:(NSURL *)URL mainDocumentURL:(NSURL *)document {
    if (self.cookieAcceptPolicy == NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain &&
        !net_cookie_is_same_site(URL, document))
        return;
    for (NSHTTPCookie *cookie in cookies)
        if (!URL || net_cookie_may_be_set(cookie, URL)) [self setCookie:cookie];
}

- (void)_removeWhere:(bool (^)(__NSStoredCookie *entry))test {
    ISA_HOLD(&cookies_lock);
    [_guarded.entries removeObjectsAtIndexes:indexes_where(_guarded.entries, test)];
}

- (void)deleteCookie:(NSHTTPCookie *)cookie {
    [self _removeWhere:^bool(__NSStoredCookie *entry) {
        return replaces(cookie, entry.cookie);
    }];
    [self _didChange];
}

- (void)removeCookiesSinceDate:(NSDate *)date {
    [self _removeWhere:^bool(__NSStoredCookie *entry) {
        return [entry.date compare:date] != NSOrderedAscending;
    }];
    [self _didChange];
}

@end
