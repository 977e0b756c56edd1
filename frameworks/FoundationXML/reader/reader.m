// Gives libxml2 its input, and turns its errors into the reader's.
#include "reader/callbacks.h"
#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>

enum { CHUNK_SIZE = 32 << 10, MAX_CHUNK_SIZE = 256 << 20 };

// XML_PARSE_HUGE turns off libxml2's own limits, which refuse a text of 10 MB and let a quadratic expansion
// pass. The reader has its own.
static const int parser_options = XML_PARSE_NOENT | XML_PARSE_HUGE;

// Reads up to `capacity` bytes, and returns their count: 0 at the end, or -1 after stopping the reader.
typedef NSInteger (^byte_source)(uint8_t *buffer, NSUInteger capacity);

@implementation _NSXMLReader {
    NSInteger _line, _column;
}

- (instancetype)initWithHandler:(id<_NSXMLHandler>)handler {
    if (!(self = [super init])) return nil;
    _handler = handler;
    _tag = [_NSXMLTag new];
    _names = [NSMapTable
        mapTableWithKeyOptions:NSPointerFunctionsOpaqueMemory | NSPointerFunctionsOpaquePersonality
                  valueOptions:NSPointerFunctionsStrongMemory];
    _entities = [NSMutableDictionary new];
    return self;
}

#pragma mark State

- (void)notePosition {
    if (_isStopped || !_parser || !_parser->input) return;
    _line = _parser->inputTab[0]->line;
    _column = _parser->inputTab[0]->col;
}

- (NSInteger)line {
    [self notePosition];
    return _line;
}

- (NSInteger)column {
    [self notePosition];
    return _column;
}

- (enum xml_subset)subset {
    return (enum xml_subset)_parser->inSubset;
}

- (NSString *)version {
    // libxml2 makes up a version for a document with no declaration, which it marks with this value.
    return _parser->html || _parser->input->standalone == -1 ? nil : xml_string(_parser->version);
}

- (NSString *)encoding {
    return _parser->html ? nil : xml_string(_parser->encoding ?: _parser->input->encoding);
}

- (NSNumber *)standalone {
    return self.version && _parser->input->standalone >= 0 ? @(_parser->input->standalone == 1) : nil;
}

#pragma mark Errors

- (void)stopWithError:(NSError *)error {
    if (_isStopped) return;
    [self notePosition];
    _isStopped = YES;
    _error = error;
}

- (void)stopWithCode:(NSInteger)code message:(NSString *)message {
    if (!_isStopped) [self stopWithError:xml_error(code, message, self.line, self.column)];
}

// Lesser errors, such as an undeclared prefix, leave the document well-formed.
static void on_error(void *context, xmlError *error) {
    _NSXMLReader *self = xml_reader(context);
    if (self->_isStopped) return;
    if (error->domain == XML_FROM_I18N || error->code == XML_IO_ENCODER)
        [self stopWithCode:NSXMLParserInvalidEncodingError message:@"The text is not valid in its encoding"];
    else if (error->level != XML_ERR_FATAL ||
             (self->_repairs && error->code != XML_ERR_ENTITY_LOOP && error->code != XML_ERR_NO_MEMORY))
        return;
    else if (error->code == XML_ERR_DOCUMENT_END && (self->_depth || !self->_hasRoot))
        [self stopWithCode:error->code message:@"The document ends too early"];
    else if (error->code == XML_ERR_DOCUMENT_EMPTY)
        [self stopWithCode:error->code message:@"The document does not start with '<'"];
    else
        [self stopWithCode:error->code message:xml_message(error)];
}

void xml_call_out(_NSXMLReader *reader, void(NS_NOESCAPE ^ block)(void)) {
    if (reader->_isStopped) return;
    // After its first error, libxml2 would drop every reference, even "&amp;".
    if (reader->_repairs) reader->_parser->wellFormed = 1;
    xml_errors_swap(&reader->_errors);
    @try {
        block();
    } @catch (id exception) {
        reader->_exception = exception;
        [reader stopWithError:nil];
    } @finally {
        xml_errors_swap(&reader->_errors);
    }
}

#pragma mark Reading

// The block makes the parser and runs it.
- (BOOL)run:(void(NS_NOESCAPE ^)(xmlSAXHandler *callbacks))block {
    xmlSAXHandler callbacks = {.initialized = XML_SAX2_MAGIC};
    xml_add_content_callbacks(&callbacks);
    xml_add_declaration_callbacks(&callbacks);
    xml_add_entity_callbacks(&callbacks);
    xml_errors_begin(&_errors, on_error, (__bridge void *)self);
    @try {
        block(&callbacks);
        [self notePosition];
    } @finally {
        // libxml2 makes a document of its own for the entities that it has seen.
        if (_parser) xmlFreeDoc(_parser->myDoc);
        xmlFreeParserCtxt(_parser);
        xmlFreeDoc(_entityStore);
        _parser = NULL;
        _handler = nil;
        xml_errors_end(&_errors);
    }
    id exception = _exception;
    _exception = nil;
    if (exception) @throw exception;
    return !_isStopped;
}

- (void)useParser:(xmlParserCtxt *)parser callbacks:(const xmlSAXHandler *)callbacks options:(int)options {
    if (!parser) [NSException raise:NSMallocException format:@"Cannot make an XML parser"];
    _parser = parser;
    xml_set_options(parser, options | (_ignoresDeclaredEncoding ? XML_PARSE_IGNORE_ENC : 0));
    *parser->sax = *callbacks;
    parser->userData = (__bridge void *)self;
}

- (void)push:(const uint8_t *)bytes count:(NSUInteger)count isLast:(BOOL)isLast {
    _bytesRead += count;
    xmlParseChunk(_parser, (const char *)bytes, (int)count, isLast);
    if (!_parser->wellFormed || _parser->disableSAX)
        [self stopWithCode:NSXMLParserInternalError message:@"The document cannot be parsed"];
}

// libxml2 searches all of an unfinished tag or comment again after each chunk. So that a long one takes
// linear time, a chunk is at least as large as the text that is waiting, if that is much.
- (NSUInteger)leastChunkSize {
    NSUInteger waiting = _parser->input->end - _parser->input->cur;
    return waiting < CHUNK_SIZE ? 1 : MIN(waiting, (NSUInteger)MAX_CHUNK_SIZE);
}

// Whether the last whole character may be a carriage return. A chunk must not end there, because libxml2
// would take a CR LF in UTF-16 for two line ends.
static BOOL ends_in_return(const uint8_t *bytes, NSUInteger count) {
    size_t length = MIN(count, 3UL);
    const uint8_t *end = bytes + count - length;
    return bytes[count - 1] == '\r' || (memchr(end, '\r', length) && memchr(end, 0, length));
}

- (void)pushAllFrom:(NS_NOESCAPE byte_source)source {
    NS_VALID_UNTIL_END_OF_SCOPE NSMutableData *chunk = [NSMutableData new];
    for (BOOL isAtEnd = NO; !isAtEnd && !_isStopped;) {
        NSUInteger least = self.leastChunkSize, count = 0;
        while (!isAtEnd &&
               (count < least || (ends_in_return(chunk.bytes, count) && count < MAX_CHUNK_SIZE))) {
            if (chunk.length < count + CHUNK_SIZE) chunk.length = count + CHUNK_SIZE;
            NSInteger added = source((uint8_t *)chunk.mutableBytes + count, CHUNK_SIZE);
            if (added < 0) return;
            count += added;
            isAtEnd = added == 0;
        }
        if (count) [self push:chunk.bytes count:count isLast:NO];
    }
    if (!_bytesRead) [self stopWithCode:NSXMLParserEmptyDocumentError message:@"The document is empty"];
    if (!_isStopped) [self push:NULL count:0 isLast:YES];
}

- (BOOL)readFrom:(NS_NOESCAPE byte_source)source {
    return [self run:^(xmlSAXHandler *callbacks) {
        [self useParser:xmlCreatePushParserCtxt(NULL, NULL, NULL, 0, NULL) callbacks:callbacks
                options:parser_options];
        [self pushAllFrom:source];
    }];
}

- (BOOL)readData:(NSData *)data {
    __block NSUInteger offset = 0;
    return [self readFrom:^NSInteger(uint8_t *buffer, NSUInteger capacity) {
        NSUInteger count = MIN(capacity, data.length - offset);
        [data getBytes:buffer range:NSMakeRange(offset, count)];
        offset += count;
        return count;
    }];
}

- (BOOL)readStream:(NSInputStream *)stream {
    return [self readFrom:^NSInteger(uint8_t *buffer, NSUInteger capacity) {
        __block NSInteger count = -1;
        xml_call_out(self, ^{
            @autoreleasepool {
                count = [stream read:buffer maxLength:capacity];
                if (count >= 0) return;
                [self stopWithError:stream.streamError
                                        ?: xml_error(NSXMLParserInternalError, @"The stream cannot be read",
                                                     0, 0)];
            }
        });
        return count;
    }];
}

- (BOOL)readDTD:(NSData *)data {
    _givenSubset = data;
    return [self readData:[@"<!DOCTYPE a SYSTEM ''><a/>" dataUsingEncoding:NSUTF8StringEncoding]];
}

// libxml2 repairs only a text that it is given whole.
- (BOOL)prepareToRepair:(NSData *)data {
    _repairs = _knowsHTMLEntities = YES;
    _bytesRead = data.length;
    if (!data.length) [self stopWithCode:NSXMLParserEmptyDocumentError message:@"The document is empty"];
    if (data.length > INT_MAX)
        [self stopWithCode:NSXMLParserOutOfMemoryError message:@"A document of 2 GiB is too large to tidy"];
    return !_isStopped;
}

// libxml2 would drop an ampersand that starts no reference, and the word after it. Latin-1 leaves every
// other byte as it is.
static NSData *with_ampersands_escaped(NSData *data) {
    if (memchr(data.bytes, 0, data.length)) return data;  // It is UTF-16.
    NSString *text = [[NSString alloc] initWithData:data encoding:NSISOLatin1StringEncoding];
    NSString *pattern = @"(?s)<!\\[CDATA\\[.*?(?:]]>|\\z)|<!--.*?(?:-->|\\z)|(&)(?!#?[-.:\\w\\x80-\\xFF]++;)";
    NSRegularExpression *search = [NSRegularExpression regularExpressionWithPattern:pattern options:0
                                                                              error:NULL];
    NSMutableData *escaped = [NSMutableData new];
    NSUInteger done = 0;
    for (NSTextCheckingResult *match in [search matchesInString:text options:0
                                                          range:NSMakeRange(0, text.length)]) {
        if ([match rangeAtIndex:1].location == NSNotFound) continue;
        [escaped appendBytes:(const char *)data.bytes + done length:NSMaxRange(match.range) - done];
        [escaped appendBytes:"amp;" length:4];
        done = NSMaxRange(match.range);
    }
    [escaped appendBytes:(const char *)data.bytes + done length:data.length - done];
    return escaped;
}

- (BOOL)readMalformedData:(NSData *)data {
    NS_VALID_UNTIL_END_OF_SCOPE NSData *escaped = data.length ? with_ampersands_escaped(data) : data;
    return [self prepareToRepair:escaped] && [self run:^(xmlSAXHandler *callbacks) {
               [self useParser:xmlCreateMemoryParserCtxt(escaped.bytes, (int)escaped.length)
                     callbacks:callbacks
                       options:parser_options | XML_PARSE_RECOVER];
               xmlParseDocument(self->_parser);
           }];
}

- (BOOL)readHTML:(NSData *)data {
    if (![self prepareToRepair:data]) return NO;
    // Without a name of an encoding, libxml2 looks for a <meta> element, and otherwise reads Latin-1.
    BOOL isUTF8 = xml_string_with_length(data.bytes, data.length) != nil;
    return [self run:^(xmlSAXHandler *callbacks) {
        xml_add_html_callbacks(callbacks);
        [self useParser:htmlNewParserCtxt() callbacks:callbacks options:0];
        int options = HTML_PARSE_NONET | XML_PARSE_HUGE | (isUTF8 ? HTML_PARSE_IGNORE_ENC : 0);
        xmlFreeDoc(htmlCtxtReadMemory(self->_parser, data.bytes, (int)data.length, NULL,
                                      isUTF8 ? "UTF-8" : NULL, options));
    }];
}

@end
