// Writes a person's name. In Chinese, Japanese and Korean script, the family name comes first.
#pragma once
#include <Foundation/NSFormatter.h>
#include <Foundation/NSPersonNameComponents.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSPersonNameComponentsFormatterStyle) {
    NSPersonNameComponentsFormatterStyleDefault,      // The same as the medium style.
    NSPersonNameComponentsFormatterStyleShort,        // The nickname, or else the given name.
    NSPersonNameComponentsFormatterStyleMedium,       // The given and family names.
    NSPersonNameComponentsFormatterStyleLong,         // Every part but the nickname.
    NSPersonNameComponentsFormatterStyleAbbreviated,  // Initials.
};

typedef NS_OPTIONS(NSUInteger, NSPersonNameComponentsFormatterOptions) {
    NSPersonNameComponentsFormatterPhonetic = 1 << 1,
};

FOUNDATION_CLASS_EXPORT
@interface NSPersonNameComponentsFormatter : NSFormatter <NSSecureCoding>
- (NSString *)stringFromPersonNameComponents:(NSPersonNameComponents *)components;
+ (NSString *)localizedStringFromPersonNameComponents:(NSPersonNameComponents *)components
                                                style:(NSPersonNameComponentsFormatterStyle)style
                                              options:(NSPersonNameComponentsFormatterOptions)options;

@property NSPersonNameComponentsFormatterStyle style;
@property(getter=isPhonetic) BOOL phonetic;
@end

NS_ASSUME_NONNULL_END
