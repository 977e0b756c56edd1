// A node of an XML tree. A parent keeps its children alive, but a child does not keep its parent.
#pragma once
#include <Foundation/NSObject.h>
#include <Foundation/NSXMLNodeOptions.h>

@class NSArray<ObjectType>, NSError, NSString, NSXMLDocument, NSXMLElement;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSXMLNodeKind) {
    NSXMLInvalidKind,
    NSXMLDocumentKind,
    NSXMLElementKind,
    NSXMLAttributeKind,
    NSXMLNamespaceKind,
    NSXMLProcessingInstructionKind,
    NSXMLCommentKind,
    NSXMLTextKind,
    NSXMLDTDKind,
    NSXMLEntityDeclarationKind,
    NSXMLAttributeDeclarationKind,
    NSXMLElementDeclarationKind,
    NSXMLNotationDeclarationKind,
};

FOUNDATION_CLASS_EXPORT
@interface NSXMLNode : NSObject <NSCopying>
// Sent to an NSXMLNode itself, these return an object of the subclass for that kind, if there is one.
- (instancetype)initWithKind:(NSXMLNodeKind)kind;
- (instancetype)initWithKind:(NSXMLNodeKind)kind options:(NSXMLNodeOptions)options;

+ (id)document;
+ (id)documentWithRootElement:(NSXMLElement *)element;
+ (id)elementWithName:(NSString *)name;
+ (id)elementWithName:(NSString *)name URI:(NSString *)URI;
+ (id)elementWithName:(NSString *)name stringValue:(NSString *)string;
+ (id)elementWithName:(NSString *)name
             children:(nullable NSArray<NSXMLNode *> *)children
           attributes:(nullable NSArray<NSXMLNode *> *)attributes;
+ (id)attributeWithName:(NSString *)name stringValue:(NSString *)string;
+ (id)attributeWithName:(NSString *)name URI:(NSString *)URI stringValue:(NSString *)string;
// The name is the prefix, which is empty for the default namespace, and the value is the URI.
+ (id)namespaceWithName:(NSString *)name stringValue:(NSString *)string;
+ (id)processingInstructionWithName:(NSString *)name stringValue:(NSString *)string;
+ (id)commentWithStringValue:(NSString *)string;
+ (id)textWithStringValue:(NSString *)string;
+ (nullable id)DTDNodeWithXMLString:(NSString *)string;

@property(readonly) NSXMLNodeKind kind;
@property(nullable, copy) NSString *name;
// The string value of an element or a document is all the text inside it. Setting an element's value
// replaces its children.
@property(nullable, copy) NSString *stringValue;
// As a string, data is base 64, a date is ISO 8601, and the items of an array have spaces between them.
@property(nullable, retain) id objectValue;
// Resolves character references, and references to entities that are predefined or in the document's DTD.
- (void)setStringValue:(NSString *)string resolvingEntities:(BOOL)resolves;

@property(readonly) NSUInteger index;
@property(readonly) NSUInteger level;
@property(nullable, readonly, retain) NSXMLDocument *rootDocument;
@property(nullable, readonly) NSXMLNode *parent;
@property(readonly) NSUInteger childCount;
// It is nil if there are none.
@property(nullable, readonly, copy) NSArray<NSXMLNode *> *children;
- (nullable NSXMLNode *)childAtIndex:(NSUInteger)index;
// Attributes and namespaces have no siblings, and no place in the order of the document.
@property(nullable, readonly) NSXMLNode *previousSibling;
@property(nullable, readonly) NSXMLNode *nextSibling;
@property(nullable, readonly) NSXMLNode *previousNode;
@property(nullable, readonly) NSXMLNode *nextNode;
- (void)detach;

@property(nullable, readonly, copy) NSString *localName;
@property(nullable, readonly, copy) NSString *prefix;
// Unless it was set or read, it comes from the namespace that is declared for the prefix.
@property(nullable, copy) NSString *URI;
+ (NSString *)localNameForName:(NSString *)name;
+ (nullable NSString *)prefixForName:(NSString *)name;
// The prefixes are xml, xs and xsi.
+ (nullable NSXMLNode *)predefinedNamespaceForPrefix:(NSString *)prefix;
@end

@interface NSXMLNode (Writing)
@property(readonly, copy) NSString *XMLString;
- (NSString *)XMLStringWithOptions:(NSXMLNodeOptions)options;
// Canonical XML 1.0.
- (NSString *)canonicalXMLStringPreservingComments:(BOOL)preservesComments;
@end

@interface NSXMLNode (XPath)
// A path that leads to this node.
@property(nullable, readonly, copy) NSString *XPath;
// Evaluates XPath 1.0. A name without a prefix also matches elements in a default namespace.
- (nullable NSArray<__kindof NSXMLNode *> *)nodesForXPath:(NSString *)path error:(NSError **)error;
@end

NS_ASSUME_NONNULL_END
