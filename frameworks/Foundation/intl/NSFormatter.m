#include "System/lock/lock.h"
#include "core/support/misuse.h"
#include "intl/formatter.h"
#include "intl/phrases.h"

id fnd_formatter_setting(NSFormatter *formatter, NSString *name) {
    FND_HOLD_FORMATTER(formatter);
    return [[formatter->_guarded.settings[name] retain] autorelease];
}

void fnd_formatter_change(NSFormatter *formatter, NSString *name, id value) {
    value = [[value copy] autorelease];
    FND_HOLD_FORMATTER(formatter);
    if (!formatter->_guarded.settings) formatter->_guarded.settings = [NSMutableDictionary new];
    [formatter->_guarded.settings removeObjectForKey:name];
    formatter->_guarded.settings[name] = value;
    [formatter _dropFormat];
}

NSNumberFormatter *fnd_formatter_numbers(NSFormatter *formatter) {
    FND_HOLD_FORMATTER(formatter);
    if (!fnd_formatter_setting(formatter, @"numberFormatter"))
        fnd_formatter_change(formatter, @"numberFormatter", fnd_phrase_decimal_formatter(nil));
    return fnd_formatter_setting(formatter, @"numberFormatter");
}

// Returns the next shorter length at which a value could end. No value ends in white space or among digits,
// and none that text follows is longer than 128 characters.
static NSUInteger shorter_length(NSString *text, NSUInteger length) {
    NSCharacterSet *digits = [NSCharacterSet decimalDigitCharacterSet];
    for (length = MIN(length - 1, 128); length > 0; length--) {
        unichar last = [text characterAtIndex:length - 1];
        if ([[NSCharacterSet whitespaceAndNewlineCharacterSet] characterIsMember:last]) continue;
        if (![digits characterIsMember:last] || ![digits characterIsMember:[text characterAtIndex:length]])
            break;
    }
    return length;
}

BOOL fnd_formatter_read(NSFormatter *formatter, id *object, NSString *string, NSRange *range,
                        NSError **error) {
    NSString *text = range ? [string substringWithRange:*range] : string;
    for (NSUInteger length = [text length]; length > 0; length = range ? shorter_length(text, length) : 0) {
        id value = [formatter _valueFromString:[text substringToIndex:length]];
        if (!value) continue;
        if (object) *object = value;
        if (range) range->length = length;
        return YES;
    }
    if (error)
        *error = [NSError errorWithDomain:NSCocoaErrorDomain code:NSFormattingError userInfo:@{
            NSLocalizedDescriptionKey : [NSString stringWithFormat:@"The value “%@” is invalid.", text]
        }];
    return NO;
}

@implementation NSFormatter

- (void)dealloc {
    ISA_ASSUME_UNSHARED(fnd_formatter_locks);
    ISA_DELAY_FORK;
    [self _dropFormat];
    [_guarded.settings release];
    [super dealloc];
}

- (void)_dropFormat {
}

- (NSString *)stringForObjectValue:(id)object {
    fnd_misuse_abstract(FND_CALL);
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)description {
    id value = [self _valueFromString:string];
    if (value && object) *object = value;
    if (!value && description)
        *description = [NSString stringWithFormat:@"The value \"%@\" is invalid.", string];
    return value != nil;
}

- (NSAttributedString *)attributedStringForObjectValue:(id)object
                                 withDefaultAttributes:(NSDictionary *)attributes {
    return nil;
}

- (NSString *)editingStringForObjectValue:(id)object {
    return [self stringForObjectValue:object];
}

- (BOOL)isPartialStringValid:(NSString *)partial
            newEditingString:(NSString **)replacement
            errorDescription:(NSString **)description {
    return YES;
}

- (id)_valueFromString:(NSString *)string {
    fnd_misuse_abstract((struct fnd_call) { self, @selector(getObjectValue:forString:errorDescription:) });
}

- (id)copyWithZone:(NSZone *)zone {
    NSFormatter *copy = [[[self class] allocWithZone:zone] init];
    FND_HOLD_FORMATTER(self);
    for (NSString *name in _guarded.settings) fnd_formatter_change(copy, name, _guarded.settings[name]);
    return copy;
}

@end
