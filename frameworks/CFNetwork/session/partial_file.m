#include "session/partial_file.h"
#include "base/syntax.h"
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static NSString *const name_prefix = @"CFNetworkDownload_";

// Resume data is a secure archive of a dictionary with these keys.
static NSString *const request_key = @"request", *const validator_key = @"validator";
static NSString *const name_key = @"name", *const length_key = @"length";

// What If-Range can compare. A range counts compressed bytes, and the file has them decompressed.
static NSString *validator_of(NSURLResponse *response, NSURLRequest *request) {
    if (net_status(response) != 200 || ![request.HTTPMethod isEqual:@"GET"] ||
        net_field(response, @"Content-Encoding"))
        return nil;
    NSString *tag = net_field(response, @"ETag");
    return tag && ![tag hasPrefix:@"W/"] ? tag : net_field(response, @"Last-Modified");
}

// Whether the Content-Range is from the offset to the end of the resource.
static bool is_rest(NSString *range, int64_t offset) {
    NSScanner *scanner = [NSScanner scannerWithString:range ?: @""];
    long long first, last, total;
    return [scanner scanString:@"bytes" intoString:NULL] && [scanner scanLongLong:&first] &&
           first == offset && [scanner scanString:@"-" intoString:NULL] && [scanner scanLongLong:&last] &&
           [scanner scanString:@"/" intoString:NULL] &&
           (![scanner scanLongLong:&total] || (total > 0 && last == total - 1));
}

static id member(NSDictionary *dictionary, NSString *key, Class cls) {
    id value = [dictionary isKindOfClass:NSDictionary.class] ? dictionary[key] : nil;
    return [value isKindOfClass:cls] ? value : nil;
}

@implementation __NSURLPartialFile {
    int _descriptor;
    bool _ownsFile;
    NSURLRequest *_request;  // Without the fields that ask for a range.
    NSString *_validator;
}

- (bool)_openName:(NSString *)name flags:(int)flags {
    _URL = [NSURL fileURLWithPath:[NSTemporaryDirectory() stringByAppendingPathComponent:name]
                      isDirectory:NO];
    char path[PATH_MAX];
    if (![_URL getFileSystemRepresentation:path maxLength:sizeof path]) return false;
    _descriptor =
        open(path, flags | O_WRONLY | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return _descriptor >= 0;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _descriptor = -1;
    _ownsFile = [self _openName:[NSString stringWithFormat:@"%@%@.tmp", name_prefix, NSUUID.UUID.UUIDString]
                          flags:O_CREAT | O_EXCL];
    return _ownsFile ? self : nil;
}

// The data names only a file of the temporary folder with our prefix, so it cannot make us write another.
// The lock keeps two tasks with the same resume data from writing to one file.
- (instancetype)initWithResumeData:(NSData *)data request:(NSURLRequest **)request {
    if (!(self = [super init])) return nil;
    _descriptor = -1;
    NSSet *classes =
        [NSSet setWithObjects:NSDictionary.class, NSString.class, NSNumber.class, NSURLRequest.class, nil];
    NSDictionary *record =
        data ? [NSKeyedUnarchiver unarchivedObjectOfClasses:classes fromData:data error:NULL] : nil;
    NSString *name = member(record, name_key, NSString.class);
    _validator = member(record, validator_key, NSString.class);
    _length = [member(record, length_key, NSNumber.class) longLongValue];
    *request = _request = member(record, request_key, NSURLRequest.class);
    if (!_request || !_validator || ![name hasPrefix:name_prefix] || net_has_character(name, '/')) return nil;
    struct stat status;
    _ownsFile = [self _openName:name flags:0] && !flock(_descriptor, LOCK_EX | LOCK_NB) &&
                !fstat(_descriptor, &status) && S_ISREG(status.st_mode) && status.st_uid == geteuid() &&
                status.st_size == _length;
    if (!_ownsFile) return nil;

    NSMutableURLRequest *rest = [_request mutableCopy];
    [rest setValue:[NSString stringWithFormat:@"bytes=%lld-", (long long)_length]
        forHTTPHeaderField:@"Range"];
    [rest setValue:_validator forHTTPHeaderField:@"If-Range"];
    *request = rest;
    return self;
}

- (void)dealloc {
    [self remove];
}

- (void)remove {
    [self close];
    if (_ownsFile) unlink(_URL.fileSystemRepresentation);
    _ownsFile = false;
}

- (int)close {
    int number = _descriptor >= 0 && close(_descriptor) ? errno : 0;
    _descriptor = -1;
    return number;
}

- (int)append:(NSData *)data {
    for (size_t offset = 0; offset < data.length;) {
        ssize_t count =
            TEMP_FAILURE_RETRY(write(_descriptor, (const char *)data.bytes + offset, data.length - offset));
        if (count < 0) return errno;
        offset += (size_t)count;
        _length += count;
    }
    return 0;
}

- (bool)takeResponse:(NSURLResponse *)response request:(NSURLRequest *)request {
    long long rest = response.expectedContentLength;
    _expectedLength = rest < 0 || rest > INT64_MAX - _length ? NSURLResponseUnknownLength : _length + rest;
    if (_length)
        return net_status(response) == 206 && is_rest(net_field(response, @"Content-Range"), _length);
    NSMutableURLRequest *whole = [request mutableCopy];
    [whole setValue:nil forHTTPHeaderField:@"Range"];
    [whole setValue:nil forHTTPHeaderField:@"If-Range"];
    _request = [whole copy];
    _validator = validator_of(response, request);
    return true;
}

// A server has no range to give for a file that is already whole.
- (NSData *)makeResumeData {
    if (!_validator || !_length || _length == _expectedLength || [self close]) return nil;
    _ownsFile = false;
    NSDictionary *record = @{
        request_key : _request,
        validator_key : _validator,
        name_key : _URL.lastPathComponent,
        length_key : @(_length)
    };
    return [NSKeyedArchiver archivedDataWithRootObject:record requiringSecureCoding:YES error:NULL];
}

@end
