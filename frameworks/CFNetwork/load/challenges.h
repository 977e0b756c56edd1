// What a load knows of its challenges: how many answers have failed, and which credential is being tried. It
// lives on the loading queue.
#pragma once
#include <Foundation/Foundation.h>

typedef void (^net_challenge_answer)(NSURLSessionAuthChallengeDisposition disposition,
                                     NSURLCredential *credential);

@interface __NSURLAuthentication : NSObject
- (instancetype)initWithStorage:(NSURLCredentialStorage *)storage;
// Adds the proposed credential and the count of failures to a challenge from the HTTP protocol.
- (NSURLAuthenticationChallenge *)completeChallenge:(NSURLAuthenticationChallenge *)reported;
// Answers the first challenge with the user and the password in the URL. Returns false if it does not.
- (bool)takeCredentialOfURL:(NSURL *)url challenge:(NSURLAuthenticationChallenge *)challenge;
// Turns the program's answer into the credential for the next attempt. Returns false if there is none.
- (bool)takeAnswer:(NSURLSessionAuthChallengeDisposition)disposition
        credential:(NSURLCredential *)credential
         challenge:(NSURLAuthenticationChallenge *)challenge;
// The server has taken the credential, so it is stored if its persistence allows that.
- (void)didSucceed;
@property(nonatomic, readonly) NSURLCredential *credential;
@property(nonatomic, readonly) NSURLProtectionSpace *space;
@end

// Returns the challenge with a sender that calls the block.
NSURLAuthenticationChallenge *net_challenge_with_answer(NSURLAuthenticationChallenge *challenge,
                                                        net_challenge_answer answer);
// Gives an answer to the sender of a challenge from a program's protocol.
void net_challenge_send_answer(NSURLAuthenticationChallenge *challenge,
                               NSURLSessionAuthChallengeDisposition disposition, NSURLCredential *credential);
