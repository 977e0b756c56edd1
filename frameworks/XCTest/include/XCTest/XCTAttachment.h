// Data that a test saves for you to look at afterwards. An attachment becomes a file when it is added to a
// test or an activity, or when an issue that has it is recorded.
#pragma once
#include <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, XCTAttachmentLifetime) {
    XCTAttachmentLifetimeKeepAlways,
    XCTAttachmentLifetimeDeleteOnSuccess,
};

@interface XCTAttachment : NSObject
// The default type is "public.data".
- (instancetype)initWithUniformTypeIdentifier:(nullable NSString *)type
                                         name:(nullable NSString *)name
                                      payload:(nullable NSData *)payload
                                     userInfo:(nullable NSDictionary *)userInfo;
+ (instancetype)attachmentWithUniformTypeIdentifier:(nullable NSString *)type
                                               name:(nullable NSString *)name
                                            payload:(nullable NSData *)payload
                                           userInfo:(nullable NSDictionary *)userInfo;
+ (instancetype)attachmentWithData:(NSData *)payload;
+ (instancetype)attachmentWithData:(NSData *)payload uniformTypeIdentifier:(NSString *)type;
+ (instancetype)attachmentWithString:(NSString *)string;

// These read or convert at once, and raise NSInvalidArgumentException if they cannot.
+ (instancetype)attachmentWithPlistObject:(id)object;
+ (instancetype)attachmentWithArchivableObject:(id<NSSecureCoding>)object;
+ (instancetype)attachmentWithArchivableObject:(id<NSSecureCoding>)object
                         uniformTypeIdentifier:(NSString *)type;
+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url;
+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url uniformTypeIdentifier:(NSString *)type;

@property(readonly, copy) NSString *uniformTypeIdentifier;
@property(nullable, copy) NSString *name;
@property(nullable, copy) NSDictionary *userInfo;
// The default is XCTAttachmentLifetimeDeleteOnSuccess.
@property XCTAttachmentLifetime lifetime;
@end

NS_ASSUME_NONNULL_END
