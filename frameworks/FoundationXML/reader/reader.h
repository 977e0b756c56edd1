// The reader turns XML or HTML into events, for NSXMLParser and for building trees. It holds all the limits,
// and decides what may be loaded. A reader is used once.
#pragma once
#include "base/libxml.h"

// A start tag or an end tag. The reader uses the same object for the next tag.
@interface _NSXMLTag : NSObject {
  @package
    NSString *_name, *_localName, *_URI;
    // The rest is for a start tag. Here an empty string stands for no prefix or no URI.
    NSMutableArray<NSString *> *_prefixes, *_namespaceURIs;
    NSMutableArray<NSString *> *_attributeNames, *_attributeValues, *_attributeURIs;
    BOOL _isCompact;  // Whether it is like <a/>.
}
@end

// A declaration in a DTD.
@interface _NSXMLDeclaration : NSObject {
  @package
    NSXMLNodeKind _kind;
    NSXMLDTDNodeKind _DTDKind;
    NSString *_name;
    NSString *_value;  // An entity's text, an attribute's default value, or an element's content model.
    NSString *_publicID, *_systemID, *_notationName;
    // For an attribute: its element, the names that it may have as in "(a|b)", and a word such as #REQUIRED.
    NSString *_elementName, *_choices, *_presence;
    // What the reader keeps about an entity while it reads.
    NSURL *_URL;
    BOOL _wasRequested;
    xmlEntity *_stored;
}
@end

// An attribute's type as a DTD spells it.
NSString *xml_attribute_type(NSXMLDTDNodeKind kind, NSString *choices);

// The handler may raise an exception or stop the reader. It gets no event after that, or after an error.
@protocol _NSXMLHandler <NSObject>
- (void)readDocumentStart;
- (void)readDocumentType:(NSString *)name publicID:(NSString *)publicID systemID:(NSString *)systemID;
- (void)readDeclaration:(_NSXMLDeclaration *)declaration;
- (void)readStartTag:(_NSXMLTag *)tag;
- (void)readEndTag:(_NSXMLTag *)tag;
- (void)readText:(NSString *)text;
- (void)readCDATA:(NSString *)text;
- (void)readComment:(NSString *)text;
- (void)readInstruction:(NSString *)target data:(NSString *)data;
@optional
// A reference such as "&name;" or "%name;" to an entity that was not loaded.
- (void)readSkippedReference:(NSString *)reference;
- (NSData *)dataForEntity:(NSString *)name systemID:(NSString *)systemID;
@end

enum xml_subset { XML_NO_SUBSET, XML_INTERNAL_SUBSET, XML_EXTERNAL_SUBSET };

@interface _NSXMLReader : NSObject
- (instancetype)initWithHandler:(id<_NSXMLHandler>)handler;

// The document's own location, and what it may load.
@property(nonatomic) NSURL *URL;
@property(nonatomic) NSXMLParserExternalEntityResolvingPolicy policy;
@property(nonatomic) NSSet<NSURL *> *allowedURLs;
// Whether the data is UTF-8, whatever it declares.
@property(nonatomic) BOOL ignoresDeclaredEncoding;

// Each of these returns whether it succeeded, or raises the handler's exception.
- (BOOL)readData:(NSData *)data;
- (BOOL)readStream:(NSInputStream *)stream;
- (BOOL)readDTD:(NSData *)data;
// These two repair what is malformed, but still keep the limits.
- (BOOL)readMalformedData:(NSData *)data;
- (BOOL)readHTML:(NSData *)data;

// Only the first error counts.
- (void)stopWithCode:(NSInteger)code message:(NSString *)message;
@property(nonatomic, readonly) NSError *error;

@property(nonatomic, readonly) NSInteger line, column;
@property(nonatomic, readonly) enum xml_subset subset;
@property(nonatomic, readonly) BOOL didLoadExternalSubset;
// What the XML declaration says, during readDocumentStart. Each is nil if it does not say.
@property(nonatomic, readonly) NSString *version, *encoding;
@property(nonatomic, readonly) NSNumber *standalone;
@end
