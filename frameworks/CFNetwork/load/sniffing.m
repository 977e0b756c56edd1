#include "load/sniffing.h"
#include "Foundation/core/url/response_type.h"
#include "base/syntax.h"

static const struct {
    const char *start;
    NSString *type;
} signatures[] = {
    {"<!doctype html", @"text/html"}, {"<html", @"text/html"},         {"<?xml", @"text/xml"},
    {"%PDF-", @"application/pdf"},    {"\x89PNG\r\n", @"image/png"},   {"GIF87a", @"image/gif"},
    {"GIF89a", @"image/gif"},         {"\xFF\xD8\xFF", @"image/jpeg"}, {"PK\3\4", @"application/zip"},
};

bool net_needs_sniffing(NSURLResponse *response) {
    return net_status(response) && !response.MIMEType &&
           !net_directives(net_field(response, @"X-Content-Type-Options"))[@"nosniff"];
}

static NSString *type_of(const char *bytes, size_t length) {
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++) {
        size_t count = strlen(signatures[i].start);
        if (length >= count && !strncasecmp(bytes, signatures[i].start, count)) return signatures[i].type;
    }
    for (size_t i = 0; i < length; i++)
        if ((uint8_t)bytes[i] < ' ' && (!bytes[i] || !strchr("\t\n\f\r\033", bytes[i])))
            return @"application/octet-stream";
    return @"text/plain";
}

NSURLResponse *net_sniff(NSURLResponse *response, NSData *start) {
    NSHTTPURLResponse *old = (NSHTTPURLResponse *)response;
    NSHTTPURLResponse *typed = [[NSHTTPURLResponse alloc] initWithURL:old.URL statusCode:old.statusCode
                                                          HTTPVersion:nil
                                                         headerFields:old.allHeaderFields];
    [typed _setMIMEType:type_of(start.bytes, MIN(start.length, (NSUInteger)NET_SNIFFED_BYTES))];
    return typed;
}
