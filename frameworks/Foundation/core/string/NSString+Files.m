// Strings from files and to them.
#include "base/text/encoding.h"
#include "core/data/file_access.h"
#include "core/data/url_contents.h"
#include "core/string/cluster.h"
#include <Foundation/NSDictionary.h>
#include <Foundation/NSValue.h>

static void report(NSError **error, NSInteger code, NSString *path, NSStringEncoding encoding) {
    if (error)
        *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:@{
            NSFilePathErrorKey : path ?: @"",
            NSStringEncodingErrorKey : @(encoding)
        }];
}

// If `asked` is 0, the encoding is detected from the data, which is nil if it could not be read.
static id decode(NSString *string, NSData *data, NSString *path, NSStringEncoding asked,
                 NSStringEncoding *used, NSError **error) {
    if (!data) {
        [string release];
        return nil;
    }
    NSStringEncoding encoding = asked ?: fnd_encoding_detect(data.bytes, data.length, false);
    string = [string initWithData:data encoding:encoding];
    if (string && used) *used = encoding;
    if (!string)
        report(error,
               asked ? NSFileReadInapplicableStringEncodingError : NSFileReadUnknownStringEncodingError, path,
               encoding);
    return string;
}

static id initialize(NSString *string, NSString *path, NSStringEncoding asked, NSStringEncoding *used,
                     NSError **error) {
    return decode(string, fnd_file_contents(path, FND_TEXT_MAX_LENGTH, error), path, asked, used, error);
}

static id initialize_from_url(NSString *string, NSURL *url, NSStringEncoding asked, NSStringEncoding *used,
                              NSError **error) {
    Class<FNDURLLoading> loader = fnd_loader_of_url(url);
    if (loader) {
        NSStringEncoding declared = 0;
        NSData *data = [loader _contentsOfURL:url encoding:&declared error:error];
        return decode(string, data, url.path, asked ?: declared, used, error);
    }
    NSString *path = fnd_file_path_of_url(url, false, error);
    return initialize(string, path, asked, used, path ? error : NULL);
}

@implementation NSString (NSStringFiles)

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                                encoding:(NSStringEncoding)encoding
                                   error:(NSError **)error {
    return [[[self alloc] initWithContentsOfFile:path encoding:encoding error:error] autorelease];
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url
                               encoding:(NSStringEncoding)encoding
                                  error:(NSError **)error {
    return [[[self alloc] initWithContentsOfURL:url encoding:encoding error:error] autorelease];
}

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                            usedEncoding:(NSStringEncoding *)encoding
                                   error:(NSError **)error {
    return [[[self alloc] initWithContentsOfFile:path usedEncoding:encoding error:error] autorelease];
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url
                           usedEncoding:(NSStringEncoding *)encoding
                                  error:(NSError **)error {
    return [[[self alloc] initWithContentsOfURL:url usedEncoding:encoding error:error] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                              encoding:(NSStringEncoding)encoding
                                 error:(NSError **)error {
    return initialize(self, path, encoding, NULL, error);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                             encoding:(NSStringEncoding)encoding
                                error:(NSError **)error {
    return initialize_from_url(self, url, encoding, NULL, error);
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                          usedEncoding:(NSStringEncoding *)encoding
                                 error:(NSError **)error {
    return initialize(self, path, 0, encoding, error);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                         usedEncoding:(NSStringEncoding *)encoding
                                error:(NSError **)error {
    return initialize_from_url(self, url, 0, encoding, error);
}

- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)isAtomic
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error {
    NSData *data = [self dataUsingEncoding:encoding];
    if (!data) report(error, NSFileWriteInapplicableStringEncodingError, path, encoding);
    return [data writeToFile:path options:isAtomic ? NSDataWritingAtomic : 0 error:error];
}

- (BOOL)writeToURL:(NSURL *)url
        atomically:(BOOL)isAtomic
          encoding:(NSStringEncoding)encoding
             error:(NSError **)error {
    NSString *path = fnd_file_path_of_url(url, true, error);
    return path && [self writeToFile:path atomically:isAtomic encoding:encoding error:error];
}

@end
