// Writes sizes such as "1.5 MB", in the current locale. Threads may share a formatter.
#pragma once
#include <Foundation/NSFormatter.h>
#include <Foundation/NSMeasurement.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSByteCountFormatterUnits) {
    NSByteCountFormatterUseDefault = 0,
    NSByteCountFormatterUseBytes = 1 << 0,
    NSByteCountFormatterUseKB = 1 << 1,
    NSByteCountFormatterUseMB = 1 << 2,
    NSByteCountFormatterUseGB = 1 << 3,
    NSByteCountFormatterUseTB = 1 << 4,
    NSByteCountFormatterUsePB = 1 << 5,
    NSByteCountFormatterUseEB = 1 << 6,
    NSByteCountFormatterUseZB = 1 << 7,
    NSByteCountFormatterUseYBOrHigher = 0xff << 8,
    NSByteCountFormatterUseAll = 0xffff,
};

// A kilobyte is 1,000 bytes in the file and decimal styles, and 1,024 in the other two.
typedef NS_ENUM(NSInteger, NSByteCountFormatterCountStyle) {
    NSByteCountFormatterCountStyleFile,
    NSByteCountFormatterCountStyleMemory,
    NSByteCountFormatterCountStyleDecimal,
    NSByteCountFormatterCountStyleBinary,
};

FOUNDATION_CLASS_EXPORT
@interface NSByteCountFormatter : NSFormatter <NSSecureCoding>
- (NSString *)stringFromByteCount:(long long)count;
+ (NSString *)stringFromByteCount:(long long)count countStyle:(NSByteCountFormatterCountStyle)style;
- (NSString *)stringFromMeasurement:(NSMeasurement<NSUnitInformationStorage *> *)measurement;
+ (NSString *)stringFromMeasurement:(NSMeasurement<NSUnitInformationStorage *> *)measurement
                         countStyle:(NSByteCountFormatterCountStyle)style;

@property NSByteCountFormatterUnits allowedUnits;
@property NSByteCountFormatterCountStyle countStyle;
// These three start as YES. The first allows "Zero KB".
@property BOOL allowsNonnumericFormatting, includesUnit, includesCount;
// An adaptive formatter, which is the default, gives kilobytes no decimal places, megabytes one, and larger
// units two. Any other gives at least three significant digits.
@property(getter=isAdaptive) BOOL adaptive;
@property BOOL includesActualByteCount, zeroPadsFractionDigits;
@property NSFormattingContext formattingContext;
@end

NS_ASSUME_NONNULL_END
