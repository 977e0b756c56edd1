// flags: -fobjc-arc
// XML and digests need no target or module but Foundation's.
#import <CommonCrypto/CommonDigest.h>
#import <Foundation/Foundation.h>

int main(void) {
    @autoreleasepool {
        NSXMLElement *cat = [[NSXMLElement alloc] initWithXMLString:@"<cat>abc</cat>" error:NULL];
        unsigned char digest[CC_SHA256_DIGEST_LENGTH];
        CC_SHA256(cat.stringValue.UTF8String, (CC_LONG)cat.stringValue.length, digest);
        printf("%s %02x\n", cat.name.UTF8String, digest[0]);
    }
}
