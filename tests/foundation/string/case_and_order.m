// Case and order follow Unicode.
// flags: -framework Foundation
#include "../support/checks.h"

int main(void) {
    @autoreleasepool {
        CHECK_TEXT(@"@az[`AZ{".uppercaseString, "@AZ[`AZ{");
        CHECK_TEXT(@"@az[`AZ{".lowercaseString, "@az[`az{");
        CHECK_TEXT(@"straße".uppercaseString, "STRASSE");
        CHECK_TEXT(@"ΟΔΟΣ".lowercaseString, "οδος");
        CHECK_TEXT(@"it's éCOLE first_name".capitalizedString, "It's École First_Name");

        CHECK_EQUAL([@"B" compare:@"a"], NSOrderedAscending);
        CHECK_EQUAL([@"B" caseInsensitiveCompare:@"a"], NSOrderedDescending);
        CHECK_EQUAL([@"ab" caseInsensitiveCompare:@"ABC"], NSOrderedAscending);
        CHECK_EQUAL([@"Straße" caseInsensitiveCompare:@"STRASSE"], NSOrderedSame);
        CHECK_EQUAL([@"\u00e9" compare:@"e\u0301"], NSOrderedSame);
        CHECK(![@"\u00e9" isEqual:@"e\u0301"]);
        CHECK(![@"1" isEqual:@1] && ![@"1" isEqual:nil] && ![@"1" isEqualToString:unchecked(nil)]);
    }
}
