// What every use of libxml2 needs: its strings, its errors, and leaving its global state alone.
//
// The program may use libxml2 itself. Some of the library's errors can only go to the thread's handlers, and
// all of them overwrite the thread's last error. So we put our own in place while libxml2 works for us, and
// put the program's back before any of its code runs.
#pragma once
#include <Foundation/Foundation.h>
#include <libxml/parser.h>

// How deep elements may be nested in a text that is read. libxml2 validates by recursion.
enum { XML_MAX_DEPTH = 2000 };

struct xml_error_state {
    xmlStructuredErrorFunc handler;
    void *context;
    xmlGenericErrorFunc printer;
    xmlError last_error;
};

struct xml_error_scope {
    struct xml_error_state other;  // The state that is not in place now.
    // The thread's variables.
    xmlStructuredErrorFunc *handler;
    void **context;
    xmlGenericErrorFunc *printer;
    xmlError *last_error;
};

// Sends this thread's errors to the handler, until xml_errors_end.
void xml_errors_begin(struct xml_error_scope *scope, xmlStructuredErrorFunc handler, void *context);
// Changes from our state to the program's, or back.
void xml_errors_swap(struct xml_error_scope *scope);
void xml_errors_end(struct xml_error_scope *scope);

// A handler that adds each error to its context, which is an NSMutableArray.
void xml_collect_error(void *errors, xmlError *error);

// Gives a parser exactly these options, whatever defaults the program has set.
void xml_set_options(xmlParserCtxt *parser, int options);

// An error in NSXMLParserErrorDomain. The line is 0 if there is none.
NSError *xml_error(NSInteger code, NSString *message, NSInteger line, NSInteger column);
NSString *xml_message(const xmlError *error);

// These return nil for NULL, and for bytes that are not UTF-8.
NSString *xml_string(const xmlChar *text) NS_RETURNS_RETAINED;
NSString *xml_string_with_length(const xmlChar *bytes, size_t length) NS_RETURNS_RETAINED;

static inline const xmlChar *xml_chars(NSString *string) {
    return (const xmlChar *)(string.UTF8String ?: "");
}

// Whether the string has only XML's four white-space characters.
BOOL xml_is_blank(NSString *string);

// The encoding with this IANA name, or 0.
NSStringEncoding xml_encoding_named(NSString *name);

// Replaces each match of a regular expression. The template is NSRegularExpression's.
NSString *xml_replace(NSString *string, NSString *pattern, NSString *template);
