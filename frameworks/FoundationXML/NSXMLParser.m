// Passes the reader's events on to the delegate.
#include "reader/reader.h"

@interface NSXMLParser ()
@property(nullable, copy) NSError *parserError;
@property(nullable, copy) NSString *publicID, *systemID;
@end

// The handler is an object of its own, so that its methods cannot collide with those of a subclass of
// NSXMLParser, which often is its own delegate.
@interface _NSXMLParserHandler : NSObject <_NSXMLHandler>
@end

// The delegate if it has this method, and otherwise nil. It may change between any two events.
static id<NSXMLParserDelegate> delegate_for(NSXMLParser *parser, SEL selector) NS_RETURNS_RETAINED {
    id delegate = parser.delegate;
    return [delegate respondsToSelector:selector] ? delegate : nil;
}

// One event may lead to several messages, and the delegate may abort the parse in any of them.
#define DELEGATE(name) (_parser.parserError ? nil : delegate_for(_parser, @selector(name)))

@implementation _NSXMLParserHandler {
    __unsafe_unretained NSXMLParser *_parser;
    NSMutableArray<NSString *> *_openNames;
    NSMutableArray<NSArray<NSString *> *> *_openPrefixes;  // Those that were reported for each open element.
    NSMutableSet<NSString *> *_namesWithoutText;           // The elements in which the DTD allows no text.
}

- (instancetype)initWithParser:(NSXMLParser *)parser {
    if (!(self = [super init])) return nil;
    _parser = parser;
    _openNames = [NSMutableArray new];
    _openPrefixes = [NSMutableArray new];
    _namesWithoutText = [NSMutableSet new];
    return self;
}

- (void)readDocumentStart {
    [DELEGATE(parserDidStartDocument:) parserDidStartDocument:_parser];
}

- (void)readDocumentType:(NSString *)name publicID:(NSString *)publicID systemID:(NSString *)systemID {
    _parser.publicID = publicID;
    _parser.systemID = systemID;
}

- (void)readEntity:(_NSXMLDeclaration *)entity {
    if (entity->_notationName)
        [DELEGATE(parser:foundUnparsedEntityDeclarationWithName:publicID:systemID:notationName:)
                                            parser:_parser
            foundUnparsedEntityDeclarationWithName:entity->_name
                                          publicID:entity->_publicID
                                          systemID:entity->_systemID
                                      notationName:entity->_notationName];
    else if (entity->_systemID)
        [DELEGATE(parser:foundExternalEntityDeclarationWithName:publicID:systemID:) parser:_parser
                                                    foundExternalEntityDeclarationWithName:entity->_name
                                                                                  publicID:entity->_publicID
                                                                                  systemID:entity->_systemID];
    else
        [DELEGATE(parser:foundInternalEntityDeclarationWithName:value:) parser:_parser
                                        foundInternalEntityDeclarationWithName:entity->_name
                                                                         value:entity->_value];
}

- (void)readDeclaration:(_NSXMLDeclaration *)declaration {
    NSString *name = declaration->_name;
    if (declaration->_DTDKind == NSXMLElementDeclarationElementKind) [_namesWithoutText addObject:name];
    if (declaration->_kind == NSXMLElementDeclarationKind)
        [DELEGATE(parser:foundElementDeclarationWithName:model:) parser:_parser
                                        foundElementDeclarationWithName:name
                                                                  model:declaration->_value];
    else if (declaration->_kind == NSXMLAttributeDeclarationKind)
        [DELEGATE(parser:foundAttributeDeclarationWithName:forElement:type:defaultValue:)
                                       parser:_parser
            foundAttributeDeclarationWithName:name
                                   forElement:declaration->_elementName
                                         type:xml_attribute_type(declaration->_DTDKind, declaration->_choices)
                                 defaultValue:declaration->_value];
    else if (declaration->_kind == NSXMLNotationDeclarationKind)
        [DELEGATE(parser:foundNotationDeclarationWithName:publicID:systemID:) parser:_parser
                                                    foundNotationDeclarationWithName:name
                                                                            publicID:declaration->_publicID
                                                                            systemID:declaration->_systemID];
    else
        [self readEntity:declaration];
}

static NSDictionary *attributes_of(_NSXMLTag *tag, BOOL includesNamespaces) NS_RETURNS_RETAINED {
    NSMutableDictionary *attributes = [NSMutableDictionary new];
    for (NSUInteger i = 0; includesNamespaces && i < tag->_prefixes.count; i++) {
        NSString *prefix = tag->_prefixes[i];
        attributes[prefix.length ? [[NSString alloc] initWithFormat:@"xmlns:%@", prefix] : @"xmlns"] =
            tag->_namespaceURIs[i];
    }
    for (NSUInteger i = 0; i < tag->_attributeNames.count; i++)
        attributes[tag->_attributeNames[i]] = tag->_attributeValues[i];
    return attributes;
}

- (void)readStartTag:(_NSXMLTag *)tag {
    NSArray<NSString *> *prefixes =
        _parser.shouldReportNamespacePrefixes ? [tag->_prefixes copy] : [NSArray new];
    [_openPrefixes addObject:prefixes];
    [_openNames addObject:tag->_name];
    for (NSUInteger i = 0; i < prefixes.count; i++)
        [DELEGATE(parser:didStartMappingPrefix:toURI:) parser:_parser didStartMappingPrefix:prefixes[i]
                                                        toURI:tag->_namespaceURIs[i]];
    BOOL processes = _parser.shouldProcessNamespaces;
    [DELEGATE(parser:didStartElement:namespaceURI:qualifiedName:attributes:)
                 parser:_parser
        didStartElement:processes ? tag->_localName : tag->_name
           namespaceURI:processes ? tag->_URI : nil
          qualifiedName:processes ? tag->_name : nil
             attributes:attributes_of(tag, !processes)];
}

- (void)readEndTag:(_NSXMLTag *)tag {
    BOOL processes = _parser.shouldProcessNamespaces;
    [DELEGATE(parser:didEndElement:namespaceURI:qualifiedName:)
               parser:_parser
        didEndElement:processes ? tag->_localName : tag->_name
         namespaceURI:processes ? tag->_URI : nil
        qualifiedName:processes ? tag->_name : nil];
    NSArray<NSString *> *prefixes = _openPrefixes.lastObject;
    for (NSUInteger i = prefixes.count; i--;)
        [DELEGATE(parser:didEndMappingPrefix:) parser:_parser didEndMappingPrefix:prefixes[i]];
    [_openPrefixes removeLastObject];
    [_openNames removeLastObject];
}

- (void)readText:(NSString *)text {
    BOOL isIgnorable = _namesWithoutText.count && [_namesWithoutText containsObject:_openNames.lastObject] &&
                       xml_is_blank(text);
    id<NSXMLParserDelegate> delegate = isIgnorable ? DELEGATE(parser:foundIgnorableWhitespace:) : nil;
    if (delegate)
        [delegate parser:_parser foundIgnorableWhitespace:text];
    else
        [DELEGATE(parser:foundCharacters:) parser:_parser foundCharacters:text];
}

- (void)readCDATA:(NSString *)text {
    id<NSXMLParserDelegate> delegate = DELEGATE(parser:foundCDATA:);
    if (!delegate) {
        [DELEGATE(parser:foundCharacters:) parser:_parser foundCharacters:text];
        return;
    }
    NSData *data;
    @autoreleasepool {
        data = [text dataUsingEncoding:NSUTF8StringEncoding];
    }
    [delegate parser:_parser foundCDATA:data];
}

- (void)readComment:(NSString *)text {
    [DELEGATE(parser:foundComment:) parser:_parser foundComment:text];
}

- (void)readInstruction:(NSString *)target data:(NSString *)data {
    [DELEGATE(parser:foundProcessingInstructionWithTarget:data:) parser:_parser
                                   foundProcessingInstructionWithTarget:target
                                                                   data:data];
}

- (NSData *)dataForEntity:(NSString *)name systemID:(NSString *)systemID {
    return [DELEGATE(parser:resolveExternalEntityName:systemID:) parser:_parser resolveExternalEntityName:name
                                                               systemID:systemID];
}

@end

@implementation NSXMLParser {
    // One of these three is the input.
    NSData *_data;
    NSInputStream *_stream;
    NSURL *_URL;
    _NSXMLReader *_reader;  // That of the latest parse.
    BOOL _isParsing;
}

- (instancetype)initWithContentsOfURL:(NSURL *)URL {
    if ((self = [super init])) _URL = URL;
    return self;
}

- (instancetype)initWithData:(NSData *)data {
    if ((self = [super init])) _data = data;
    return self;
}

- (instancetype)initWithStream:(NSInputStream *)stream {
    if ((self = [super init])) _stream = stream;
    return self;
}

- (BOOL)shouldResolveExternalEntities {
    return self.externalEntityResolvingPolicy != NSXMLParserResolveExternalEntitiesNever;
}

- (void)setShouldResolveExternalEntities:(BOOL)resolves {
    if (resolves == self.shouldResolveExternalEntities) return;
    self.externalEntityResolvingPolicy =
        resolves ? NSXMLParserResolveExternalEntitiesAlways : NSXMLParserResolveExternalEntitiesNever;
}

- (NSInteger)lineNumber {
    return _reader.line;
}

- (NSInteger)columnNumber {
    return _reader.column;
}

static void read_stream(_NSXMLReader *reader, NSInputStream *stream) {
    BOOL opens = stream.streamStatus == NSStreamStatusNotOpen;
    if (opens) [stream open];
    @try {
        [reader readStream:stream];
    } @finally {
        if (opens) [stream close];
    }
}

// Returns the error, or nil.
static NSError *read_input(NSXMLParser *self) {
    NSInputStream *stream =
        self->_URL.isFileURL ? [NSInputStream inputStreamWithURL:self->_URL] : self->_stream;
    NSError *error;
    NSData *data = self->_URL && !stream ? [NSData dataWithContentsOfURL:self->_URL options:0 error:&error]
                                         : self->_data;
    if (error) return error;
    if (stream)
        read_stream(self->_reader, stream);
    else
        [self->_reader readData:data];
    return self->_reader.error;
}

- (BOOL)parse {
    if (_isParsing)
        [NSException raise:NSInternalInconsistencyException
                    format:@"NSXMLParser does not support reentrant parsing."];
    // The delegate may release the parser.
    NS_VALID_UNTIL_END_OF_SCOPE NSXMLParser *parser = self;
    _reader = [[_NSXMLReader alloc] initWithHandler:[[_NSXMLParserHandler alloc] initWithParser:parser]];
    _reader.URL = _URL;
    _reader.policy = self.externalEntityResolvingPolicy;
    _reader.allowedURLs = self.allowedExternalEntityURLs;
    self.parserError = nil;
    NSError *error;
    _isParsing = YES;
    @try {
        self.parserError = error = read_input(parser);
    } @finally {
        _isParsing = NO;
    }
    if (error)
        [delegate_for(parser, @selector(parser:parseErrorOccurred:)) parser:parser parseErrorOccurred:error];
    else
        [delegate_for(parser, @selector(parserDidEndDocument:)) parserDidEndDocument:parser];
    return !error;
}

- (void)abortParsing {
    if (!_isParsing) return;
    [_reader stopWithCode:NSXMLParserDelegateAbortedParseError message:@"The delegate aborted the parse"];
    self.parserError = _reader.error;
}

@end
