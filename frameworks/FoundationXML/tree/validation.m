// libxml2 validates a text that we write for it. That text has all the declarations in its internal subset,
// and no parsed entity, so there is nothing to load or to expand.
#include "tree/validation.h"
#include <libxml/valid.h>

enum { MAX_LISTED_FAULTS = 20 };

static NSString *text_for(NSXMLDocument *document) {
    NSXMLDTD *DTD = [NSXMLDTD new];
    DTD.name = document.DTD.name ?: document.rootElement.name;
    for (NSXMLDTDNode *node in xml_declarations(document.DTD))
        if (node.kind > NSXMLEntityDeclarationKind ||
            (node.kind == NSXMLEntityDeclarationKind && node.notationName))
            xml_append(DTD, [node copy]);
    return [DTD.XMLString stringByAppendingString:document.rootElement.XMLString ?: @""];
}

static NSUInteger depth_of(NSXMLDocument *document) {
    __block NSUInteger depth = 0, deepest = 0;
    xml_walk(
        document,
        ^BOOL(NSXMLNode *node) {
            depth += node->_kind == NSXMLElementKind;
            deepest = MAX(deepest, depth);
            return YES;
        },
        ^(NSXMLNode *node) {
            depth -= node->_kind == NSXMLElementKind;
        });
    return deepest;
}

static BOOL is_valid(NSData *text, NSMutableArray<NSError *> *errors) {
    struct xml_error_scope scope;
    xml_errors_begin(&scope, xml_collect_error, (__bridge void *)errors);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    xml_set_options(parser, 0);
    xmlDoc *document = xmlCtxtReadMemory(parser, text.bytes, (int)text.length, NULL, "UTF-8",
                                         XML_PARSE_NONET | XML_PARSE_HUGE);
    xmlValidCtxt *validator = xmlNewValidCtxt();
    BOOL isValid = document && xmlValidateDocument(validator, document);
    xmlFreeValidCtxt(validator);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    xml_errors_end(&scope);
    return isValid;
}

NSError *xml_validate(NSXMLDocument *document) {
    NSXMLDTD *DTD = document.DTD;
    if (!DTD)
        return xml_error(NSXMLParserNoDTDError, @"The document has no DTD to be validated against", 0, 0);
    if (depth_of(document) > XML_MAX_DEPTH)
        return xml_error(NSXMLParserInternalError,
                         [NSString stringWithFormat:@"Elements are nested more than %d deep", XML_MAX_DEPTH],
                         0, 0);
    NSData *text = [text_for(document) dataUsingEncoding:NSUTF8StringEncoding];
    if (text.length > INT_MAX)
        return xml_error(NSXMLParserOutOfMemoryError, @"A document of 2 GiB is too large to validate", 0, 0);
    NSMutableArray<NSError *> *errors = [NSMutableArray new];
    if (is_valid(text, errors)) return nil;
    if (DTD.systemID && !DTD->_externalDeclarations && !DTD.childCount)
        return xml_error(
            NSXMLParserNoDTDError,
            [NSString
                stringWithFormat:
                    @"The DTD %@ was not loaded. The option NSXMLNodeLoadExternalEntitiesSameOriginOnly or "
                    @"NSXMLNodeLoadExternalEntitiesAlways allows that",
                    DTD.systemID],
            0, 0);
    NSArray *faults =
        [errors subarrayWithRange:NSMakeRange(0, MIN(errors.count, (NSUInteger)MAX_LISTED_FAULTS))];
    return xml_error(errors.firstObject.code ?: NSXMLParserInternalError,
                     [[faults valueForKey:@"localizedDescription"] componentsJoinedByString:@"\n"], 0, 0);
}
