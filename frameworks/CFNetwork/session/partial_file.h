// The temporary file of a download, and the resume data that lets a later task go on with it. The file is
// removed with this object, unless resume data has been made for it.
#pragma once
#include <Foundation/Foundation.h>

@interface __NSURLPartialFile : NSObject
// Returns nil, and sets errno, if no file can be made.
- (instancetype)init;
// Returns nil if the file is gone or has changed. `request` gets what must be loaded: the rest of the
// resource, or all of it if there is no file. It stays nil if the data is not resume data.
- (instancetype)initWithResumeData:(NSData *)data request:(NSURLRequest **)request;
@property(nonatomic, readonly) NSURL *URL;
@property(nonatomic, readonly) int64_t length;
// The length of the whole resource, or NSURLResponseUnknownLength.
@property(nonatomic, readonly) int64_t expectedLength;
// These return an errno, or 0.
- (int)append:(NSData *)data;
- (int)close;
- (void)remove;
// Records what is being downloaded. Returns false if the response does not continue the bytes in the file.
- (bool)takeResponse:(NSURLResponse *)response request:(NSURLRequest *)request;
// Returns nil if the download cannot be resumed.
- (NSData *)makeResumeData;
@end
