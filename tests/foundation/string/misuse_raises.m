// Misusing a string raises what a Mac raises, and leaves it as it was.
// flags: -framework Foundation
#include "../support/checks.h"

@interface Hollow : NSMutableString
@end
@implementation Hollow
@end

static void misuse_any(NSString *abc) {
    CHECK_RAISES(NSRangeException, "characterAtIndex:]: Range or index out of bounds",
                 [abc characterAtIndex:3]);
    CHECK_RAISES(NSRangeException, "Index 4 out of bounds; string length 3", [abc substringFromIndex:4]);
    CHECK_RAISES(NSRangeException, "substringToIndex:", [abc substringToIndex:4]);
    CHECK_RAISES(NSRangeException, "Range {2, 2} out of bounds", [abc substringWithRange:NSMakeRange(2, 2)]);
    CHECK_RAISES(NSRangeException, "out of bounds",
                 [abc getCharacters:(unichar[3]){0} range:NSMakeRange(2, NSUIntegerMax)]);
    CHECK_RAISES(NSInvalidArgumentException, "nil argument", [abc stringByAppendingString:unchecked(nil)]);
    CHECK_RAISES(NSInvalidArgumentException, "nil argument", [abc hasPrefix:unchecked(nil)]);
    CHECK_RAISES(NSInvalidArgumentException, "nil argument", [abc containsString:unchecked(nil)]);
    CHECK_RAISES(NSInvalidArgumentException, "-[__NSCFNumber length]: unrecognized selector",
                 [abc hasSuffix:unchecked(@1)]);
    CHECK_TEXT(abc, "abc");
}

int main(void) {
    @autoreleasepool {
        NSMutableString *changing = [NSMutableString stringWithString:@"abc"];
        CHECK_RAISES(NSRangeException, "out of bounds", [changing insertString:@"x" atIndex:4]);
        CHECK_RAISES(NSRangeException, "out of bounds", [changing deleteCharactersInRange:NSMakeRange(1, 3)]);
        CHECK_RAISES(NSInvalidArgumentException, "-[__NSCFString appendString:]: nil argument",
                     [changing appendString:unchecked(nil)]);
        NSString *tagged = [changing copy];
        misuse_any(changing);
        misuse_any(tagged);
        misuse_any(@"abc");

        CHECK_RAISES(NSInvalidArgumentException, "Attempt to mutate immutable object with appendString:",
                     [unchecked(@"abc") appendString:@"d"]);
        CHECK_RAISES(NSInvalidArgumentException, "-[NSTaggedPointerString setString:]: unrecognized selector",
                     [unchecked(tagged) setString:@"d"]);
        CHECK_RAISES(NSInvalidArgumentException, "+[NSString stringWithUTF8String:]: NULL cString",
                     [NSString stringWithUTF8String:(const char *)unchecked(nil)]);
        CHECK_RAISES(NSInvalidArgumentException, "-[NSPlaceholderString initWithString:]: nil argument",
                     [NSString stringWithString:unchecked(nil)]);
        CHECK_RAISES(NSMallocException, "above the limit of 536870912",
                     [NSString stringWithCharacters:u"a" length:NSUIntegerMax]);
        CHECK_RAISES(NSMallocException, "above the limit",
                     [[NSString alloc] initWithBytes:"a" length:NSUIntegerMax encoding:NSUTF8StringEncoding]);
        CHECK_TEXT([NSMutableString stringWithCapacity:NSUIntegerMax], "");

        Hollow *hollow = [[Hollow new] autorelease];
        CHECK_RAISES(NSInvalidArgumentException, "only defined for abstract class.  Define -[Hollow length]!",
                     [hollow hash]);
        CHECK_RAISES(NSInvalidArgumentException,
                     "Define -[Hollow initWithCharactersNoCopy:", (void)[hollow initWithString:@"a"]);
    }
}
