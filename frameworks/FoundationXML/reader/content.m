// The callbacks for elements, text, comments and processing instructions. They autorelease nothing, so that
// reading takes constant memory although it has no pool. A pool would free what the delegate autoreleases,
// and old code expects that to last until the parse ends.
#include "reader/callbacks.h"

@implementation _NSXMLTag

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _prefixes = [NSMutableArray new];
    _namespaceURIs = [NSMutableArray new];
    _attributeNames = [NSMutableArray new];
    _attributeValues = [NSMutableArray new];
    _attributeURIs = [NSMutableArray new];
    return self;
}

@end

// Returns an empty string, and stops the reader, if the bytes are not UTF-8.
static NSString *checked_string(_NSXMLReader *reader, const xmlChar *bytes,
                                size_t length) NS_RETURNS_RETAINED {
    NSString *string = xml_string_with_length(bytes, length);
    if (!string) [reader stopWithCode:NSXMLParserInvalidCharacterError message:@"The text is not UTF-8"];
    return string ?: @"";
}

// The name must be NULL or in the parser's dictionary, where it keeps its address.
static NSString *interned(_NSXMLReader *reader, const xmlChar *name) NS_RETURNS_RETAINED {
    if (!name) return @"";
    NSString *string = (__bridge NSString *)NSMapGet(reader->_names, name);
    if (string) return string;
    string = checked_string(reader, name, xmlStrlen(name));
    NSMapInsert(reader->_names, name, (__bridge void *)string);
    return string;
}

static NSString *qualified(_NSXMLReader *reader, const xmlChar *prefix,
                           const xmlChar *name) NS_RETURNS_RETAINED {
    return interned(reader, xmlDictQLookup(reader->_parser->dict, prefix, name));
}

static void name_tag(_NSXMLReader *reader, const xmlChar *name, const xmlChar *prefix, const xmlChar *URI) {
    _NSXMLTag *tag = reader->_tag;
    tag->_name = qualified(reader, prefix, name);
    tag->_localName = prefix ? qualified(reader, NULL, name) : tag->_name;
    tag->_URI = interned(reader, URI);
}

// Returns NO if the reader has stopped.
static BOOL begin_start_tag(_NSXMLReader *reader) {
    if (++reader->_depth > XML_MAX_DEPTH && !reader->_isStopped)
        [reader
            stopWithCode:NSXMLParserInternalError
                 message:[NSString stringWithFormat:@"Elements are nested more than %d deep", XML_MAX_DEPTH]];
    reader->_hasRoot = YES;
    _NSXMLTag *tag = reader->_tag;
    [tag->_prefixes removeAllObjects];
    [tag->_namespaceURIs removeAllObjects];
    [tag->_attributeNames removeAllObjects];
    [tag->_attributeValues removeAllObjects];
    [tag->_attributeURIs removeAllObjects];
    return !reader->_isStopped;
}

static void add_attribute(_NSXMLTag *tag, NSString *name, NSString *value, NSString *URI) {
    [tag->_attributeNames addObject:name];
    [tag->_attributeValues addObject:value];
    [tag->_attributeURIs addObject:URI];
}

static void send_start_tag(_NSXMLReader *reader) {
    xml_call_out(reader, ^{
        [reader->_handler readStartTag:reader->_tag];
    });
}

// This is how libxml2 lays out each attribute.
struct attribute {
    const xmlChar *name, *prefix, *URI, *value, *end;
};

static void on_start_tag(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *URI,
                         int namespace_count, const xmlChar **namespaces, int attribute_count,
                         int default_count, const xmlChar **attributes) {
    _NSXMLReader *reader = xml_reader(context);
    if (!begin_start_tag(reader)) return;
    name_tag(reader, name, prefix, URI);
    _NSXMLTag *tag = reader->_tag;
    tag->_isCompact = reader->_parser->input->cur[0] == '/';
    for (int i = 0; i < namespace_count; i++) {
        [tag->_prefixes addObject:interned(reader, namespaces[2 * i])];
        [tag->_namespaceURIs addObject:interned(reader, namespaces[2 * i + 1])];
        // The declaration may be a default from the DTD.
        if (reader->_parser->attsDefault && !xml_count_expansion(reader, xmlStrlen(namespaces[2 * i + 1])))
            return;
    }
    for (int i = 0; i < attribute_count; i++) {
        const struct attribute *attribute = (const struct attribute *)attributes + i;
        size_t length = attribute->end - attribute->value;
        if (i >= attribute_count - default_count && !xml_count_expansion(reader, length)) return;
        add_attribute(tag, qualified(reader, attribute->prefix, attribute->name),
                      checked_string(reader, attribute->value, length), interned(reader, attribute->URI));
    }
    send_start_tag(reader);
}

static void on_end_tag(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *URI) {
    _NSXMLReader *reader = xml_reader(context);
    if (!reader->_depth) return;
    reader->_depth--;
    name_tag(reader, name, prefix, URI);
    xml_call_out(reader, ^{
        [reader->_handler readEndTag:reader->_tag];
    });
}

static void on_document_start(void *context) {
    _NSXMLReader *reader = xml_reader(context);
    xml_call_out(reader, ^{
        [reader->_handler readDocumentStart];
    });
}

static void on_text(void *context, const xmlChar *bytes, int length) {
    _NSXMLReader *reader = xml_reader(context);
    NSString *text = checked_string(reader, bytes, length);
    xml_call_out(reader, ^{
        [reader->_handler readText:text];
    });
}

// Changes each CR LF or CR to LF, and returns the new length.
static size_t normalize_line_ends(char *bytes, size_t length) {
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\r' && i + 1 < length && bytes[i + 1] == '\n') continue;
        bytes[kept++] = bytes[i] == '\r' ? '\n' : bytes[i];
    }
    return kept;
}

// The push parser gives a section straight from its input, so perhaps in pieces, and with its line ends as
// they are.
static void on_cdata(void *context, const xmlChar *bytes, int length) {
    _NSXMLReader *reader = xml_reader(context);
    // Without this attribute, asking for its bytes would autorelease it.
    NS_VALID_UNTIL_END_OF_SCOPE NSMutableData *section = reader->_unfinishedCDATA ?: [NSMutableData new];
    [section appendBytes:bytes length:length];
    BOOL isFromInput = bytes == reader->_parser->input->cur;
    reader->_unfinishedCDATA = isFromInput && xmlStrncmp(bytes + length, BAD_CAST "]]>", 3) ? section : nil;
    if (reader->_unfinishedCDATA) return;
    if (isFromInput) section.length = normalize_line_ends(section.mutableBytes, section.length);
    NSString *text = section.length ? checked_string(reader, section.bytes, section.length) : @"";
    xml_call_out(reader, ^{
        [reader->_handler readCDATA:text];
    });
}

static void on_comment(void *context, const xmlChar *bytes) {
    _NSXMLReader *reader = xml_reader(context);
    NSString *text = checked_string(reader, bytes, xmlStrlen(bytes));
    xml_call_out(reader, ^{
        [reader->_handler readComment:text];
    });
}

static void on_instruction(void *context, const xmlChar *target, const xmlChar *data) {
    // In HTML and in a repaired text, an XML declaration may come as an instruction, which XML does not
    // allow.
    if (!xmlStrcasecmp(target, BAD_CAST "xml")) return;
    _NSXMLReader *reader = xml_reader(context);
    NSString *name = qualified(reader, NULL, target);
    xml_call_out(reader, ^{
        [reader->_handler readInstruction:name data:xml_string(data)];
    });
}

void xml_add_content_callbacks(xmlSAXHandler *callbacks) {
    callbacks->startDocument = on_document_start;
    callbacks->startElementNs = on_start_tag;
    callbacks->endElementNs = on_end_tag;
    callbacks->characters = callbacks->ignorableWhitespace = on_text;
    callbacks->cdataBlock = on_cdata;
    callbacks->comment = on_comment;
    callbacks->processingInstruction = on_instruction;
}

#pragma mark HTML

static void on_html_start_tag(void *context, const xmlChar *name, const xmlChar **attributes) {
    _NSXMLReader *reader = xml_reader(context);
    if (!begin_start_tag(reader)) return;
    name_tag(reader, name, NULL, NULL);
    for (; attributes && attributes[0]; attributes += 2) {
        // XHTML writes an attribute that has no value as checked="checked".
        const xmlChar *value = attributes[1] ?: attributes[0];
        add_attribute(reader->_tag, qualified(reader, NULL, attributes[0]),
                      checked_string(reader, value, xmlStrlen(value)), @"");
    }
    send_start_tag(reader);
}

static void on_html_end_tag(void *context, const xmlChar *name) { on_end_tag(context, name, NULL, NULL); }

void xml_add_html_callbacks(xmlSAXHandler *callbacks) {
    callbacks->startElement = on_html_start_tag;
    callbacks->endElement = on_html_end_tag;
    callbacks->cdataBlock = on_text;  // It gets scripts and styles.
}
