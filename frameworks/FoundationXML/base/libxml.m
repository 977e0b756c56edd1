#include "base/libxml.h"

NSErrorDomain const NSXMLParserErrorDomain = @"NSXMLParserErrorDomain";

static void print_nothing(void *context, const char *format, ...) {}

void xml_errors_begin(struct xml_error_scope *scope, xmlStructuredErrorFunc handler, void *context) {
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        xmlInitParser();
    });
    *scope =
        (struct xml_error_scope){.other = {.handler = handler, .context = context, .printer = print_nothing},
                                 .handler = &xmlStructuredError,
                                 .context = &xmlStructuredErrorContext,
                                 .printer = &xmlGenericError,
                                 .last_error = &xmlLastError};
    xml_errors_swap(scope);
}

void xml_errors_swap(struct xml_error_scope *scope) {
    struct xml_error_state next = scope->other;
    scope->other =
        (struct xml_error_state){*scope->handler, *scope->context, *scope->printer, *scope->last_error};
    *scope->handler = next.handler;
    *scope->context = next.context;
    *scope->printer = next.printer;
    *scope->last_error = next.last_error;
}

void xml_errors_end(struct xml_error_scope *scope) {
    xml_errors_swap(scope);
    xmlResetError(&scope->other.last_error);
}

void xml_collect_error(void *errors, xmlError *error) {
    if (error->level == XML_ERR_WARNING) return;
    [(__bridge NSMutableArray *)errors addObject:xml_error(error->code, xml_message(error), 0, 0)];
}

void xml_set_options(xmlParserCtxt *parser, int options) {
    // xmlCtxtUseOptions only adds to this field.
    parser->options = 0;
    xmlCtxtUseOptions(parser, options | XML_PARSE_NONET);
}

NSError *xml_error(NSInteger code, NSString *message, NSInteger line, NSInteger column) {
    return [NSError errorWithDomain:NSXMLParserErrorDomain code:code userInfo:@{
        NSLocalizedDescriptionKey : line ? [NSString stringWithFormat:@"Line %ld: %@", line, message]
                                         : message,
        @"NSXMLParserErrorMessage" : message,
        @"NSXMLParserErrorLineNumber" : @(line),
        @"NSXMLParserErrorColumn" : @(column),
    }];
}

NSString *xml_message(const xmlError *error) {
    // A message may quote bytes that are not UTF-8.
    const char *text = error->message ?: "";
    NSString *message = @(text) ?: [NSString stringWithCString:text encoding:NSISOLatin1StringEncoding];
    return [message stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet];
}

NSString *xml_string(const xmlChar *text) {
    return text ? xml_string_with_length(text, strlen((const char *)text)) : nil;
}

NSString *xml_string_with_length(const xmlChar *bytes, size_t length) {
    if (length < 3 || memcmp(bytes, "\xEF\xBB\xBF", 3))
        return [[NSString alloc] initWithBytes:bytes length:length encoding:NSUTF8StringEncoding];
    // NSString drops one leading U+FEFF as a byte-order mark, but here it is text.
    NSMutableData *marked = [[NSMutableData alloc] initWithBytes:bytes length:3];
    [marked appendBytes:bytes length:length];
    return [[NSString alloc] initWithData:marked encoding:NSUTF8StringEncoding];
}

BOOL xml_is_blank(NSString *string) {
    for (NSUInteger i = 0, length = string.length; i < length; i++) {
        unichar character = [string characterAtIndex:i];
        if (character != ' ' && character != '\n' && character != '\t' && character != '\r') return NO;
    }
    return YES;
}

NSStringEncoding xml_encoding_named(NSString *name) {
    CFStringEncoding encoding = CFStringConvertIANACharSetNameToEncoding((__bridge CFStringRef)name);
    return encoding == kCFStringEncodingInvalidId ? 0 : CFStringConvertEncodingToNSStringEncoding(encoding);
}

NSString *xml_replace(NSString *string, NSString *pattern, NSString *template) {
    return [string stringByReplacingOccurrencesOfString:pattern withString:template
                                                options:NSRegularExpressionSearch
                                                  range:NSMakeRange(0, string.length)];
}
