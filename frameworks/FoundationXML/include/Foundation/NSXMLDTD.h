// A document type definition. Its name is that of the root element.
#pragma once
#include <Foundation/NSXMLNode.h>

@class NSData, NSURL, NSXMLDTDNode;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_CLASS_EXPORT
@interface NSXMLDTD : NSXMLNode
// These read a file of declarations.
- (nullable instancetype)initWithData:(NSData *)data
                              options:(NSXMLNodeOptions)options
                                error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)URL
                                       options:(NSXMLNodeOptions)options
                                         error:(NSError **)error;

@property(nullable, copy) NSString *publicID;
@property(nullable, copy) NSString *systemID;

- (void)addChild:(NSXMLNode *)child;
- (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index;
- (void)insertChildren:(NSArray<NSXMLNode *> *)children atIndex:(NSUInteger)index;
- (void)removeChildAtIndex:(NSUInteger)index;
- (void)replaceChildAtIndex:(NSUInteger)index withNode:(NSXMLNode *)node;
- (void)setChildren:(nullable NSArray<NSXMLNode *> *)children;

// These search the children, and then the external subset if that was loaded.
- (nullable NSXMLDTDNode *)entityDeclarationForName:(NSString *)name;
- (nullable NSXMLDTDNode *)notationDeclarationForName:(NSString *)name;
- (nullable NSXMLDTDNode *)elementDeclarationForName:(NSString *)name;
- (nullable NSXMLDTDNode *)attributeDeclarationForName:(NSString *)name elementName:(NSString *)elementName;
// The names are lt, gt, amp, quot and apos.
+ (nullable NSXMLDTDNode *)predefinedEntityDeclarationForName:(NSString *)name;
@end

NS_ASSUME_NONNULL_END
