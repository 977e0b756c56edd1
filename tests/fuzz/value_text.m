// Values as text: numbers, ranges, rectangles, identifiers, base 64 and the escapes of vis.
// flags: -fobjc-arc
#include "support/target.h"
#include <vis.h>

static void fuzz_vis(NSData *input, const char *text) {
    NSMutableData *encoded = [NSMutableData dataWithLength:4 * input.length + 1];
    NSMutableData *decoded = [NSMutableData dataWithLength:input.length + 1];
    int flags = (unsigned char)*text & ~VIS_NOSLASH;
    CHECK(strunvisx(decoded.mutableBytes, text, flags) <= (int)input.length);
    strvisx(encoded.mutableBytes, input.bytes, input.length, flags);
    decoded.length = strunvisx(decoded.mutableBytes, encoded.bytes, flags);
    CHECK([decoded isEqual:input]);
}

void fuzz(NSData *input, const char *text) {
    fuzz_vis(input, text);
    NSData *decoded = [[NSData alloc] initWithBase64EncodedData:input options:input.length % 2];
    CHECK(!decoded || [[[NSData alloc] initWithBase64EncodedData:[decoded base64EncodedDataWithOptions:0]
                                                         options:0] isEqual:decoded]);
    NSString *string = string_of(input);
    if (!string) return;
    NSDecimalNumber *decimal = [NSDecimalNumber decimalNumberWithString:string];
    CHECK([[NSDecimalNumber decimalNumberWithString:decimal.description] isEqual:decimal]);
    CHECK(@(string.longLongValue).stringValue.longLongValue == string.longLongValue &&
          !isnan(string.doubleValue));
    NSRange range = NSRangeFromString(string);
    CHECK(NSEqualRanges(NSRangeFromString(NSStringFromRange(range)), range));
    CHECK(NSStringFromRect(NSRectFromString(string)));
    NSUUID *identifier = [[NSUUID alloc] initWithUUIDString:string];
    CHECK(!identifier || [identifier.UUIDString isEqual:string.uppercaseString]);
    NSScanner *scanner = [NSScanner scannerWithString:string];
    while ([scanner scanHexLongLong:NULL] | [scanner scanDouble:NULL] | [scanner scanHexDouble:NULL] |
           [scanner scanDecimal:NULL] | [scanner scanInteger:NULL] |
           [scanner scanString:@"," intoString:NULL])
        CHECK(scanner.scanLocation <= string.length);
}
