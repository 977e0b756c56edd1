// What the files of the reader share. Each of them has some of the callbacks that libxml2 makes.
//
// Three rules keep libxml2 safe:
//   1. It never learns of an external entity, so it never opens a file or a connection. We load the text,
//      and give it to libxml2 as an internal entity.
//   2. No exception passes through it, which would leak. The reader raises it again afterwards.
//   3. It is never stopped from a callback, since xmlStopParser frees the text that the caller is reading.
//      A stopped reader gives it no more input and no more entities, so it soon returns.
#pragma once
#include "reader/reader.h"

@interface _NSXMLReader () {
  @package
    id<_NSXMLHandler> _handler;
    xmlParserCtxt *_parser;
    struct xml_error_scope _errors;
    BOOL _isStopped, _repairs, _didLoadExternalSubset;
    id _exception;

    // The content.
    _NSXMLTag *_tag;
    NSMapTable *_names;  // The string for each name that libxml2 has interned.
    NSMutableData *_unfinishedCDATA;
    NSUInteger _depth;
    BOOL _hasRoot;

    // The entities. A parameter entity's key starts with a percent sign.
    NSMutableDictionary<NSString *, _NSXMLDeclaration *> *_entities;
    xmlDoc *_entityStore;  // It owns the entities that libxml2 was given.
    BOOL _knowsHTMLEntities;
    NSData *_givenSubset;                  // The data of readDTD:.
    xmlParserInput *_externalSubsetInput;  // It is on its way to libxml2.
    size_t _bytesRead, _bytesExpanded;
}
- (void)stopWithError:(NSError *)error;
@end

// The context of every callback is the reader.
static inline _NSXMLReader *xml_reader(void *context) { return (__bridge _NSXMLReader *)context; }

// Runs code that may be the program's, unless the reader has stopped.
void xml_call_out(_NSXMLReader *reader, void(NS_NOESCAPE ^ block)(void));

// Counts text that the document produces without containing it. Stops the reader, and returns NO, at the
// limit.
BOOL xml_count_expansion(_NSXMLReader *reader, size_t length);

// Remembers an entity, and returns NO if an earlier declaration has its name.
BOOL xml_declare_entity(_NSXMLReader *reader, _NSXMLDeclaration *entity);

void xml_add_content_callbacks(xmlSAXHandler *callbacks);
void xml_add_html_callbacks(xmlSAXHandler *callbacks);
void xml_add_declaration_callbacks(xmlSAXHandler *callbacks);
void xml_add_entity_callbacks(xmlSAXHandler *callbacks);
