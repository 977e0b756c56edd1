// One declaration in a DTD. Its string value is an entity's text, an attribute's default value, or an
// element's content model.
#pragma once
#include <Foundation/NSXMLNode.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSXMLDTDNodeKind) {
    NSXMLEntityGeneralKind = 1,
    NSXMLEntityParsedKind,  // An external general entity.
    NSXMLEntityUnparsedKind,
    NSXMLEntityParameterKind,
    NSXMLEntityPredefined,

    NSXMLAttributeCDATAKind,
    NSXMLAttributeIDKind,
    NSXMLAttributeIDRefKind,
    NSXMLAttributeIDRefsKind,
    NSXMLAttributeEntityKind,
    NSXMLAttributeEntitiesKind,
    NSXMLAttributeNMTokenKind,
    NSXMLAttributeNMTokensKind,
    NSXMLAttributeEnumerationKind,
    NSXMLAttributeNotationKind,

    NSXMLElementDeclarationUndefinedKind,
    NSXMLElementDeclarationEmptyKind,
    NSXMLElementDeclarationAnyKind,
    NSXMLElementDeclarationMixedKind,
    NSXMLElementDeclarationElementKind,
};

FOUNDATION_CLASS_EXPORT
@interface NSXMLDTDNode : NSXMLNode
// Returns nil unless the string is one declaration.
- (nullable instancetype)initWithXMLString:(NSString *)string;

@property NSXMLDTDNodeKind DTDKind;
// Whether it has a system identifier.
@property(readonly, getter=isExternal) BOOL external;
@property(nullable, copy) NSString *publicID;
@property(nullable, copy) NSString *systemID;
@property(nullable, copy) NSString *notationName;
@end

NS_ASSUME_NONNULL_END
