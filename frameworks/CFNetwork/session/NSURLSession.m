#include "System/lock/lock.h"
#include "base/threads.h"
#include "protocol/pool.h"
#include "session/configuration.h"
#include "session/partial_file.h"
#include "session/task.h"

typedef void (^data_handler)(NSData *, NSURLResponse *, NSError *);
typedef void (^file_handler)(NSURL *, NSURLResponse *, NSError *);

static struct isa_lock sessions_lock;

@interface NSURLSession ()
@property(readwrite, retain) id<NSURLSessionDelegate> delegate;
@property __NSURLConnectionPool *pool;
@end

static NSArray *tasks_of_class(NSArray<NSURLSessionTask *> *tasks, Class cls) {
    NSMutableArray *found = [NSMutableArray array];
    for (NSURLSessionTask *task in tasks)
        if (task.class == cls) [found addObject:task];
    return found;
}

@implementation NSURLSession {
    NSURLSessionConfiguration *_configuration;  // Nil for the shared session.
    dispatch_queue_t _choosingQueue;
    struct {
        NSMutableOrderedSet<NSURLSessionTask *> *tasks ISA_GUARDED_BY(sessions_lock);
        NSUInteger lastIdentifier ISA_GUARDED_BY(sessions_lock);
        bool isInvalid ISA_GUARDED_BY(sessions_lock);
    } _guarded;
}

+ (NSURLSession *)sharedSession {
    static NSURLSession *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        shared = [NSURLSession new];
    });
    return shared;
}

+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration {
    return [self sessionWithConfiguration:configuration delegate:nil delegateQueue:nil];
}

+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration
                                  delegate:(id<NSURLSessionDelegate>)delegate
                             delegateQueue:(NSOperationQueue *)queue {
    return [[self alloc] _initWithConfiguration:[configuration copy] ?: [NSURLSessionConfiguration new]
                                       delegate:delegate
                                          queue:queue];
}

- (instancetype)init {
    return [self _initWithConfiguration:nil delegate:nil queue:nil];
}

- (instancetype)_initWithConfiguration:(NSURLSessionConfiguration *)configuration
                              delegate:(id<NSURLSessionDelegate>)delegate
                                 queue:(NSOperationQueue *)queue __attribute__((objc_method_family(init))) {
    if (!(self = [super init])) return nil;
    ISA_ASSUME_UNSHARED(sessions_lock);
    _guarded.tasks = [NSMutableOrderedSet orderedSet];
    _configuration = configuration;
    _delegate = delegate;
    _delegateQueue = queue ?: [NSOperationQueue new];
    if (!queue) _delegateQueue.maxConcurrentOperationCount = 1;
    _choosingQueue = net_queue_create("isa.url-session");
    [self _replacePool];
    return self;
}

- (NSURLSessionConfiguration *)_currentConfiguration {
    return _configuration ?: [NSURLSessionConfiguration _sharedConfiguration];
}

- (NSURLSessionConfiguration *)configuration {
    return [[self _currentConfiguration] copy];
}

- (void)_replacePool {
    self.pool = [[__NSURLConnectionPool alloc]
        initWithConnectionsPerHost:[self _currentConfiguration].HTTPMaximumConnectionsPerHost];
}

#pragma mark The list of tasks

- (bool)_addTask:(NSURLSessionTask *)task isSuccessor:(bool)isSuccessor {
    ISA_HOLD(&sessions_lock);
    if (_guarded.isInvalid && !isSuccessor) return false;
    [task _joinSessionWithIdentifier:++_guarded.lastIdentifier];
    [_guarded.tasks addObject:task];
    return true;
}

- (void)_removeTask:(NSURLSessionTask *)task {
    isa_lock(&sessions_lock);
    [_guarded.tasks removeObject:task];
    bool is_over = _guarded.isInvalid && !_guarded.tasks.count;
    isa_unlock(&sessions_lock);
    if (is_over) [self _becomeInvalid];
}

- (NSArray<NSURLSessionTask *> *)_unfinishedTasks {
    ISA_HOLD(&sessions_lock);
    NSMutableArray *tasks = [NSMutableArray array];
    for (NSURLSessionTask *task in _guarded.tasks)
        if (task.state != NSURLSessionTaskStateCompleted) [tasks addObject:task];
    return tasks;
}

- (void)getAllTasksWithCompletionHandler:(void (^)(NSArray<__kindof NSURLSessionTask *> *))handler {
    NSArray *tasks = [self _unfinishedTasks];
    [_delegateQueue addOperationWithBlock:^{
        handler(tasks);
    }];
}

- (void)getTasksWithCompletionHandler:(void (^)(NSArray<NSURLSessionDataTask *> *,
                                                NSArray<NSURLSessionUploadTask *> *,
                                                NSArray<NSURLSessionDownloadTask *> *))handler {
    [self getAllTasksWithCompletionHandler:^(NSArray *tasks) {
        handler(tasks_of_class(tasks, NSURLSessionDataTask.class),
                tasks_of_class(tasks, NSURLSessionUploadTask.class),
                tasks_of_class(tasks, NSURLSessionDownloadTask.class));
    }];
}

#pragma mark Invalidating and resetting

- (void)_becomeInvalid {
    self.pool = nil;
    [_delegateQueue addOperationWithBlock:^{
        id<NSURLSessionDelegate> delegate = self.delegate;
        if ([delegate respondsToSelector:@selector(URLSession:didBecomeInvalidWithError:)])
            [delegate URLSession:self didBecomeInvalidWithError:nil];
        self.delegate = nil;
    }];
}

- (void)finishTasksAndInvalidate {
    if (!_configuration) return;
    isa_lock(&sessions_lock);
    bool is_over = !_guarded.isInvalid && !_guarded.tasks.count;
    _guarded.isInvalid = true;
    isa_unlock(&sessions_lock);
    if (is_over) [self _becomeInvalid];
}

- (void)invalidateAndCancel {
    if (!_configuration) return;
    [self finishTasksAndInvalidate];
    for (NSURLSessionTask *task in [self _unfinishedTasks]) [task cancel];
}

- (void)flushWithCompletionHandler:(void (^)(void))handler {
    [self _replacePool];
    [_delegateQueue addOperationWithBlock:handler];
}

- (void)resetWithCompletionHandler:(void (^)(void))handler {
    NSURLSessionConfiguration *configuration = [self _currentConfiguration];
    [configuration.HTTPCookieStorage removeCookiesSinceDate:NSDate.distantPast];
    [configuration.URLCache removeAllCachedResponses];
    NSURLCredentialStorage *storage = configuration.URLCredentialStorage;
    for (NSURLProtectionSpace *space in storage.allCredentials)
        for (NSURLCredential *credential in [storage credentialsForProtectionSpace:space].allValues)
            [storage removeCredential:credential forProtectionSpace:space];
    [self flushWithCompletionHandler:handler];
}

#pragma mark Making tasks

// The block, which may be nil, sets up what is particular to the kind of task.
- (id)_taskOfClass:(Class)cls
           request:(NSURLRequest *)request
           handler:(net_completion_handler)handler
             setUp:(void(NS_NOESCAPE ^)(id task, __NSURLLoad *load))setUp {
    if (!request)
        [NSException raise:NSInvalidArgumentException format:@"Cannot create task from nil request"];
    NSURLSessionConfiguration *configuration = [self _currentConfiguration];
    NSURLRequest *applied = [configuration _applyToRequest:request];
    __NSURLLoad *load = [[__NSURLLoad alloc] initWithRequest:applied configuration:configuration];
    load.pool = self.pool;
    load.choosingQueue = _choosingQueue;
    if (cls == NSURLSessionDownloadTask.class) load.cache = nil;
    NSURLSessionTask *task = [[cls alloc] _initWithSession:self request:request load:load handler:handler];
    task.currentRequest = applied;
    if (setUp) setUp(task, load);
    if (![self _addTask:task isSuccessor:false])
        [NSException raise:NSGenericException format:@"Task created in a session that has been invalidated"];
    return task;
}

// The body replaces the request's own.
- (NSURLSessionUploadTask *)_uploadWithRequest:(NSURLRequest *)original
                                          data:(NSData *)data
                                       handler:(net_completion_handler)handler
                                         setUp:(void(NS_NOESCAPE ^)(id task, __NSURLLoad *load))setUp {
    NSMutableURLRequest *request = [original mutableCopy];
    request.HTTPBodyStream = nil;
    request.HTTPBody = data;
    if (![[_configuration _applyToRequest:request] ?: request valueForHTTPHeaderField:@"Content-Type"])
        [request setValue:@"application/octet-stream" forHTTPHeaderField:@"Content-Type"];
    return [self _taskOfClass:NSURLSessionUploadTask.class request:request handler:handler setUp:setUp];
}

- (NSURLSessionUploadTask *)_uploadWithRequest:(NSURLRequest *)request
                                          file:(NSURL *)file
                                       handler:(net_completion_handler)handler {
    if (!file)
        [NSException raise:NSInvalidArgumentException format:@"Cannot create upload task without file"];
    return [self _uploadWithRequest:request data:nil handler:handler setUp:^(id task, __NSURLLoad *load) {
        load.bodyFile = file;
    }];
}

// Data that is not resume data gives a request with no URL, which fails with NSURLErrorUnsupportedURL.
- (NSURLSessionDownloadTask *)_downloadWithResumeData:(NSData *)data handler:(net_completion_handler)handler {
    NSURLRequest *request;
    __NSURLPartialFile *file = [[__NSURLPartialFile alloc] initWithResumeData:data request:&request];
    return [self _taskOfClass:NSURLSessionDownloadTask.class request:request ?: [NSURLRequest new]
                      handler:handler setUp:^(id task, __NSURLLoad *load) {
                          [task _resumeWithFile:file];
                      }];
}

- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url {
    return [self dataTaskWithRequest:[NSURLRequest requestWithURL:url]];
}

- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url completionHandler:(data_handler)handler {
    return [self dataTaskWithRequest:[NSURLRequest requestWithURL:url] completionHandler:handler];
}

- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request {
    return [self _taskOfClass:NSURLSessionDataTask.class request:request handler:nil setUp:nil];
}

- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request
                            completionHandler:(data_handler)handler {
    return [self _taskOfClass:NSURLSessionDataTask.class request:request handler:handler setUp:nil];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromData:(NSData *)body {
    return [self _uploadWithRequest:request data:body handler:nil setUp:nil];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromData:(NSData *)body
                                completionHandler:(data_handler)handler {
    return [self _uploadWithRequest:request data:body handler:handler setUp:nil];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromFile:(NSURL *)file {
    return [self _uploadWithRequest:request file:file handler:nil];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromFile:(NSURL *)file
                                completionHandler:(data_handler)handler {
    return [self _uploadWithRequest:request file:file handler:handler];
}

- (NSURLSessionUploadTask *)uploadTaskWithStreamedRequest:(NSURLRequest *)request {
    return [self _taskOfClass:NSURLSessionUploadTask.class request:request handler:nil
                        setUp:^(id task, __NSURLLoad *load) {
                            load.needsBodyStream = true;
                        }];
}

- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url {
    return [self downloadTaskWithRequest:[NSURLRequest requestWithURL:url]];
}

- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url completionHandler:(file_handler)handler {
    return [self downloadTaskWithRequest:[NSURLRequest requestWithURL:url] completionHandler:handler];
}

- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request {
    return [self _taskOfClass:NSURLSessionDownloadTask.class request:request handler:nil setUp:nil];
}

- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request
                                    completionHandler:(file_handler)handler {
    return [self _taskOfClass:NSURLSessionDownloadTask.class request:request handler:handler setUp:nil];
}

- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)data {
    return [self _downloadWithResumeData:data handler:nil];
}

- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)data
                                       completionHandler:(file_handler)handler {
    return [self _downloadWithResumeData:data handler:handler];
}

@end
