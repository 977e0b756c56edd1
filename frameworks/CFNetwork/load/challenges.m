#include "load/challenges.h"

enum { MAX_ANSWERS = 20 };  // After this many, the load ends with the server's refusal as its response.

@interface __NSURLChallengeSender : NSObject <NSURLAuthenticationChallengeSender>
@property(nonatomic) net_challenge_answer answer;
@end

@implementation __NSURLChallengeSender

- (void)useCredential:(NSURLCredential *)credential
    forAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
    _answer(NSURLSessionAuthChallengeUseCredential, credential);
}

- (void)continueWithoutCredentialForAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
    _answer(NSURLSessionAuthChallengeUseCredential, nil);
}

- (void)cancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
    _answer(NSURLSessionAuthChallengeCancelAuthenticationChallenge, nil);
}

- (void)performDefaultHandlingForAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
    _answer(NSURLSessionAuthChallengePerformDefaultHandling, nil);
}

- (void)rejectProtectionSpaceAndContinueWithChallenge:(NSURLAuthenticationChallenge *)challenge {
    _answer(NSURLSessionAuthChallengeRejectProtectionSpace, nil);
}

@end

NSURLAuthenticationChallenge *net_challenge_with_answer(NSURLAuthenticationChallenge *challenge,
                                                        net_challenge_answer answer) {
    __NSURLChallengeSender *sender = [__NSURLChallengeSender new];
    sender.answer = answer;
    return [[NSURLAuthenticationChallenge alloc] initWithAuthenticationChallenge:challenge sender:sender];
}

void net_challenge_send_answer(NSURLAuthenticationChallenge *challenge,
                               NSURLSessionAuthChallengeDisposition disposition,
                               NSURLCredential *credential) {
    id<NSURLAuthenticationChallengeSender> sender = challenge.sender;
    if (disposition == NSURLSessionAuthChallengeUseCredential && credential)
        [sender useCredential:credential forAuthenticationChallenge:challenge];
    else if (disposition == NSURLSessionAuthChallengeCancelAuthenticationChallenge)
        [sender cancelAuthenticationChallenge:challenge];
    else if (disposition == NSURLSessionAuthChallengePerformDefaultHandling &&
             [sender respondsToSelector:@selector(performDefaultHandlingForAuthenticationChallenge:)])
        [sender performDefaultHandlingForAuthenticationChallenge:challenge];
    else if (disposition == NSURLSessionAuthChallengeRejectProtectionSpace &&
             [sender respondsToSelector:@selector(rejectProtectionSpaceAndContinueWithChallenge:)])
        [sender rejectProtectionSpaceAndContinueWithChallenge:challenge];
    else
        [sender continueWithoutCredentialForAuthenticationChallenge:challenge];
}

@implementation __NSURLAuthentication {
    NSURLCredentialStorage *_storage;
    NSInteger _answerCount;
}

- (instancetype)initWithStorage:(NSURLCredentialStorage *)storage {
    if (!(self = [super init])) return nil;
    _storage = storage;
    return self;
}

- (NSURLAuthenticationChallenge *)completeChallenge:(NSURLAuthenticationChallenge *)reported {
    NSURLProtectionSpace *space = reported.protectionSpace;
    return [[NSURLAuthenticationChallenge alloc]
        initWithProtectionSpace:space
             proposedCredential:_credential ?: [_storage defaultCredentialForProtectionSpace:space]
           previousFailureCount:_answerCount
                failureResponse:reported.failureResponse
                          error:nil
                         sender:nil];
}

- (bool)takeCredentialOfURL:(NSURL *)url challenge:(NSURLAuthenticationChallenge *)challenge {
    if (_answerCount || !url.user) return false;
    NSURLCredential *credential =
        [NSURLCredential credentialWithUser:url.user
                                   password:url.password.stringByRemovingPercentEncoding ?: @""
                                persistence:NSURLCredentialPersistenceNone];
    return [self takeAnswer:NSURLSessionAuthChallengeUseCredential credential:credential challenge:challenge];
}

- (bool)takeAnswer:(NSURLSessionAuthChallengeDisposition)disposition
        credential:(NSURLCredential *)credential
         challenge:(NSURLAuthenticationChallenge *)challenge {
    if (disposition == NSURLSessionAuthChallengePerformDefaultHandling)
        credential = _answerCount ? nil : challenge.proposedCredential;
    else if (disposition != NSURLSessionAuthChallengeUseCredential)
        credential = nil;
    _credential = ++_answerCount <= MAX_ANSWERS ? credential : nil;
    _space = challenge.protectionSpace;
    return _credential != nil;
}

- (void)didSucceed {
    if (_credential) [_storage setDefaultCredential:_credential forProtectionSpace:_space];
}

@end
