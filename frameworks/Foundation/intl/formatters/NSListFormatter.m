#include "intl/formatter.h"
#include "intl/phrases.h"

static NSString *description_of(id item, NSLocale *locale) {
    if ([item respondsToSelector:@selector(descriptionWithLocale:)])
        return [item descriptionWithLocale:locale];
    return [item respondsToSelector:@selector(localizedDescription)] ? [item localizedDescription]
                                                                     : [item description];
}

@implementation NSListFormatter
FND_WRITING_FORMATTER(NSListFormatter)

+ (NSString *)localizedStringByJoiningStrings:(NSArray<NSString *> *)strings {
    return fnd_phrase_list(strings, NSLocale.currentLocale);
}

- (NSString *)stringFromItems:(NSArray *)items {
    if (!items) return nil;
    NSFormatter *formatter = self.itemFormatter;
    NSLocale *locale = self.locale;
    NSMutableArray<NSString *> *texts = [NSMutableArray array];
    for (id item in items)
        [texts addObject:[formatter stringForObjectValue:item] ?: description_of(item, locale) ?: @""];
    return fnd_phrase_list(texts, locale);
}

- (NSString *)stringForObjectValue:(id)object {
    return [object isKindOfClass:[NSArray class]] ? [self stringFromItems:object] : nil;
}

// clang-format off
FND_OBJECT_SETTING(NSLocale *, locale, setLocale, FND_STORED_SETTING ?: NSLocale.currentLocale)
FND_OBJECT_SETTING(NSFormatter *, itemFormatter, setItemFormatter, FND_STORED_SETTING)
// clang-format on

@end
