// Values as text: numbers, ranges, rectangles, identifiers and base 64.
// flags: -fobjc-arc
#include "support/target.h"

void fuzz(NSData *input, const char *text) {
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
