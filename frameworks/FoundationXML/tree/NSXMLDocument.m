#include "reader/loading.h"
#include "tree/building.h"
#include "tree/validation.h"
#include "tree/writing.h"

@implementation NSXMLDocument

- (instancetype)init {
    return [self initWithKind:NSXMLDocumentKind];
}

- (instancetype)initWithRootElement:(NSXMLElement *)element {
    if ((self = [self initWithKind:NSXMLDocumentKind options:0])) [self setRootElement:element];
    return self;
}

static id read_document(NSXMLDocument *self, struct xml_source source, NSXMLNodeOptions options,
                        NSError **error) {
    if (!self || !xml_build_document(self, source, options, error)) return nil;
    return !(options & NSXMLDocumentValidate) || [self validateAndReturnError:error] ? self : nil;
}

- (instancetype)initWithData:(NSData *)data options:(NSXMLNodeOptions)options error:(NSError **)error {
    self = [self initWithKind:NSXMLDocumentKind options:0];
    return read_document(self, (struct xml_source){.data = data}, options, error);
}

- (instancetype)initWithXMLString:(NSString *)string
                          options:(NSXMLNodeOptions)options
                            error:(NSError **)error {
    if (!string) [NSException raise:NSInvalidArgumentException format:@"*** %s: nil argument", __func__];
    self = [self initWithKind:NSXMLDocumentKind options:0];
    NSData *data = [string dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES];
    self = read_document(self, (struct xml_source){.data = data, .is_utf8 = YES}, options, error);
    self.characterEncoding = xml_declared_encoding(string);
    return self;
}

- (instancetype)initWithContentsOfURL:(NSURL *)URL options:(NSXMLNodeOptions)options error:(NSError **)error {
    self = [self initWithKind:NSXMLDocumentKind options:0];
    NSData *data = [NSData dataWithContentsOfURL:URL options:0 error:error];
    self.URI = URL.absoluteString;
    return data ? read_document(self, (struct xml_source){.data = data, .URL = URL}, options, error) : nil;
}

+ (Class)replacementClassForClass:(Class)cls {
    return cls;
}

- (void)_copyStateFrom:(NSXMLDocument *)document {
    [super _copyStateFrom:document];
    _version = document.version;
    _characterEncoding = document.characterEncoding;
    _declaredStandalone = document->_declaredStandalone;
    _documentContentKind = document.documentContentKind;
    _MIMEType = document.MIMEType;
    _DTD = [document.DTD copy];
}

- (BOOL)_hasStateOf:(NSXMLDocument *)document {
    return xml_equal(_DTD, document.DTD);
}

- (BOOL)isStandalone {
    return _declaredStandalone.boolValue;
}

- (void)setStandalone:(BOOL)standalone {
    _declaredStandalone = @(standalone);
}

XML_CHILD_METHODS

- (NSXMLElement *)rootElement {
    for (NSXMLNode *child in xml_nodes(_children))
        if (child->_kind == NSXMLElementKind) return (NSXMLElement *)child;
    return nil;
}

- (void)setRootElement:(NSXMLElement *)element {
    xml_set_children(self, element ? @[ element ] : nil);
}

- (NSData *)XMLData {
    return [self XMLDataWithOptions:0];
}

- (NSData *)XMLDataWithOptions:(NSXMLNodeOptions)options {
    return xml_write_data(self, options);
}

- (BOOL)validateAndReturnError:(NSError **)error {
    NSError *failure = xml_validate(self);
    if (error) *error = failure;
    return !failure;
}

@end
