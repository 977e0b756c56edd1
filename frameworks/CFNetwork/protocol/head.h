// The header fields of an HTTP message, collected line by line.
#pragma once
#include <Foundation/Foundation.h>

enum { NET_MAX_HEAD_BYTES = 256 * 1024 };

@interface __NSHTTPHead : NSObject
// Takes a line after the status line, with its line break. Bytes are read as ISO Latin 1, as on a Mac.
- (void)addLine:(const char *)bytes length:(size_t)length;
// Whether the empty line has come.
@property(nonatomic, readonly) bool isComplete;
// The value of each field with this name, which is in lower case.
- (NSArray<NSString *> *)valuesOfField:(NSString *)name;
// The values of fields with the same name are joined with commas.
- (NSHTTPURLResponse *)responseWithURL:(NSURL *)url status:(NSInteger)status;
@end
