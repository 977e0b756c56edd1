// A server's demand for a credential.
#pragma once
#include <Foundation/NSObject.h>

@class NSError, NSURLAuthenticationChallenge, NSURLCredential, NSURLProtectionSpace, NSURLResponse;

NS_ASSUME_NONNULL_BEGIN

@protocol NSURLAuthenticationChallengeSender <NSObject>
- (void)useCredential:(NSURLCredential *)credential
    forAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (void)continueWithoutCredentialForAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (void)cancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
@optional
- (void)performDefaultHandlingForAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge;
- (void)rejectProtectionSpaceAndContinueWithChallenge:(NSURLAuthenticationChallenge *)challenge;
@end

FOUNDATION_CLASS_EXPORT
@interface NSURLAuthenticationChallenge : NSObject
- (instancetype)initWithProtectionSpace:(NSURLProtectionSpace *)space
                     proposedCredential:(nullable NSURLCredential *)credential
                   previousFailureCount:(NSInteger)count
                        failureResponse:(nullable NSURLResponse *)response
                                  error:(nullable NSError *)error
                                 sender:(nullable id<NSURLAuthenticationChallengeSender>)sender;
- (instancetype)initWithAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge
                                         sender:(id<NSURLAuthenticationChallengeSender>)sender;
@property(readonly, copy) NSURLProtectionSpace *protectionSpace;
@property(nullable, readonly, copy) NSURLCredential *proposedCredential;
@property(readonly) NSInteger previousFailureCount;
@property(nullable, readonly, copy) NSURLResponse *failureResponse;
@property(nullable, readonly, copy) NSError *error;
@property(nullable, readonly, retain) id<NSURLAuthenticationChallengeSender> sender;
@end

NS_ASSUME_NONNULL_END
