// What a session and its kinds of task use of each other. A task owns a load, and turns its events into calls
// of the delegate. Apart from its public properties, a task's state belongs to the loading queue.
#pragma once
#include "load/load.h"

@class __NSURLPartialFile;

typedef void (^net_completion_handler)(id result, NSURLResponse *response, NSError *error);

@interface NSURLSession ()
// Gives the task its identifier, and retains it until -_removeTask:.
// An invalid session returns false, unless the task takes over from one of its others.
- (bool)_addTask:(NSURLSessionTask *)task isSuccessor:(bool)isSuccessor;
- (void)_removeTask:(NSURLSessionTask *)task;
@end

@interface NSURLSessionTask () <__NSURLRequestOwner> {
  @protected
    NSURLSession *_session;  // This and the handler are nil after the task has completed.
    __NSURLLoad *_load;
    net_completion_handler _handler;
}
- (instancetype)_initWithSession:(NSURLSession *)session
                         request:(NSURLRequest *)request
                            load:(__NSURLLoad *)load
                         handler:(net_completion_handler)handler __attribute__((objc_method_family(init)));
- (void)_joinSessionWithIdentifier:(NSUInteger)identifier;
@property(readwrite, copy) NSURLRequest *currentRequest;
@property(readwrite, copy) NSURLResponse *response;
@property(readwrite) int64_t countOfBytesReceived;
@property(readwrite) int64_t countOfBytesExpectedToReceive;

// Returns the task's delegate or the session's, whichever has the method, or nil.
- (id)_delegateFor:(SEL)selector;
// Runs the block on the delegate queue, unless the task is cancelled first.
- (void)_callDelegate:(void (^)(NSURLSession *session))block;
- (void)_addReceivedBytes:(NSUInteger)count;
// Moves the load to a new download task.
- (NSURLSessionDownloadTask *)_becomeDownload;
// Completes the task. The block runs on the delegate queue, and calls `report` with the result for the
// completion handler.
- (void)_completeWithError:(NSError *)error around:(void (^)(void (^report)(id result)))block;
@end

@interface NSURLSessionDownloadTask ()
// Makes it a resumed download. The file is nil if the download must start again.
- (void)_resumeWithFile:(__NSURLPartialFile *)file;
@end
