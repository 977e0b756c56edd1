// Writes the declarations of a DTD.
#include "tree/escaping.h"
#include "tree/writing.h"

// It is empty or starts with a space. Only a notation may have a public identifier alone.
static NSString *external_id(NSString *publicID, NSString *systemID, BOOL isNotation) {
    if (!publicID) return systemID ? [@" SYSTEM " stringByAppendingString:xml_system_literal(systemID)] : @"";
    if (!systemID && isNotation) return [@" PUBLIC " stringByAppendingString:xml_public_literal(publicID)];
    return [NSString
        stringWithFormat:@" PUBLIC %@ %@", xml_public_literal(publicID), xml_system_literal(systemID)];
}

NSString *xml_write_document_type(NSXMLDTD *DTD, NSString *defaultName) {
    return [NSString stringWithFormat:@"<!DOCTYPE %@%@", xml_safe_name(DTD.name ?: defaultName),
                                      external_id(DTD.publicID, DTD.systemID, NO)];
}

static NSString *write_entity(NSXMLDTDNode *node) {
    NSMutableString *text = [NSMutableString
        stringWithFormat:@"<!ENTITY %s%@", node.DTDKind == NSXMLEntityParameterKind ? "% " : "",
                         xml_safe_name(node.name)];
    if (node.isExternal)
        [text appendString:external_id(node.publicID, node.systemID, NO)];
    else
        [text appendFormat:@" %@", xml_entity_literal(node.stringValue)];
    if (node.isExternal && node.notationName)
        [text appendFormat:@" NDATA %@", xml_safe_name(node.notationName)];
    return [text stringByAppendingString:@">"];
}

static NSString *write_attribute(NSXMLDTDNode *node) {
    NSMutableString *text = [NSMutableString
        stringWithFormat:@"<!ATTLIST %@ %@ %@", xml_safe_name(node->_elementName), xml_safe_name(node.name),
                         xml_attribute_type(node.DTDKind, node->_choices)];
    BOOL isRequired = [node->_presence isEqual:@"#REQUIRED"];
    if (!node.stringValue) return [text stringByAppendingString:isRequired ? @" #REQUIRED>" : @" #IMPLIED>"];
    [text appendString:node->_presence && !isRequired ? @" #FIXED \"" : @" \""];
    xml_add_escaped(text, node.stringValue, '"', NO);
    return [text stringByAppendingString:@"\">"];
}

static NSString *write_element(NSXMLDTDNode *node) {
    NSString *model = xml_replace(node.stringValue ?: @"ANY", @"[<>\"'%]", @"_");
    if (node.DTDKind == NSXMLElementDeclarationEmptyKind) model = @"EMPTY";
    if (node.DTDKind == NSXMLElementDeclarationAnyKind) model = @"ANY";
    return [NSString stringWithFormat:@"<!ELEMENT %@ %@>", xml_safe_name(node.name), model];
}

NSString *xml_write_declaration(NSXMLDTDNode *node) {
    switch (node.kind) {
    case NSXMLEntityDeclarationKind: return write_entity(node);
    case NSXMLAttributeDeclarationKind: return write_attribute(node);
    case NSXMLElementDeclarationKind: return write_element(node);
    default:
        return [NSString stringWithFormat:@"<!NOTATION %@%@>", xml_safe_name(node.name),
                                          external_id(node.publicID, node.systemID, YES)];
    }
}
