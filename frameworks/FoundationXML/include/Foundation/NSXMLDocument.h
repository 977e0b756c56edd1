// An XML document as a tree. Errors in its text are in NSXMLParserErrorDomain.
#pragma once
#include <Foundation/NSXMLNode.h>

@class NSData, NSURL, NSXMLDTD;

NS_ASSUME_NONNULL_BEGIN

// How a document is written.
typedef NS_ENUM(NSUInteger, NSXMLDocumentContentKind) {
    NSXMLDocumentXMLKind,
    NSXMLDocumentXHTMLKind,  // Elements such as br are written as <br />.
    NSXMLDocumentHTMLKind,   // They are written as <br>, and there is no XML declaration.
    NSXMLDocumentTextKind,   // Only the text is written.
};

FOUNDATION_CLASS_EXPORT
@interface NSXMLDocument : NSXMLNode
// If NSXMLDocumentTidyXML had to repair the text, there is both a document and an error.
- (nullable instancetype)initWithData:(NSData *)data
                              options:(NSXMLNodeOptions)options
                                error:(NSError **)error;
- (nullable instancetype)initWithXMLString:(NSString *)string
                                   options:(NSXMLNodeOptions)options
                                     error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)URL
                                       options:(NSXMLNodeOptions)options
                                         error:(NSError **)error;
- (instancetype)initWithRootElement:(nullable NSXMLElement *)element;

// A subclass overrides this to have its own subclasses of the node classes made when a document is read.
+ (Class)replacementClassForClass:(Class)cls;

// The XML declaration is written if any of these three was set or read.
@property(nullable, copy) NSString *version;
@property(nullable, copy) NSString *characterEncoding;
@property(getter=isStandalone) BOOL standalone;
@property NSXMLDocumentContentKind documentContentKind;
@property(nullable, copy) NSString *MIMEType;
@property(nullable, retain) NSXMLDTD *DTD;

- (nullable NSXMLElement *)rootElement;
// Replaces all the children, including comments and processing instructions.
- (void)setRootElement:(NSXMLElement *)element;
- (void)addChild:(NSXMLNode *)child;
- (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index;
- (void)insertChildren:(NSArray<NSXMLNode *> *)children atIndex:(NSUInteger)index;
- (void)removeChildAtIndex:(NSUInteger)index;
- (void)replaceChildAtIndex:(NSUInteger)index withNode:(NSXMLNode *)node;
- (void)setChildren:(nullable NSArray<NSXMLNode *> *)children;

// The data is in the document's character encoding, or in UTF-8 if it has none.
@property(readonly, copy) NSData *XMLData;
- (NSData *)XMLDataWithOptions:(NSXMLNodeOptions)options;

// Checks the document against its DTD. This loads nothing.
- (BOOL)validateAndReturnError:(NSError **)error;
@end

NS_ASSUME_NONNULL_END
