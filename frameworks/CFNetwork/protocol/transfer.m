#include "protocol/transfer.h"
#include "base/errors.h"
#include "base/threads.h"
#include "protocol/body_reader.h"
#include "protocol/options.h"

// This and NET_MAX_HEAD_BYTES count all the heads of a transfer, so interim responses cannot go on for ever.
enum { MAX_HEAD_LINES = 2000 };

@implementation __NSHTTPTransfer {
    NSURLRequest *_request;
    id<__NSHTTPTransferDelegate> _delegate;
    __NSURLConnectionPool *_pool;
    CURL *_handle;
    struct curl_slist *_fields;
    char _message[CURL_ERROR_SIZE];
    bool _isDigest;
    bool _isConnected;  // libcurl has called back, so the handle can be paused.

    __NSURLBodyReader *_reader;
    NSData *_chunk;  // The whole body, or the stream's latest chunk.
    NSUInteger _chunkOffset;
    bool _isReadingChunk, _hasLastChunk;
    int64_t _bodyLength, _sent, _reportedSent;

    __NSHTTPHead *_head;
    long _status;
    size_t _headBytes, _headLines;
    NSMutableData *_received;
    NSError *_error;
    bool _hasFinalHead, _hasReportedHead, _hasEnded, _willReport;
}

static size_t take_header_line(char *bytes, size_t size, size_t count, void *context) {
    return [(__bridge __NSHTTPTransfer *)context _takeHeaderLine:bytes length:count] ? count
                                                                                     : CURL_WRITEFUNC_ERROR;
}

static size_t take_data(char *bytes, size_t size, size_t count, void *context) {
    [(__bridge __NSHTTPTransfer *)context _takeData:bytes length:count];
    return count;
}

static size_t give_body(char *buffer, size_t size, size_t count, void *context) {
    return [(__bridge __NSHTTPTransfer *)context _giveBody:buffer capacity:size * count];
}

static int seek_body(void *context, curl_off_t offset, int origin) {
    bool can_seek = !offset && origin == SEEK_SET && [(__bridge __NSHTTPTransfer *)context _rewindBody];
    return can_seek ? CURL_SEEKFUNC_OK : CURL_SEEKFUNC_FAIL;
}

- (instancetype)initWithRequest:(NSURLRequest *)request delegate:(id<__NSHTTPTransferDelegate>)delegate {
    if (!(self = [super init])) return nil;
    _request = request;
    _delegate = delegate;
    _chunk = request.HTTPBody;
    _bodyLength = net_body_length(request);
    _hasLastChunk = !request.HTTPBodyStream;
    if (request.HTTPBodyStream) _reader = [[__NSURLBodyReader alloc] initWithStream:request.HTTPBodyStream];

    _handle = curl_easy_init();
    void *context = (__bridge void *)self;
    curl_easy_setopt(_handle, CURLOPT_ERRORBUFFER, _message);
    curl_easy_setopt(_handle, CURLOPT_HEADERFUNCTION, take_header_line);
    curl_easy_setopt(_handle, CURLOPT_HEADERDATA, context);
    curl_easy_setopt(_handle, CURLOPT_WRITEFUNCTION, take_data);
    curl_easy_setopt(_handle, CURLOPT_WRITEDATA, context);
    curl_easy_setopt(_handle, CURLOPT_READFUNCTION, give_body);
    curl_easy_setopt(_handle, CURLOPT_READDATA, context);
    curl_easy_setopt(_handle, CURLOPT_SEEKFUNCTION, seek_body);
    curl_easy_setopt(_handle, CURLOPT_SEEKDATA, context);
    return self;
}

- (void)useCredential:(NSURLCredential *)credential isDigest:(bool)isDigest {
    _isDigest = isDigest;
    curl_easy_setopt(_handle, CURLOPT_HTTPAUTH, isDigest ? CURLAUTH_DIGEST : CURLAUTH_BASIC);
    curl_easy_setopt(_handle, CURLOPT_USERNAME, credential.user.UTF8String ?: "");
    curl_easy_setopt(_handle, CURLOPT_PASSWORD, credential.password.UTF8String ?: "");
}

- (void)startInPool:(__NSURLConnectionPool *)pool {
    _pool = pool;
    CURLcode code = net_set_options(_handle, _request, &_fields);
    if (code) return [self _endWithCode:code];
    [pool addHandle:_handle completion:^(CURLcode result) {
        [self _endWithCode:result];
    }];
}

- (void)stop {
    if (!_handle) return;
    _delegate = nil;
    _hasEnded = true;
    [_pool removeHandle:_handle];
    curl_easy_cleanup(_handle);
    curl_slist_free_all(_fields);
    _handle = NULL;
    _pool = nil;
    [_reader close];
}

- (void)setPaused:(bool)paused {
    _paused = paused;
    [self _applyPause];
}

// If the body has no chunk ready, libcurl asks for one after this, and is told to pause sending again.
- (void)_applyPause {
    if (_isConnected && !_hasEnded) curl_easy_pause(_handle, _paused ? CURLPAUSE_ALL : CURLPAUSE_CONT);
}

#pragma mark Sending

- (size_t)_giveBody:(char *)buffer capacity:(size_t)capacity {
    _isConnected = true;
    if (_paused) return CURL_READFUNC_PAUSE;
    if (_sent == _bodyLength) return 0;
    size_t count = MIN(capacity, _chunk.length - _chunkOffset);
    if (_bodyLength >= 0) count = MIN(count, (size_t)(_bodyLength - _sent));
    if (count) {
        [_chunk getBytes:buffer range:NSMakeRange(_chunkOffset, count)];
        _chunkOffset += count;
        _sent += count;
        [self _reportSoon];
        return count;
    }
    if (!_hasLastChunk) {
        [self _readChunk];
        return CURL_READFUNC_PAUSE;
    }
    if (_bodyLength < 0) return 0;
    _error = net_error(NSURLErrorRequestBodyStreamExhausted, _request.URL,
                       @"The body is shorter than its Content-Length.");
    return CURL_READFUNC_ABORT;
}

- (void)_readChunk {
    if (_isReadingChunk) return;
    _isReadingChunk = true;
    [_reader read:^(NSData *chunk, NSError *error) {
        [self _takeChunk:chunk error:error];
    }];
}

- (void)_takeChunk:(NSData *)chunk error:(NSError *)error {
    if (_hasEnded) return;
    if (!chunk) {
        _error = net_error_with_value(net_error(NSURLErrorRequestBodyStreamExhausted, _request.URL, nil),
                                      NSUnderlyingErrorKey, error);
        [_pool removeHandle:_handle];
        return [self _endWithCode:CURLE_READ_ERROR];
    }
    _chunk = chunk;
    _chunkOffset = 0;
    _hasLastChunk = !chunk.length;
    _isReadingChunk = false;
    [self _applyPause];
}

- (bool)_rewindBody {
    if (_reader) return !_sent;
    _sent = 0;
    _chunkOffset = 0;
    return true;
}

#pragma mark Receiving

// For Digest, libcurl may make a second request by itself. So a head is then known to be the last only when
// the body starts or the transfer ends.
- (bool)_takeHeaderLine:(const char *)bytes length:(size_t)length {
    _isConnected = true;
    if ((_headBytes += length) > NET_MAX_HEAD_BYTES || ++_headLines > MAX_HEAD_LINES) {
        _error = net_error(NSURLErrorCannotParseResponse, _request.URL, @"The header fields are too large.");
        return false;
    }
    if (_hasFinalHead) return true;  // This is a trailer.
    if (!_head || _head.isComplete) {
        _head = [__NSHTTPHead new];
        return true;
    }
    [_head addLine:bytes length:length];
    curl_easy_getinfo(_handle, CURLINFO_RESPONSE_CODE, &_status);
    _hasFinalHead = [self _hasWholeHead] && !_isDigest;
    if (_hasFinalHead) [self _reportSoon];
    return true;
}

- (bool)_hasWholeHead {
    return _head.isComplete && _status >= 200;
}

- (void)_takeData:(const char *)bytes length:(size_t)length {
    _hasFinalHead = [self _hasWholeHead];
    if (!_hasFinalHead) {
        // This is what follows "101 Switching Protocols", and is not HTTP.
        _error = net_error(NSURLErrorBadServerResponse, _request.URL, nil);
        _hasEnded = true;
    }
    if (!_received) _received = [NSMutableData data];
    [_received appendBytes:bytes length:length];
    [self _reportSoon];
}

// libcurl reports success for a reply that is cut inside its head.
- (void)_endWithCode:(CURLcode)code {
    if (!code) _hasFinalHead = [self _hasWholeHead];
    if (!code && !_hasFinalHead) code = CURLE_PARTIAL_FILE;
    if (code && !_error) _error = net_curl_error(_handle, code, _message, _request.URL);
    _hasEnded = true;
    [self _reportSoon];
}

#pragma mark Reporting

- (void)_reportSoon {
    if (_willReport) return;
    _willReport = true;
    net_async(^{
        [self _report];
    });
}

- (void)_report {
    _willReport = false;
    if (_sent > _reportedSent) [_delegate transferDidSendBodyBytes:_reportedSent = _sent];
    if (_hasFinalHead && !_hasReportedHead) {
        _hasReportedHead = true;
        [_delegate transferDidReceiveHead:_head status:_status];
    }
    NSData *data = _received;
    _received = nil;
    if (data && _hasFinalHead) [_delegate transferDidReceiveData:data];
    if (_paused) [self _applyPause];
    if (!_hasEnded) return;
    id<__NSHTTPTransferDelegate> delegate = _delegate;
    [self stop];
    [delegate transferDidEndWithError:_error];
}

@end
