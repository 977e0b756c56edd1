#include <Foundation/Foundation.h>

@implementation NSURLAuthenticationChallenge

- (instancetype)initWithProtectionSpace:(NSURLProtectionSpace *)space
                     proposedCredential:(NSURLCredential *)credential
                   previousFailureCount:(NSInteger)count
                        failureResponse:(NSURLResponse *)response
                                  error:(NSError *)error
                                 sender:(id<NSURLAuthenticationChallengeSender>)sender {
    if (!(self = [super init])) return nil;
    _protectionSpace = space;
    _proposedCredential = credential;
    _previousFailureCount = count;
    _failureResponse = response;
    _error = error;
    _sender = sender;
    return self;
}

- (instancetype)initWithAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge
                                         sender:(id<NSURLAuthenticationChallengeSender>)sender {
    return [self initWithProtectionSpace:challenge.protectionSpace
                      proposedCredential:challenge.proposedCredential
                    previousFailureCount:challenge.previousFailureCount
                         failureResponse:challenge.failureResponse
                                   error:challenge.error
                                  sender:sender];
}

@end
