#include "protocol/pool.h"
#include "base/threads.h"
#include <openssl/crypto.h>

static void set_up_libraries(void) {
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        // OpenSSL would free its tables in `exit`, while a transfer may still be using them on another
        // thread.
        OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, NULL);
        curl_global_init(CURL_GLOBAL_DEFAULT);
    });
}

@implementation __NSURLConnectionPool {
    CURLM *_multi;
    dispatch_source_t _timer;
    NSMutableDictionary<NSNumber *, dispatch_source_t> *_readers, *_writers;  // By socket.
    NSMutableDictionary<NSValue *, void (^)(CURLcode)> *_completions;         // By easy handle.
}

static int set_timer(CURLM *multi, long milliseconds, void *context) {
    __NSURLConnectionPool *pool = (__bridge id)context;
    net_timer_set(pool->_timer, milliseconds < 0 ? INFINITY : (double)milliseconds / 1000);
    return 0;
}

static int watch_socket(CURL *handle, curl_socket_t socket, int what, void *context, void *unused) {
    __NSURLConnectionPool *pool = (__bridge id)context;
    [pool _setWatches:what == CURL_POLL_IN || what == CURL_POLL_INOUT socket:socket event:CURL_CSELECT_IN];
    [pool _setWatches:what == CURL_POLL_OUT || what == CURL_POLL_INOUT socket:socket event:CURL_CSELECT_OUT];
    return 0;
}

- (instancetype)initWithConnectionsPerHost:(NSInteger)limit {
    if (!(self = [super init])) return nil;
    set_up_libraries();
    _readers = [NSMutableDictionary dictionary];
    _writers = [NSMutableDictionary dictionary];
    _completions = [NSMutableDictionary dictionary];
    __weak __NSURLConnectionPool *pool = self;
    _timer = net_timer_create(^{
        [pool _actOnSocket:CURL_SOCKET_TIMEOUT event:0];
    });
    _multi = curl_multi_init();
    curl_multi_setopt(_multi, CURLMOPT_MAX_HOST_CONNECTIONS, (long)MAX(limit, 0));
    curl_multi_setopt(_multi, CURLMOPT_SOCKETFUNCTION, watch_socket);
    curl_multi_setopt(_multi, CURLMOPT_SOCKETDATA, (__bridge void *)self);
    curl_multi_setopt(_multi, CURLMOPT_TIMERFUNCTION, set_timer);
    curl_multi_setopt(_multi, CURLMOPT_TIMERDATA, (__bridge void *)self);
    return self;
}

// Each transfer retains its pool, so only idle connections are left, and no source watches those.
- (void)dealloc {
    CURLM *multi = _multi;
    net_async(^{
        curl_multi_setopt(multi, CURLMOPT_SOCKETFUNCTION, NULL);
        curl_multi_setopt(multi, CURLMOPT_TIMERFUNCTION, NULL);
        curl_multi_cleanup(multi);
    });
}

// libcurl may close the socket as soon as this returns. Isa's dispatch_source_cancel allows that.
- (void)_setWatches:(bool)watches socket:(curl_socket_t)socket event:(int)event {
    NSMutableDictionary<NSNumber *, dispatch_source_t> *sources =
        event == CURL_CSELECT_IN ? _readers : _writers;
    dispatch_source_t source = sources[@(socket)];
    if (source && !watches) {
        dispatch_source_cancel(source);
        sources[@(socket)] = nil;
    } else if (!source && watches) {
        dispatch_source_type_t type =
            event == CURL_CSELECT_IN ? DISPATCH_SOURCE_TYPE_READ : DISPATCH_SOURCE_TYPE_WRITE;
        sources[@(socket)] = source = dispatch_source_create(type, (uintptr_t)socket, 0, net_queue());
        __weak __NSURLConnectionPool *pool = self;
        dispatch_source_set_event_handler(source, ^{
            [pool _actOnSocket:socket event:event];
        });
        dispatch_resume(source);
    }
}

- (void)_actOnSocket:(curl_socket_t)socket event:(int)event {
    int count;
    curl_multi_socket_action(_multi, socket, event, &count);
    for (CURLMsg *message; (message = curl_multi_info_read(_multi, &count));) {
        CURLcode code = message->data.result;
        void (^completion)(CURLcode) = _completions[[NSValue valueWithPointer:message->easy_handle]];
        [self removeHandle:message->easy_handle];
        completion(code);
    }
}

- (void)addHandle:(CURL *)handle completion:(void (^)(CURLcode))completion {
    if (curl_multi_add_handle(_multi, handle)) return completion(CURLE_FAILED_INIT);
    _completions[[NSValue valueWithPointer:handle]] = completion;
}

- (void)removeHandle:(CURL *)handle {
    curl_multi_remove_handle(_multi, handle);
    _completions[[NSValue valueWithPointer:handle]] = nil;
}

@end
