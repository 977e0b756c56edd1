// How formatters are coded. docs/foundation/archives.md lists the fields.
//
// A formatter is a dictionary of the properties that were set. The declared properties of
// Foundation's class say which names an archive may set, and with what kind of value.
#include "System/lock/lock.h"
#include "core/coding/coding.h"
#include "intl/formatter.h"
#include <objc/runtime.h>

static NSString *const attributes_key = @"NS.attributes";

// The formatters of Mac OS X 10.0 have a different syntax for formats.
enum { BEHAVIOR_10_0 = 1000 };

// Returns nil if the property is missing, or does not have that attribute.
static NSString *property_attribute(Class cls, NSString *name, const char *attribute) {
    objc_property_t property = class_getProperty(cls, [name UTF8String] ?: "");
    bool is_own = property && !class_getProperty([NSObject class], property_getName(property));
    char *value = is_own ? property_copyAttributeValue(property, attribute) : NULL;
    NSString *text = value ? @(value) : nil;
    free(value);
    return text;
}

// Returns the class of the property's values, which is NSNumber for a scalar. Returns Nil unless the property
// can be set.
static Class value_class(Class cls, NSString *name) {
    NSString *type = property_attribute(cls, name, "T");
    if (!type || property_attribute(cls, name, "R")) return Nil;
    NSArray *pieces = [type componentsSeparatedByString:@"\""];  // An object's type is like @"NSString".
    return [pieces count] > 1 ? NSClassFromString(pieces[1]) : [NSNumber class];
}

// Gives "lenient" for "isLenient".
static NSString *property_name(NSString *getter) {
    if (![getter hasPrefix:@"is"]) return getter;
    return [[[getter substringWithRange:NSMakeRange(2, 1)] lowercaseString]
        stringByAppendingString:[getter substringFromIndex:3]];
}

// The properties that were set, in the order in which they were set.
static NSMutableDictionary *attributes_of(NSFormatter *formatter, Class cls) {
    NSMutableDictionary *attributes = [NSMutableDictionary dictionary];
    FND_HOLD_FORMATTER(formatter);
    for (NSString *getter in formatter->_guarded.settings) {
        NSString *name = property_name(getter);
        id value = formatter->_guarded.settings[getter];
        attributes[name] =
            [value isKindOfClass:value_class(cls, name)] ? value : [formatter valueForKey:name];
    }
    return attributes;
}

void fnd_formatter_encode(NSCoder *coder, NSFormatter *formatter, Class cls) {
    NSMutableDictionary *attributes = attributes_of(formatter, cls);
    if (!attributes[@"formatterBehavior"] && value_class(cls, @"formatterBehavior"))
        attributes[@"formatterBehavior"] = @(NSNumberFormatterBehavior10_4);
    [coder _encodePart:attributes forKey:attributes_key];
    [coder encodeBool:YES forKey:FND_CODING_ORDERED_SETTINGS_KEY];
}

static bool has_right_class(id value, Class cls) {
    if (![value isKindOfClass:cls]) return false;
    for (id symbol in cls == [NSArray class] ? value : nil)
        if (![symbol isKindOfClass:[NSString class]]) return false;
    return true;
}

// Whether a property that Isa lacks can be left out with no change to any text that the formatter makes or
// reads.
static bool has_no_effect(NSString *name, id value) {
    return [name hasPrefix:@"textAttributesFor"] || [name isEqual:@"dateFormat_10_0"] || [value isEqual:@0];
}

// Translates a Mac's attributes to Isa's. A Mac stores them in no order, so those that reset others are put
// first.
static NSDictionary *translated(NSDictionary *from_mac) {
    NSMutableDictionary *attributes = [NSMutableDictionary dictionary];
    for (NSString *name in
         @[ @"locale", @"numberStyle", @"dateStyle", @"timeStyle", @"positiveFormat", @"negativeFormat" ])
        attributes[name] = from_mac[name];
    NSDictionary *symbols = @{
        @"attributedStringForZero" : @"zeroSymbol",
        @"attributedStringForNil" : @"nilSymbol",
        @"attributedStringForNotANumber" : @"notANumberSymbol"
    };
    for (id name in from_mac) {
        id value = from_mac[name];
        if (symbols[name] && [value isKindOfClass:[NSAttributedString class]])
            attributes[symbols[name]] = from_mac[symbols[name]] ?: [value string];
        else if (![value isEqual:[NSDecimalNumber notANumber]])  // NaN means no minimum or maximum.
            attributes[name] = value;
    }
    // A Mac gives the positive format for both if a negative number only gains a minus sign.
    if ([attributes[@"negativeFormat"] isEqual:attributes[@"positiveFormat"]])
        attributes[@"negativeFormat"] = nil;
    return attributes;
}

id fnd_formatter_decode(NSFormatter *formatter, NSCoder *coder, Class cls) {
    NSArray *classes =
        @[ [NSLocale class], [NSTimeZone class], [NSCalendar class], [NSAttributedString class] ];
    if (value_class(cls, @"numberFormatter") || value_class(cls, @"itemFormatter"))
        classes = [classes arrayByAddingObject:[NSFormatter class]];
    NSDictionary *attributes =
        [coder _decodePartOfClass:[NSDictionary class]
                     extraClasses:[fnd_coding_property_list_classes() setByAddingObjectsFromArray:classes]
                           forKey:attributes_key];
    const char *class_name = class_getName(cls);
    if ([coder containsValueForKey:attributes_key] && (!attributes || ![coder _spendWeightOfPart:attributes]))
        return fnd_coding_refuse(formatter, coder, class_name);
    if (![coder decodeBoolForKey:FND_CODING_ORDERED_SETTINGS_KEY]) {
        if (!value_class(cls, @"formatterBehavior"))
            return fnd_coding_refuse_feature(formatter, coder, class_name, @"a Mac's fields");
        if (!attributes || [attributes[@"formatterBehavior"] isEqual:@(BEHAVIOR_10_0)])
            return fnd_coding_refuse_feature(formatter, coder, class_name, @"the behavior of Mac OS X 10.0");
        attributes = translated(attributes);
    }
    formatter = [formatter init];
    for (id name in attributes) {
        if (![name isKindOfClass:[NSString class]]) return fnd_coding_refuse(formatter, coder, class_name);
        Class wanted = value_class(cls, name);
        if (!wanted && has_no_effect(name, attributes[name])) continue;
        if (!wanted)
            return fnd_coding_refuse_feature(formatter, coder, class_name,
                                             [@"the property " stringByAppendingString:name]);
        if (!has_right_class(attributes[name], wanted))
            return fnd_coding_refuse(formatter, coder, class_name);
        bool is_boolean = [property_attribute(cls, name, "T") isEqual:@(@encode(BOOL))];
        [formatter setValue:is_boolean ? @([attributes[name] boolValue]) : attributes[name] forKey:name];
    }
    return formatter;
}

@implementation NSFormatter (NSCoding)

- (void)encodeWithCoder:(NSCoder *)coder {
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self init];
}

@end

@implementation NSDateFormatter (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    fnd_formatter_encode(coder, self, [NSDateFormatter class]);
    [coder _encodePart:[self dateFormat] forKey:@"NS.format"];
    [coder encodeBool:NO forKey:@"NS.natural"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return fnd_formatter_decode(self, coder, [NSDateFormatter class]);
}

@end

static NSAttributedString *attributed(NSString *text) {
    return text ? [[[NSAttributedString alloc] initWithString:text] autorelease] : nil;
}

static NSDecimalNumber *bound(NSNumber *number) {
    return number ? [NSDecimalNumber decimalNumberWithDecimal:[number decimalValue]]
                  : [NSDecimalNumber notANumber];
}

@implementation NSNumberFormatter (NSCoding)
FND_SECURE_CODING_METHODS

// A Mac repeats some of the attributes in fields of their own. We write them, and need not read them.
- (void)encodeWithCoder:(NSCoder *)coder {
    fnd_formatter_encode(coder, self, [NSNumberFormatter class]);
    [coder _encodePart:[self positiveFormat] forKey:@"NS.positiveformat"];
    [coder _encodePart:[self negativeFormat] forKey:@"NS.negativeformat"];
    [coder _encodePart:attributed([self zeroSymbol]) forKey:@"NS.zero"];
    [coder _encodePart:attributed([self nilSymbol]) forKey:@"NS.nil"];
    [coder _encodePart:attributed([self notANumberSymbol]) forKey:@"NS.nan"];
    [coder _encodePart:bound([self minimum]) forKey:@"NS.min"];
    [coder _encodePart:bound([self maximum]) forKey:@"NS.max"];
    [coder _encodePart:[self decimalSeparator] forKey:@"NS.decimal"];
    [coder _encodePart:[self groupingSeparator] forKey:@"NS.thousand"];
    [coder encodeBool:[self usesGroupingSeparator] forKey:@"NS.hasthousands"];
    [coder encodeBool:NO forKey:@"NS.localized"];
    [coder encodeBool:[self allowsFloats] forKey:@"NS.allowsfloats"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return fnd_formatter_decode(self, coder, [NSNumberFormatter class]);
}

@end

@implementation NSISO8601DateFormatter (NSCoding)
FND_SECURE_CODING_METHODS

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeInteger:(NSInteger)[self formatOptions] forKey:@"NS.formatOptions"];
    [coder _encodePart:[self timeZone] forKey:@"NS.timeZone"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSTimeZone *zone = fnd_coding_part(coder, [NSTimeZone class], @"NS.timeZone");
    if (![coder containsValueForKey:@"NS.formatOptions"])
        return fnd_coding_refuse(self, coder, "NSISO8601DateFormatter");
    self = [self init];
    [self setFormatOptions:[coder decodeIntegerForKey:@"NS.formatOptions"]];
    [self setTimeZone:zone];
    return self;
}

@end
