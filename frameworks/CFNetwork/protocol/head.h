// The head of an HTTP response, collected from the lines that libcurl reports.
#pragma once
#include <Foundation/Foundation.h>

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
