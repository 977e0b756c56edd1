// The parts of a name, and their formatter.
#include "core/coding/coding.h"
#include "intl/formatter.h"
#include <unicode/uscript.h>

static NSArray<NSString *> *keys(void) {
    return @[
        @"namePrefix", @"givenName", @"middleName", @"familyName", @"nameSuffix", @"nickname",
        @"phoneticRepresentation"
    ];
}

@implementation NSPersonNameComponents
FND_SECURE_CODING_METHODS

- (instancetype)initWithCoder:(NSCoder *)coder {
    self = [self init];
    for (NSString *key in keys()) {
        Class cls =
            [key isEqual:@"phoneticRepresentation"] ? [NSPersonNameComponents class] : [NSString class];
        [self setValue:fnd_coding_part(coder, cls, [@"NS." stringByAppendingString:key]) forKey:key];
    }
    return self;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    for (NSString *key in keys())
        [coder _encodePart:[self valueForKey:key] forKey:[@"NS." stringByAppendingString:key]];
}

- (id)copyWithZone:(NSZone *)zone {
    NSPersonNameComponents *copy = [[[self class] allocWithZone:zone] init];
    [copy setValuesForKeysWithDictionary:[self dictionaryWithValuesForKeys:keys()]];
    return copy;
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSPersonNameComponents class]] &&
           [[self dictionaryWithValuesForKeys:keys()] isEqual:[other dictionaryWithValuesForKeys:keys()]];
}

- (NSUInteger)hash {
    return self.givenName.hash * 31 + self.familyName.hash;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@ %@", super.description, [self dictionaryWithValuesForKeys:keys()]];
}

@end

// Returns whether the name's letters are all Han, Hangul or Hiragana, or Katakana beside those. A name that
// is all in Katakana is usually a foreign one.
static bool is_east_asian(NSString *name) {
    NSData *data = [name dataUsingEncoding:NSUTF32LittleEndianStringEncoding];
    const UChar32 *characters = data.bytes;
    bool is_found = false;
    for (size_t i = 0; i < data.length / sizeof *characters; i++) {
        UScriptCode script = uscript_getScript(characters[i], &(UErrorCode){U_ZERO_ERROR});
        if (script == USCRIPT_HAN || script == USCRIPT_HANGUL || script == USCRIPT_HIRAGANA)
            is_found = true;
        else if (script != USCRIPT_KATAKANA && script != USCRIPT_COMMON && script != USCRIPT_INHERITED)
            return false;
    }
    return is_found;
}

static NSString *part(NSString *text) { return text ?: @""; }

static NSString *joined(NSArray<NSString *> *parts, NSString *separator) {
    NSMutableArray *present = [parts mutableCopy];
    [present removeObject:@""];
    return [present componentsJoinedByString:separator];
}

static NSString *initial(NSString *name) {
    return name.length ? [name substringWithRange:[name rangeOfComposedCharacterSequenceAtIndex:0]] : @"";
}

static NSString *name_in_style(NSPersonNameComponents *name, NSPersonNameComponentsFormatterStyle style) {
    NSString *given = part(name.givenName), *family = part(name.familyName), *middle = part(name.middleName);
    bool is_family_first = is_east_asian([given stringByAppendingString:family]);
    NSString *medium =
        is_family_first ? [family stringByAppendingString:given] : joined(@[ given, family ], @" ");
    switch (style) {
    case NSPersonNameComponentsFormatterStyleShort:
        return name.nickname.length ? name.nickname : given.length && !is_family_first ? given : medium;
    case NSPersonNameComponentsFormatterStyleLong:
        return joined(
            @[
                part(name.namePrefix),
                is_family_first ? joined(@[ family, middle, given ], @"")
                                : joined(@[ given, middle, family ], @" "),
                part(name.nameSuffix)
            ],
            @" ");
    case NSPersonNameComponentsFormatterStyleAbbreviated:
        if (is_family_first) return family.length ? family : given;
        return [initial(given) stringByAppendingString:initial(family)].uppercaseString;
    default: return medium.length ? medium : part(name.nickname);
    }
}

@implementation NSPersonNameComponentsFormatter
FND_WRITING_FORMATTER(NSPersonNameComponentsFormatter)

- (NSString *)stringFromPersonNameComponents:(NSPersonNameComponents *)components {
    return name_in_style(self.phonetic ? components.phoneticRepresentation : components, self.style);
}

+ (NSString *)localizedStringFromPersonNameComponents:(NSPersonNameComponents *)components
                                                style:(NSPersonNameComponentsFormatterStyle)style
                                              options:(NSPersonNameComponentsFormatterOptions)options {
    return name_in_style(options & NSPersonNameComponentsFormatterPhonetic ? components.phoneticRepresentation
                                                                           : components,
                         style);
}

- (NSString *)stringForObjectValue:(id)object {
    return [object isKindOfClass:[NSPersonNameComponents class]]
               ? [self stringFromPersonNameComponents:object]
               : nil;
}

// clang-format off
FND_SCALAR_SETTING(NSPersonNameComponentsFormatterStyle, style, setStyle, FND_STORED_SETTING)
FND_SCALAR_SETTING(BOOL, isPhonetic, setPhonetic, FND_STORED_SETTING)
// clang-format on

@end
