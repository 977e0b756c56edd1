// An element of an XML tree. Adding a node that has a parent, or is of the wrong kind, raises an exception.
#pragma once
#include <Foundation/NSXMLNode.h>

@class NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_CLASS_EXPORT
@interface NSXMLElement : NSXMLNode
- (instancetype)initWithName:(NSString *)name;
// The URI is not written unless a namespace declares it.
- (instancetype)initWithName:(NSString *)name URI:(nullable NSString *)URI;
- (instancetype)initWithName:(NSString *)name stringValue:(nullable NSString *)string;
- (nullable instancetype)initWithXMLString:(NSString *)string error:(NSError **)error;

// These search the children only. A declared prefix stands for its URI.
- (NSArray<NSXMLElement *> *)elementsForName:(NSString *)name;
- (NSArray<NSXMLElement *> *)elementsForLocalName:(NSString *)localName URI:(nullable NSString *)URI;

@property(nullable, copy) NSArray<NSXMLNode *> *attributes;
// Replaces any attribute of the same name.
- (void)addAttribute:(NSXMLNode *)attribute;
- (void)removeAttributeForName:(NSString *)name;
- (void)setAttributesWithDictionary:(NSDictionary<NSString *, NSString *> *)attributes;
- (void)setAttributesAsDictionary:(NSDictionary *)attributes;
- (nullable NSXMLNode *)attributeForName:(NSString *)name;
- (nullable NSXMLNode *)attributeForLocalName:(NSString *)localName URI:(nullable NSString *)URI;

// The namespaces that this element declares.
@property(nullable, copy) NSArray<NSXMLNode *> *namespaces;
// Does nothing if the element already declares that prefix.
- (void)addNamespace:(NSXMLNode *)aNamespace;
- (void)removeNamespaceForPrefix:(NSString *)prefix;
- (nullable NSXMLNode *)namespaceForPrefix:(NSString *)prefix;
// These two also search the ancestors.
- (nullable NSXMLNode *)resolveNamespaceForName:(NSString *)name;
- (nullable NSString *)resolvePrefixForNamespaceURI:(NSString *)URI;

- (void)addChild:(NSXMLNode *)child;
- (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index;
- (void)insertChildren:(NSArray<NSXMLNode *> *)children atIndex:(NSUInteger)index;
- (void)removeChildAtIndex:(NSUInteger)index;
- (void)replaceChildAtIndex:(NSUInteger)index withNode:(NSXMLNode *)node;
- (void)setChildren:(nullable NSArray<NSXMLNode *> *)children;
- (void)normalizeAdjacentTextNodesPreservingCDATA:(BOOL)preservesCDATA;
@end

NS_ASSUME_NONNULL_END
