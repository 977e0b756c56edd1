#include "core/data/file.h"
#include "core/data/file_access.h"
#include "core/string/names.h"
#include "core/support/misuse.h"
#include "io/background.h"
#include <Foundation/Foundation.h>
#include <stdatomic.h>
#include <sys/stat.h>

NSExceptionName const NSFileHandleOperationException = @"NSFileHandleOperationException";

enum { CHUNK_SIZE = 16384 };

// Runs `call`, a method that reports through `error`, and raises if it fails.
#define RAISING(call)                                                                                        \
    ({                                                                                                       \
        NSError *error = nil;                                                                                \
        __auto_type result = (call);                                                                         \
        if (!result)                                                                                         \
            fnd_misuse(FND_CALL, NSFileHandleOperationException, @"%@", error.localizedDescription);         \
        result;                                                                                              \
    })

@implementation NSFileHandle {
    _Atomic int _fileDescriptor;
    NSString *_path;  // Used in error messages. Nil if the path is not known.
    BOOL _closes;
    void *_Atomic _monitor;
}

void *_Atomic *fnd_file_handle_monitor(NSFileHandle *handle) { return &handle->_monitor; }

// `status` is a system call's result, with errno still set.
static BOOL check(NSFileHandle *self, long status, bool is_writing, NSError **error) {
    if (status < 0 && error) *error = fnd_file_error(errno, self->_path ?: @"", is_writing);
    return status >= 0;
}

static NSFileHandle *open_path(Class cls, NSString *path, int mode, NSError **error) {
    if (!path) return nil;
    NSFileHandle *handle = [[[cls alloc] initWithFileDescriptor:-1 closeOnDealloc:YES] autorelease];
    handle->_path = [path copy];
    handle->_fileDescriptor = fnd_file_open(fnd_name_bytes(path), mode);
    return check(handle, handle->_fileDescriptor, mode != O_RDONLY, error) ? handle : nil;
}

static NSFileHandle *standard_handle(int descriptor) {
    static NSFileHandle *handles[STDERR_FILENO + 1];
    static dispatch_once_t once[STDERR_FILENO + 1];
    dispatch_once(&once[descriptor], ^{
        handles[descriptor] = [[NSFileHandle alloc] initWithFileDescriptor:descriptor];
    });
    return handles[descriptor];
}

+ (NSFileHandle *)fileHandleWithStandardInput {
    return standard_handle(STDIN_FILENO);
}

+ (NSFileHandle *)fileHandleWithStandardOutput {
    return standard_handle(STDOUT_FILENO);
}

+ (NSFileHandle *)fileHandleWithStandardError {
    return standard_handle(STDERR_FILENO);
}

+ (NSFileHandle *)fileHandleWithNullDevice {
    return [NSFileHandle fileHandleForUpdatingAtPath:@"/dev/null"];
}

+ (instancetype)fileHandleForReadingAtPath:(NSString *)path {
    return open_path(self, path, O_RDONLY, NULL);
}

+ (instancetype)fileHandleForWritingAtPath:(NSString *)path {
    return open_path(self, path, O_WRONLY, NULL);
}

+ (instancetype)fileHandleForUpdatingAtPath:(NSString *)path {
    return open_path(self, path, O_RDWR, NULL);
}

+ (instancetype)fileHandleForReadingFromURL:(NSURL *)url error:(NSError **)error {
    return open_path(self, fnd_file_path_of_url(url, false, error), O_RDONLY, error);
}

+ (instancetype)fileHandleForWritingToURL:(NSURL *)url error:(NSError **)error {
    return open_path(self, fnd_file_path_of_url(url, true, error), O_WRONLY, error);
}

+ (instancetype)fileHandleForUpdatingURL:(NSURL *)url error:(NSError **)error {
    return open_path(self, fnd_file_path_of_url(url, true, error), O_RDWR, error);
}

- (instancetype)init {
    return [self initWithFileDescriptor:-1];
}

- (instancetype)initWithFileDescriptor:(int)descriptor {
    return [self initWithFileDescriptor:descriptor closeOnDealloc:NO];
}

- (instancetype)initWithFileDescriptor:(int)descriptor closeOnDealloc:(BOOL)closes {
    if (!(self = [super init])) return nil;
    _fileDescriptor = descriptor;
    _closes = closes;
    return self;
}

- (void)dealloc {
    // Background work retains the handle, so there is none left to cancel.
    [(id)atomic_exchange(&_monitor, NULL) release];
    if (_closes) [self closeAndReturnError:NULL];
    [_path release];
    [super dealloc];
}

- (int)fileDescriptor {
    return _fileDescriptor;
}

static NSData *read_data(NSFileHandle *self, NSUInteger length, bool reads_once, NSError **error) {
    NSMutableData *data = [NSMutableData data];
    char chunk[CHUNK_SIZE];
    ssize_t count;
    do {
        count =
            TEMP_FAILURE_RETRY(read(self->_fileDescriptor, chunk, MIN(length - data.length, sizeof chunk)));
        if (!check(self, count, false, error)) return nil;
        [data appendBytes:chunk length:count];
    } while (count && data.length < length && !reads_once);
    return data;
}

- (NSData *)readDataUpToLength:(NSUInteger)length error:(NSError **)error {
    return read_data(self, length, false, error);
}

- (NSData *)readDataToEndOfFileAndReturnError:(NSError **)error {
    return [self readDataUpToLength:NSUIntegerMax error:error];
}

- (BOOL)writeData:(NSData *)data error:(NSError **)error {
    for (NSUInteger done = 0; done < data.length;) {
        ssize_t count =
            TEMP_FAILURE_RETRY(write(_fileDescriptor, (const char *)data.bytes + done, data.length - done));
        if (!check(self, count, true, error)) return NO;
        done += count;
    }
    return YES;
}

static BOOL seek(NSFileHandle *self, off_t distance, int origin, unsigned long long *offset,
                 NSError **error) {
    off_t reached = lseek(self->_fileDescriptor, distance, origin);
    if (reached >= 0 && offset) *offset = reached;
    return check(self, reached, false, error);
}

- (BOOL)getOffset:(unsigned long long *)offset error:(NSError **)error {
    return seek(self, 0, SEEK_CUR, offset, error);
}

- (BOOL)seekToEndReturningOffset:(unsigned long long *)offset error:(NSError **)error {
    return seek(self, 0, SEEK_END, offset, error);
}

- (BOOL)seekToOffset:(unsigned long long)offset error:(NSError **)error {
    return seek(self, (off_t)offset, SEEK_SET, NULL, error);
}

- (BOOL)truncateAtOffset:(unsigned long long)offset error:(NSError **)error {
    return check(self, ftruncate(_fileDescriptor, (off_t)offset), true, error) && [self seekToOffset:offset
                                                                                               error:error];
}

// fsync fails with EINVAL for a pipe or a terminal. That is not an error, since they have nothing to store.
- (BOOL)synchronizeAndReturnError:(NSError **)error {
    return !fsync(_fileDescriptor) || errno == EINVAL || check(self, -1, true, error);
}

- (BOOL)closeAndReturnError:(NSError **)error {
    int descriptor = atomic_exchange(&_fileDescriptor, -1);
    if (_monitor) fnd_background_cancel(self);
    return descriptor < 0 || check(self, close(descriptor), true, error);
}

- (NSData *)availableData {
    struct stat status;
    bool is_file = !fstat(_fileDescriptor, &status) && S_ISREG(status.st_mode);
    return RAISING(read_data(self, NSUIntegerMax, !is_file, &error));
}

- (NSData *)readDataToEndOfFile {
    return RAISING([self readDataToEndOfFileAndReturnError:&error]);
}

- (NSData *)readDataOfLength:(NSUInteger)length {
    return RAISING([self readDataUpToLength:length error:&error]);
}

- (void)writeData:(NSData *)data {
    RAISING([self writeData:data error:&error]);
}

- (unsigned long long)offsetInFile {
    unsigned long long offset = 0;
    RAISING([self getOffset:&offset error:&error]);
    return offset;
}

- (unsigned long long)seekToEndOfFile {
    unsigned long long offset = 0;
    RAISING([self seekToEndReturningOffset:&offset error:&error]);
    return offset;
}

- (void)seekToFileOffset:(unsigned long long)offset {
    RAISING([self seekToOffset:offset error:&error]);
}

- (void)truncateFileAtOffset:(unsigned long long)offset {
    RAISING([self truncateAtOffset:offset error:&error]);
}

- (void)synchronizeFile {
    RAISING([self synchronizeAndReturnError:&error]);
}

- (void)closeFile {
    RAISING([self closeAndReturnError:&error]);
}

@end

@implementation NSPipe

+ (instancetype)pipe {
    return [[[self alloc] init] autorelease];
}

- (instancetype)init {
    int ends[2];
    if (!(self = [super init]) || pipe2(ends, O_CLOEXEC)) {
        [self release];
        return nil;
    }
    _fileHandleForReading = [[NSFileHandle alloc] initWithFileDescriptor:ends[0] closeOnDealloc:YES];
    _fileHandleForWriting = [[NSFileHandle alloc] initWithFileDescriptor:ends[1] closeOnDealloc:YES];
    return self;
}

- (void)dealloc {
    [_fileHandleForReading release];
    [_fileHandleForWriting release];
    [super dealloc];
}

@end
