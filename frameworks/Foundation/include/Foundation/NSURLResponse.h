// Responses as values.
#pragma once
#include <Foundation/NSDictionary.h>
#include <Foundation/NSURL.h>

NS_ASSUME_NONNULL_BEGIN

#define NSURLResponseUnknownLength ((long long)-1)

FOUNDATION_CLASS_EXPORT
@interface NSURLResponse : NSObject <NSCopying>
- (instancetype)initWithURL:(NSURL *)URL
                   MIMEType:(nullable NSString *)type
      expectedContentLength:(NSInteger)length
           textEncodingName:(nullable NSString *)encoding;
@property(nullable, readonly, copy) NSURL *URL;
@property(nullable, readonly, copy) NSString *MIMEType;
@property(readonly) long long expectedContentLength;
@property(nullable, readonly, copy) NSString *textEncodingName;
// From the field Content-Disposition, or else the URL's last component or host. It never names another
// folder.
@property(nullable, readonly, copy) NSString *suggestedFilename;
@end

FOUNDATION_CLASS_EXPORT
@interface NSHTTPURLResponse : NSURLResponse
// The type, the length and the encoding come from the fields Content-Type and Content-Length. The length of a
// compressed body is unknown.
- (nullable instancetype)initWithURL:(NSURL *)URL
                          statusCode:(NSInteger)statusCode
                         HTTPVersion:(nullable NSString *)version
                        headerFields:(nullable NSDictionary<NSString *, NSString *> *)fields;
@property(readonly) NSInteger statusCode;
@property(readonly, copy) NSDictionary *allHeaderFields;
// The name is case-insensitive.
- (nullable NSString *)valueForHTTPHeaderField:(NSString *)name;
+ (NSString *)localizedStringForStatusCode:(NSInteger)statusCode;
@end

NS_ASSUME_NONNULL_END
