// flags: -D_GNU_SOURCE
#include "test.h"
#import <CommonCrypto/CommonDigest.h>
#import <Foundation/Foundation.h>
#include <link.h>

static int has_name(struct dl_phdr_info *image, size_t size, void *name) {
    return strstr(image->dlpi_name, name) != NULL;
}

static void print_loaded(void) {
    char *names[] = {"libisa-cfnetwork", "libisa-commoncrypto", "libisa-foundationxml",
                     "libcurl",          "libnettle",           "libxml2"};
    printf("loaded:");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (dl_iterate_phdr(has_name, names[i])) printf(" %s", names[i]);
    puts("");
}

int main(void) {
    @autoreleasepool {
#if defined(DIGEST)
        CHECK_EQUAL(CC_SHA256("abc", 3, (unsigned char[CC_SHA256_DIGEST_LENGTH]){0})[0], 0xBA);
#elif defined(PARSER)
        NSData *data = [@"<cat/>" dataUsingEncoding:NSUTF8StringEncoding];
        CHECK([[[[NSXMLParser alloc] initWithData:data] autorelease] parse]);
#elif defined(NAMES)
        CHECK(!NSClassFromString(@"NSXMLUnicorn"));
        print_loaded();
        CHECK_STRING(class_getName(NSClassFromString(@"NSXMLDocument")), "NSXMLDocument");
        print_loaded();
        CHECK_STRING(class_getName(objc_getClass("NSURLSession")), "NSURLSession");
#else
        NSURLRequest *request = [NSURLRequest requestWithURL:[NSURL fileURLWithPath:@"/"]];
        CHECK(request && NSURLErrorDomain.length);
#endif
        print_loaded();
    }
}
