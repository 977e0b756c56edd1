// Prints whether it is set-id, and then all that the environment could change.
// flags: -fobjc-arc
#import <XCTest/XCTest.h>

#include <sys/auxv.h>

@interface Probe : XCTestCase
@end

@implementation Probe
- (void)testSurroundings {
    puts(getauxval(AT_SECURE) ? "set-id" : "ordinary");
    printf("home %s\n", @"~".stringByExpandingTildeInPath.UTF8String);
    printf("zone %s\n", NSTimeZone.systemTimeZone.name.UTF8String);
    printf("locale %s\n", NSLocale.currentLocale.localeIdentifier.UTF8String);
    printf("ICU's files %s %s\n", getenv("ICU_DATA") ?: "-", getenv("ICU_TIMEZONE_FILES_DIR") ?: "-");
}
@end
