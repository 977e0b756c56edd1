// The callbacks for the declarations in a DTD.
#include "reader/callbacks.h"

@implementation _NSXMLDeclaration
@end

NSString *xml_attribute_type(NSXMLDTDNodeKind kind, NSString *choices) {
    switch (kind) {
    case NSXMLAttributeIDKind: return @"ID";
    case NSXMLAttributeIDRefKind: return @"IDREF";
    case NSXMLAttributeIDRefsKind: return @"IDREFS";
    case NSXMLAttributeEntityKind: return @"ENTITY";
    case NSXMLAttributeEntitiesKind: return @"ENTITIES";
    case NSXMLAttributeNMTokenKind: return @"NMTOKEN";
    case NSXMLAttributeNMTokensKind: return @"NMTOKENS";
    case NSXMLAttributeEnumerationKind: return choices ?: @"NMTOKEN";
    case NSXMLAttributeNotationKind:
        return choices ? [@"NOTATION " stringByAppendingString:choices] : @"NMTOKEN";
    default: return @"CDATA";
    }
}

static _NSXMLDeclaration *declaration_of(NSXMLNodeKind kind, NSXMLDTDNodeKind DTDKind, const xmlChar *name) {
    _NSXMLDeclaration *declaration = [_NSXMLDeclaration new];
    declaration->_kind = kind;
    declaration->_DTDKind = DTDKind;
    declaration->_name = xml_string(name) ?: @"";
    return declaration;
}

static void send_declaration(void *context, _NSXMLDeclaration *declaration) {
    // A text that is being repaired may have a declaration that lacks a part.
    if (!declaration->_name.length ||
        (declaration->_kind == NSXMLElementDeclarationKind && !declaration->_value.length))
        return;
    _NSXMLReader *reader = xml_reader(context);
    xml_call_out(reader, ^{
        [reader->_handler readDeclaration:declaration];
    });
}

static void on_document_type(void *context, const xmlChar *name, const xmlChar *public_id,
                             const xmlChar *system_id) {
    _NSXMLReader *reader = xml_reader(context);
    // The DTDs of XHTML declare HTML's entities, which libxml2 has built in.
    if ([xml_string(public_id) hasPrefix:@"-//W3C//DTD XHTML"]) reader->_knowsHTMLEntities = YES;
    xml_call_out(reader, ^{
        [reader->_handler readDocumentType:xml_string(name) publicID:xml_string(public_id)
                                  systemID:xml_string(system_id)];
    });
}

// libxml2 can write a content model only as part of a declaration.
static NSString *content_model(int type, xmlElementContent *content) {
    xmlBuffer *buffer = xmlBufferCreate();
    xmlDumpElementDecl(
        buffer,
        &(xmlElement){.type = XML_ELEMENT_DECL, .name = BAD_CAST "a", .etype = type, .content = content});
    size_t before = strlen("<!ELEMENT a "), after = strlen(">\n"), length = xmlBufferLength(buffer);
    NSString *model = length > before + after
                          ? xml_string_with_length(xmlBufferContent(buffer) + before, length - before - after)
                          : nil;
    xmlBufferFree(buffer);
    return [model stringByReplacingOccurrencesOfString:@" " withString:@""] ?: @"";
}

// The kinds of elements, and below those of attributes, are in the same order as libxml2's types.
static void on_element(void *context, const xmlChar *name, int type, xmlElementContent *content) {
    _NSXMLDeclaration *element =
        declaration_of(NSXMLElementDeclarationKind, NSXMLElementDeclarationUndefinedKind + type, name);
    element->_value = content_model(type, content);
    send_declaration(context, element);
}

static void on_attribute(void *context, const xmlChar *element, const xmlChar *name, int type, int presence,
                         const xmlChar *value, xmlEnumeration *choices) {
    _NSXMLDeclaration *attribute = declaration_of(NSXMLAttributeDeclarationKind,
                                                  NSXMLAttributeCDATAKind + type - XML_ATTRIBUTE_CDATA, name);
    attribute->_elementName = xml_string(element);
    attribute->_value = xml_string(value);
    if (presence == XML_ATTRIBUTE_REQUIRED) attribute->_presence = @"#REQUIRED";
    if (presence == XML_ATTRIBUTE_FIXED) attribute->_presence = @"#FIXED";
    NSMutableArray *names = [NSMutableArray new];
    for (xmlEnumeration *choice = choices; choice; choice = choice->next)
        [names addObject:xml_string(choice->name) ?: @""];
    if (choices)
        attribute->_choices = [NSString stringWithFormat:@"(%@)", [names componentsJoinedByString:@"|"]];
    xmlFreeEnumeration(choices);
    send_declaration(context, attribute);
}

static _NSXMLDeclaration *identified(_NSXMLDeclaration *declaration, const xmlChar *public_id,
                                     const xmlChar *system_id) {
    declaration->_publicID = xml_string(public_id);
    declaration->_systemID = xml_string(system_id);
    return declaration;
}

static void on_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *value) {
    NSXMLDTDNodeKind kind = type == XML_INTERNAL_GENERAL_ENTITY          ? NSXMLEntityGeneralKind
                            : type == XML_EXTERNAL_GENERAL_PARSED_ENTITY ? NSXMLEntityParsedKind
                                                                         : NSXMLEntityParameterKind;
    _NSXMLDeclaration *entity =
        identified(declaration_of(NSXMLEntityDeclarationKind, kind, name), public_id, system_id);
    entity->_value = xml_string(value);
    if (xml_declare_entity(xml_reader(context), entity)) send_declaration(context, entity);
}

static void on_unparsed_entity(void *context, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id, const xmlChar *notation) {
    _NSXMLDeclaration *entity = identified(
        declaration_of(NSXMLEntityDeclarationKind, NSXMLEntityUnparsedKind, name), public_id, system_id);
    entity->_notationName = xml_string(notation);
    if (xml_declare_entity(xml_reader(context), entity)) send_declaration(context, entity);
}

static void on_notation(void *context, const xmlChar *name, const xmlChar *public_id,
                        const xmlChar *system_id) {
    send_declaration(context,
                     identified(declaration_of(NSXMLNotationDeclarationKind, 0, name), public_id, system_id));
}

void xml_add_declaration_callbacks(xmlSAXHandler *callbacks) {
    callbacks->internalSubset = on_document_type;
    callbacks->elementDecl = on_element;
    callbacks->attributeDecl = on_attribute;
    callbacks->entityDecl = on_entity;
    callbacks->unparsedEntityDecl = on_unparsed_entity;
    callbacks->notationDecl = on_notation;
}
