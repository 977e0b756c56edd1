// Decompresses a body with zlib, a chunk at a time. libcurl could do that, but it expands all that it has
// read even when it is paused, and it does not notice that a compressed stream was cut.
#pragma once
#include <Foundation/Foundation.h>

#define NET_ACCEPTED_ENCODINGS @"gzip, deflate"

@interface __NSURLInflater : NSObject
// Returns nil unless the value of Content-Encoding is one that this class decodes.
- (instancetype)initWithContentEncoding:(NSString *)encoding;
- (void)addInput:(NSData *)data;
// Returns at most NET_CHUNK_SIZE bytes. They are empty if more input is needed, and nil if it is corrupt.
- (NSData *)nextChunk;
// Whether the input so far ends inside a compressed stream.
@property(nonatomic, readonly) bool needsMore;
@end
