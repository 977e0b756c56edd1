#include "protocol/inflater.h"
#include "base/syntax.h"
#include "protocol/builtin.h"
#include <zlib.h>

enum { GZIP_MAGIC = 0x1F8B, ZLIB_HEADER_DIVISOR = 31, DETECT_HEADER = 32 };

@implementation __NSURLInflater {
    z_stream _stream;
    NSMutableData *_input;
    NSUInteger _offset;  // The input before this has been used.
    bool _isGzip, _isInStream, _hasEndedStream;
}

- (instancetype)initWithContentEncoding:(NSString *)encoding {
    if (!(self = [super init])) return nil;
    NSString *name = net_trim(encoding).lowercaseString;
    _isGzip = [name isEqual:@"gzip"] || [name isEqual:@"x-gzip"];
    _input = [NSMutableData data];
    return _isGzip || [name isEqual:@"deflate"] ? self : nil;
}

- (void)dealloc {
    if (_isInStream) inflateEnd(&_stream);
}

- (void)addInput:(NSData *)data {
    [_input replaceBytesInRange:NSMakeRange(0, _offset) withBytes:NULL length:0];
    _offset = 0;
    [_input appendData:data];
}

- (bool)needsMore {
    return _isInStream || (_offset < _input.length && !_hasEndedStream);
}

// One gzip stream may follow another, and anything else after the end is ignored. Some servers send "deflate"
// without zlib's header. Returns false if zlib fails.
- (bool)_startStream {
    if (_input.length - _offset < 2) return true;
    const uint8_t *bytes = (const uint8_t *)_input.bytes + _offset;
    int header = bytes[0] << 8 | bytes[1];
    if (_hasEndedStream && header != GZIP_MAGIC) {
        _offset = _input.length;
        return true;
    }
    bool is_raw =
        !_isGzip && header != GZIP_MAGIC && ((bytes[0] & 0xF) != Z_DEFLATED || header % ZLIB_HEADER_DIVISOR);
    _isInStream = inflateInit2(&_stream, is_raw ? -MAX_WBITS : MAX_WBITS + DETECT_HEADER) == Z_OK;
    return _isInStream;
}

- (NSData *)nextChunk {
    NSMutableData *chunk = [NSMutableData dataWithLength:NET_CHUNK_SIZE];
    _stream.next_out = chunk.mutableBytes;
    _stream.avail_out = NET_CHUNK_SIZE;
    while (_stream.avail_out) {
        if (!_isInStream && ![self _startStream]) return nil;
        if (!_isInStream) break;
        _stream.next_in = (Bytef *)_input.mutableBytes + _offset;
        _stream.avail_in = (uInt)(_input.length - _offset);
        int result = inflate(&_stream, Z_NO_FLUSH);
        _offset = _input.length - _stream.avail_in;
        if (result == Z_OK || result == Z_BUF_ERROR) break;
        if (result != Z_STREAM_END) return nil;
        inflateEnd(&_stream);
        _isInStream = false;
        _hasEndedStream = true;
    }
    chunk.length -= _stream.avail_out;
    return chunk;
}

@end
