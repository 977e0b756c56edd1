// Data from files and to them.
#include "core/data/cluster.h"
#include "core/data/file.h"
#include "core/data/file_access.h"
#include "core/data/url_contents.h"
#include "core/string/path.h"
#include <Foundation/NSDictionary.h>
#include <Foundation/NSURL.h>
#include <errno.h>

static NSInteger cocoa_code(int number, bool is_writing) {
    switch (number) {
    case ENOENT: return is_writing ? NSFileNoSuchFileError : NSFileReadNoSuchFileError;
    case EPERM:
    case EACCES: return is_writing ? NSFileWriteNoPermissionError : NSFileReadNoPermissionError;
    case EILSEQ:
    case ENAMETOOLONG: return is_writing ? NSFileWriteInvalidFileNameError : NSFileReadInvalidFileNameError;
    case EFBIG: return is_writing ? NSFileWriteOutOfSpaceError : NSFileReadTooLargeError;
    case EDQUOT:
    case ENOSPC: return NSFileWriteOutOfSpaceError;
    case EEXIST: return NSFileWriteFileExistsError;
    case EROFS: return NSFileWriteVolumeReadOnlyError;
    default: return is_writing ? NSFileWriteUnknownError : NSFileReadUnknownError;
    }
}

NSError *fnd_file_error(int number, NSString *path, bool is_writing) {
    NSError *cause = [NSError errorWithDomain:NSPOSIXErrorDomain code:number userInfo:nil];
    return [NSError errorWithDomain:NSCocoaErrorDomain code:cocoa_code(number, is_writing)
                           userInfo:@{NSFilePathErrorKey : path ?: @"", NSUnderlyingErrorKey : cause}];
}

NSString *fnd_file_path_of_url(NSURL *url, bool is_writing, NSError **error) {
    NSString *path = url.isFileURL ? url.path : nil;
    if (!path && error)
        *error = [NSError
            errorWithDomain:NSCocoaErrorDomain
                       code:is_writing ? NSFileWriteUnsupportedSchemeError : NSFileReadUnsupportedSchemeError
                   userInfo:url ? @{NSURLErrorKey : url} : nil];
    return path;
}

Class<FNDURLLoading> fnd_loader_of_url(NSURL *url) {
    return url && !url.isFileURL ? NSClassFromString(@"NSURLConnection") : Nil;
}

static id initialize(NSData *data, NSString *path, size_t limit, NSError **error) {
    void *bytes = NULL;
    size_t count = 0;
    const char *name = fnd_path_system_name(path);
    int number = name ? fnd_file_read(name, limit, &bytes, &count) : EILSEQ;
    if (!number) return [data initWithBytesNoCopy:bytes length:count];
    if (error) *error = fnd_file_error(number, path, false);
    [data release];
    return nil;
}

NSData *fnd_file_contents(NSString *path, size_t limit, NSError **error) {
    return [initialize([NSData alloc], path, limit, error) autorelease];
}

@implementation NSData (NSDataFiles)

+ (instancetype)dataWithContentsOfFile:(NSString *)path {
    return [[[self alloc] initWithContentsOfFile:path] autorelease];
}

+ (instancetype)dataWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
    return [[[self alloc] initWithContentsOfFile:path options:options error:error] autorelease];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url {
    return [[[self alloc] initWithContentsOfURL:url] autorelease];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
    return [[[self alloc] initWithContentsOfURL:url options:options error:error] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
    return initialize(self, path, FND_DATA_MAX_LENGTH, NULL);
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
    if (!path)
        fnd_misuse((struct fnd_call){[self autorelease], _cmd}, NSInvalidArgumentException,
                   @"nil file argument");
    return initialize(self, path, FND_DATA_MAX_LENGTH, error);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
    return [self initWithContentsOfURL:url options:0 error:NULL];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
    Class<FNDURLLoading> loader = fnd_loader_of_url(url);
    if (loader) {
        NSData *contents = [loader _contentsOfURL:url encoding:NULL error:error];
        if (contents) return [self initWithData:contents];
        [self release];
        return nil;
    }
    NSString *path = fnd_file_path_of_url(url, false, error);
    return initialize(self, path, FND_DATA_MAX_LENGTH, path ? error : NULL);
}

+ (id)dataWithContentsOfMappedFile:(NSString *)path {
    return [self dataWithContentsOfFile:path];
}

- (id)initWithContentsOfMappedFile:(NSString *)path {
    return [self initWithContentsOfFile:path];
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic {
    return [self writeToFile:path options:isAtomic ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error {
    bool is_atomic = options & NSDataWritingAtomic, only_creates = options & NSDataWritingWithoutOverwriting;
    if (is_atomic && only_creates)
        fnd_misuse(FND_CALL, NSInvalidArgumentException,
                   @"NSDataWritingWithoutOverwriting is not supported with NSDataWritingAtomic");
    enum fnd_file_mode mode = is_atomic      ? FND_FILE_ATOMIC
                              : only_creates ? FND_FILE_CREATE
                                             : FND_FILE_OVERWRITE;
    const char *name = fnd_path_system_name(path);
    int number = name ? fnd_file_write(name, self.bytes, self.length, mode) : EILSEQ;
    if (number && error) *error = fnd_file_error(number, path, true);
    return !number;
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic {
    return [self writeToURL:url options:isAtomic ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToURL:(NSURL *)url options:(NSDataWritingOptions)options error:(NSError **)error {
    NSString *path = fnd_file_path_of_url(url, true, error);
    return path && [self writeToFile:path options:options error:error];
}

@end
