#include "Foundation/io/request_properties.h"
#include "System/lock/lock.h"
#include "base/errors.h"
#include "protocol/builtin.h"

static struct isa_lock registry_lock;
static NSArray<Class> *registry ISA_GUARDED_BY(registry_lock);

NSArray<Class> *net_builtin_protocols(void) {
    return @[ __NSHTTPURLProtocol.class, __NSDataURLProtocol.class, __NSFileURLProtocol.class ];
}

NSArray<Class> *net_registered_protocols(void) {
    ISA_HOLD(&registry_lock);
    return registry ?: @[];
}

static bool accepts(Class cls, NSURLRequest *request, NSURLSessionTask *task) {
    SEL selector = @selector(canInitWithTask:);
    bool takes_tasks = [cls methodForSelector:selector] != [NSURLProtocol methodForSelector:selector];
    return task && takes_tasks ? [cls canInitWithTask:task] : [cls canInitWithRequest:request];
}

Class net_choose_protocol(NSArray<Class> *classes, NSURLRequest *request, NSURLSessionTask *task) {
    for (Class cls in [classes ?: @[] arrayByAddingObjectsFromArray:net_builtin_protocols()])
        if (accepts(cls, request, task)) return cls;
    return Nil;
}

static void update_registry(Class cls, bool adds) {
    ISA_HOLD(&registry_lock);
    NSMutableArray *classes = [NSMutableArray arrayWithArray:registry ?: @[]];
    [classes removeObjectIdenticalTo:cls];
    if (adds) [classes insertObject:cls atIndex:0];
    registry = classes;
}

static void require_override(id object, SEL selector) {
    [NSException raise:NSInvalidArgumentException
                format:@"*** -%@ only defined for abstract class. Define it in %@!",
                       NSStringFromSelector(selector), [object class]];
}

@implementation NSURLProtocol

+ (BOOL)registerClass:(Class)protocolClass {
    if (![protocolClass isSubclassOfClass:NSURLProtocol.class]) return NO;
    update_registry(protocolClass, true);
    return YES;
}

+ (void)unregisterClass:(Class)protocolClass {
    update_registry(protocolClass, false);
}

+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
    return NO;
}

+ (BOOL)canInitWithTask:(NSURLSessionTask *)task {
    return [self canInitWithRequest:task.currentRequest];
}

+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request {
    return request;
}

+ (BOOL)requestIsCacheEquivalent:(NSURLRequest *)first toRequest:(NSURLRequest *)second {
    return [first.URL isEqual:second.URL] && [first.HTTPMethod isEqual:second.HTTPMethod];
}

+ (id)propertyForKey:(NSString *)key inRequest:(NSURLRequest *)request {
    return [request _protocolPropertyForKey:key];
}

+ (void)setProperty:(id)value forKey:(NSString *)key inRequest:(NSMutableURLRequest *)request {
    [request _setProtocolProperty:value forKey:key];
}

+ (void)removePropertyForKey:(NSString *)key inRequest:(NSMutableURLRequest *)request {
    [request _setProtocolProperty:nil forKey:key];
}

- (instancetype)initWithRequest:(NSURLRequest *)request
                 cachedResponse:(NSCachedURLResponse *)cachedResponse
                         client:(id<NSURLProtocolClient>)client {
    if (!(self = [super init])) return nil;
    _request = [request copy];
    _cachedResponse = cachedResponse;
    _client = client;
    return self;
}

// A load's client knows the request that the protocol is to load, which is the canonical form of the task's.
- (instancetype)initWithTask:(NSURLSessionTask *)task
              cachedResponse:(NSCachedURLResponse *)cachedResponse
                      client:(id<NSURLProtocolClient>)client {
    bool is_for_load = [client conformsToProtocol:@protocol(__NSURLBuiltinClient)];
    NSURLRequest *request = is_for_load ? ((id<__NSURLBuiltinClient>)client).request : task.currentRequest;
    if (!(self = [self initWithRequest:request cachedResponse:cachedResponse client:client])) return nil;
    _task = task;
    return self;
}

- (void)startLoading {
    require_override(self, _cmd);
}

- (void)stopLoading {
    require_override(self, _cmd);
}

@end

@implementation __NSURLBuiltinProtocol

@dynamic client;

- (void)failWithCode:(NSInteger)code reason:(NSString *)reason {
    [self.client URLProtocol:self didFailWithError:net_error(code, self.request.URL, reason)];
}

@end
