// The callbacks that find entities and the external subset, and the limit on what they may expand to.
#include "reader/callbacks.h"
#include "reader/loading.h"
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>

// A document may expand to the allowance plus this factor times its own size so far. Each expansion also
// counts as some bytes, since an empty entity takes time too. With these numbers a document that is nothing
// but references to short entities stays within the limit.
enum { EXPANSION_ALLOWANCE = 4 << 20, EXPANSION_FACTOR = 25, EXPANSION_OVERHEAD = 64 };

BOOL xml_count_expansion(_NSXMLReader *reader, size_t length) {
    reader->_bytesExpanded += length + EXPANSION_OVERHEAD;
    if (reader->_bytesExpanded > EXPANSION_ALLOWANCE + EXPANSION_FACTOR * reader->_bytesRead)
        [reader stopWithCode:NSXMLParserEntityRefLoopError
                     message:@"Entities or default attributes expand to too much text"];
    return !reader->_isStopped;
}

// A system identifier is relative to the file that contains it.
static NSURL *locate(_NSXMLReader *reader, NSString *systemID) {
    NSURL *base = reader.URL
                      ?: [NSURL fileURLWithPath:NSFileManager.defaultManager.currentDirectoryPath
                                    isDirectory:YES];
    for (int i = 0; i < reader->_parser->inputNr; i++) {
        const char *name = reader->_parser->inputTab[i]->filename;
        if (name) base = [NSURL URLWithString:@(name)];
    }
    NSMutableCharacterSet *allowed = [NSCharacterSet.URLQueryAllowedCharacterSet mutableCopy];
    [allowed addCharactersInString:@"%[]"];
    NSString *escaped = [systemID stringByAddingPercentEncodingWithAllowedCharacters:allowed];
    return [NSURL URLWithString:escaped relativeToURL:base].absoluteURL;
}

static NSString *key_for(NSString *name, BOOL isParameter) {
    return isParameter ? [@"%" stringByAppendingString:name] : name;
}

BOOL xml_declare_entity(_NSXMLReader *reader, _NSXMLDeclaration *entity) {
    NSString *key = key_for(entity->_name, entity->_DTDKind == NSXMLEntityParameterKind);
    if (reader->_entities[key]) return NO;
    reader->_entities[key] = entity;
    if (entity->_systemID && reader.policy != NSXMLParserResolveExternalEntitiesNever)
        entity->_URL = locate(reader, entity->_systemID);
    return YES;
}

static NSString *decoded(_NSXMLReader *reader, NSData *data, NSString *name) {
    if (!data) return nil;
    reader->_bytesRead += data.length;
    NSString *text = xml_decode_entity(data);
    if (!text)
        [reader
            stopWithCode:NSXMLParserInvalidEncodingError
                 message:[NSString stringWithFormat:@"The text of '%@' is not valid in its encoding", name]];
    return text;
}

// Asks the handler for an entity that has no text yet, and then loads it if that is allowed.
static void request(_NSXMLReader *reader, _NSXMLDeclaration *entity) {
    entity->_wasRequested = YES;
    xml_call_out(reader, ^{
        NSData *data;
        if ([reader->_handler respondsToSelector:@selector(dataForEntity:systemID:)])
            data = [reader->_handler dataForEntity:entity->_name systemID:entity->_systemID];
        if (!data && !reader->_isStopped && xml_may_load(reader, entity->_URL) &&
            !(data = xml_load_entity(reader, entity->_URL)))
            [reader stopWithCode:XML_IO_LOAD_ERROR
                         message:[NSString stringWithFormat:@"Cannot load the entity '%@' from %@",
                                                            entity->_name, entity->_URL]];
        entity->_value = decoded(reader, data, entity->_name);
    });
}

// The text for an entity that nothing declares, or nil.
static NSString *text_of_undeclared(_NSXMLReader *reader, NSString *name) {
    const htmlEntityDesc *known = reader->_knowsHTMLEntities ? htmlEntityLookup(xml_chars(name)) : NULL;
    if (known) return [NSString stringWithFormat:@"&#%u;", known->value];
    return reader->_repairs ? [NSString stringWithFormat:@"&amp;%@;", name] : nil;
}

static _NSXMLDeclaration *declaration_for(_NSXMLReader *reader, NSString *name, BOOL isParameter) {
    _NSXMLDeclaration *entity = reader->_entities[key_for(name, isParameter)];
    if (!entity) {
        entity = reader->_entities[key_for(name, isParameter)] = [_NSXMLDeclaration new];
        entity->_name = name;
        if (!isParameter) entity->_value = text_of_undeclared(reader, name);
    }
    return entity;
}

// Stops the reader, and returns NO, unless XML allows leaving out this entity.
static BOOL check_may_skip(_NSXMLReader *reader, _NSXMLDeclaration *entity) {
    xmlParserCtxt *parser = reader->_parser;
    BOOL mayBeDeclaredOutside = parser->standalone != 1 && (parser->hasExternalSubset || parser->hasPErefs);
    // Nothing would tell the handler that a part of an attribute is missing.
    if (parser->instate != XML_PARSER_ATTRIBUTE_VALUE && (entity->_systemID || mayBeDeclaredOutside))
        return YES;
    [reader stopWithCode:NSXMLParserUndeclaredEntityError
                 message:[NSString stringWithFormat:@"Entity '%@' not defined", entity->_name]];
    return NO;
}

// Stops the reader, and returns NO, if XML forbids a reference to this entity here.
static BOOL check_may_refer(_NSXMLReader *reader, _NSXMLDeclaration *entity) {
    if (entity->_DTDKind == NSXMLEntityUnparsedKind)
        [reader stopWithCode:NSXMLParserUnparsedEntityError
                     message:[NSString stringWithFormat:@"Entity '%@' is not XML", entity->_name]];
    else if (entity->_systemID && reader->_parser->instate == XML_PARSER_ATTRIBUTE_VALUE)
        [reader stopWithCode:NSXMLParserEntityIsExternalError
                     message:[NSString stringWithFormat:@"An attribute refers to the external entity '%@'",
                                                        entity->_name]];
    return !reader->_isStopped;
}

// Makes libxml2's form of the entity, which is always an internal one.
static xmlEntity *store(_NSXMLReader *reader, _NSXMLDeclaration *entity, BOOL isParameter) {
    if (!reader->_entityStore) {
        reader->_entityStore = xmlNewDoc(NULL);
        xmlCreateIntSubset(reader->_entityStore, NULL, NULL, NULL);
    }
    int type = isParameter ? XML_INTERNAL_PARAMETER_ENTITY : XML_INTERNAL_GENERAL_ENTITY;
    xmlEntity *added = xmlAddDocEntity(reader->_entityStore, xml_chars(entity->_name), type, NULL, NULL,
                                       xml_chars(entity->_value));
    // libxml2 uses this as the name of the input, where `locate` finds it.
    if (added && entity->_URL) added->URI = xmlStrdup(xml_chars(entity->_URL.absoluteString));
    return added;
}

static xmlEntity *find(_NSXMLReader *reader, const xmlChar *name, BOOL isParameter) {
    if (reader->_isStopped) return NULL;
    _NSXMLDeclaration *entity = declaration_for(reader, xml_string(name) ?: @"", isParameter);
    if (!check_may_refer(reader, entity)) return NULL;
    if (!entity->_value && !entity->_wasRequested) request(reader, entity);
    if (!entity->_value && !check_may_skip(reader, entity)) return NULL;
    if (!entity->_value && [reader->_handler respondsToSelector:@selector(readSkippedReference:)])
        xml_call_out(reader, ^{
            [reader->_handler
                readSkippedReference:[NSString
                                         stringWithFormat:@"%c%@;", isParameter ? '%' : '&', entity->_name]];
        });
    if (!entity->_stored) entity->_stored = store(reader, entity, isParameter);
    return entity->_stored && xml_count_expansion(reader, entity->_stored->length) ? entity->_stored : NULL;
}

static xmlEntity *on_general_reference(void *context, const xmlChar *name) {
    _NSXMLReader *reader = xml_reader(context);
    // libxml2 also asks after each declaration, which is no reference.
    if (reader->_parser->inSubset && reader->_parser->instate != XML_PARSER_ATTRIBUTE_VALUE) return NULL;
    return find(reader, name, NO);
}

static xmlEntity *on_parameter_reference(void *context, const xmlChar *name) {
    return find(xml_reader(context), name, YES);
}

static xmlParserInput *take_external_subset(void *context, const xmlChar *public_id,
                                            const xmlChar *system_id) {
    _NSXMLReader *reader = xml_reader(context);
    xmlParserInput *input = reader->_externalSubsetInput;
    reader->_externalSubsetInput = NULL;
    return input;
}

// A subset that cannot be loaded is no error, because a document is well-formed without it.
static void on_external_subset(void *context, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id) {
    _NSXMLReader *reader = xml_reader(context);
    if (!system_id) return;
    __block NSURL *URL;
    __block NSString *text;
    xml_call_out(reader, ^{
        URL = locate(reader, xml_string(system_id) ?: @"");
        NSData *data = reader->_givenSubset ?: xml_may_load(reader, URL) ? xml_load_entity(reader, URL) : nil;
        text = decoded(reader, data, URL.lastPathComponent);
    });
    if (!text) return;
    reader->_didLoadExternalSubset = YES;
    xmlParserCtxt *parser = reader->_parser;
    xmlChar *bytes = xmlStrdup(xml_chars(text));
    reader->_externalSubsetInput = xmlNewStringInputStream(parser, bytes);
    reader->_externalSubsetInput->filename = (char *)xmlStrdup(xml_chars(URL.absoluteString));
    // xmlSAX2ExternalSubset needs these two. It gets the input from take_external_subset.
    if (!parser->myDoc) parser->myDoc = xmlNewDoc(NULL);
    parser->loadsubset = XML_DETECT_IDS;
    xmlSAX2ExternalSubset(parser, name, public_id, system_id);
    parser->loadsubset = 0;
    xmlFreeInputStream(take_external_subset(context, NULL, NULL));
    xmlFree(bytes);
}

void xml_add_entity_callbacks(xmlSAXHandler *callbacks) {
    callbacks->getEntity = on_general_reference;
    callbacks->getParameterEntity = on_parameter_reference;
    callbacks->externalSubset = on_external_subset;
    callbacks->resolveEntity = take_external_subset;
}
