#include "cf/conventions.h"
#include "cf/kept.h"
#include "cf/type_id.h"
#include <Foundation/Foundation.h>

const CFLocaleKey kCFLocaleIdentifier = CFSTR("kCFLocaleIdentifierKey");
const CFLocaleKey kCFLocaleLanguageCode = CFSTR("kCFLocaleLanguageCodeKey");
const CFLocaleKey kCFLocaleCountryCode = CFSTR("kCFLocaleCountryCodeKey");
const CFLocaleKey kCFLocaleScriptCode = CFSTR("kCFLocaleScriptCodeKey");
const CFLocaleKey kCFLocaleVariantCode = CFSTR("kCFLocaleVariantCodeKey");
const CFLocaleKey kCFLocaleExemplarCharacterSet = CFSTR("kCFLocaleExemplarCharacterSetKey");
const CFLocaleKey kCFLocaleCalendar = CFSTR("kCFLocaleCalendarKey");
const CFLocaleKey kCFLocaleCollationIdentifier = CFSTR("collation");
const CFLocaleKey kCFLocaleUsesMetricSystem = CFSTR("kCFLocaleUsesMetricSystemKey");
const CFLocaleKey kCFLocaleMeasurementSystem = CFSTR("kCFLocaleMeasurementSystemKey");
const CFLocaleKey kCFLocaleDecimalSeparator = CFSTR("kCFLocaleDecimalSeparatorKey");
const CFLocaleKey kCFLocaleGroupingSeparator = CFSTR("kCFLocaleGroupingSeparatorKey");
const CFLocaleKey kCFLocaleCurrencySymbol = CFSTR("kCFLocaleCurrencySymbolKey");
const CFLocaleKey kCFLocaleCurrencyCode = CFSTR("currency");
const CFLocaleKey kCFLocaleCollatorIdentifier = CFSTR("kCFLocaleCollatorIdentifierKey");
const CFLocaleKey kCFLocaleQuotationBeginDelimiterKey = CFSTR("kCFLocaleQuotationBeginDelimiterKey");
const CFLocaleKey kCFLocaleQuotationEndDelimiterKey = CFSTR("kCFLocaleQuotationEndDelimiterKey");
const CFLocaleKey kCFLocaleAlternateQuotationBeginDelimiterKey =
    CFSTR("kCFLocaleAlternateQuotationBeginDelimiterKey");
const CFLocaleKey kCFLocaleAlternateQuotationEndDelimiterKey =
    CFSTR("kCFLocaleAlternateQuotationEndDelimiterKey");
const CFLocaleKey kCFLocaleCalendarIdentifier = CFSTR("calendar");
const CFStringRef kCFLocaleCurrentLocaleDidChangeNotification =
    CFSTR("kCFLocaleCurrentLocaleDidChangeNotification");

const CFCalendarIdentifier kCFGregorianCalendar = CFSTR("gregorian");
const CFCalendarIdentifier kCFBuddhistCalendar = CFSTR("buddhist");
const CFCalendarIdentifier kCFChineseCalendar = CFSTR("chinese");
const CFCalendarIdentifier kCFHebrewCalendar = CFSTR("hebrew");
const CFCalendarIdentifier kCFIslamicCalendar = CFSTR("islamic");
const CFCalendarIdentifier kCFIslamicCivilCalendar = CFSTR("islamic-civil");
const CFCalendarIdentifier kCFJapaneseCalendar = CFSTR("japanese");
const CFCalendarIdentifier kCFRepublicOfChinaCalendar = CFSTR("roc");
const CFCalendarIdentifier kCFPersianCalendar = CFSTR("persian");
const CFCalendarIdentifier kCFIndianCalendar = CFSTR("indian");
const CFCalendarIdentifier kCFISO8601Calendar = CFSTR("iso8601");
const CFCalendarIdentifier kCFIslamicTabularCalendar = CFSTR("islamic-tbla");
const CFCalendarIdentifier kCFIslamicUmmAlQuraCalendar = CFSTR("islamic-umalqura");

CFTypeID CFLocaleGetTypeID(void) { return FND_TYPE_ID_LOCALE; }

CFLocaleRef CFLocaleCreate(CFAllocatorRef allocator, CFLocaleIdentifier identifier) {
    return FND_CF_OWNED([NSLocale localeWithLocaleIdentifier:(NSString *)identifier]);
}

CFLocaleRef CFLocaleCreateCopy(CFAllocatorRef allocator, CFLocaleRef locale) {
    return (CFLocaleRef)[(NSLocale *)locale copy];
}

CFLocaleRef CFLocaleCopyCurrent(void) { return FND_CF_OWNED(NSLocale.currentLocale); }

CFLocaleRef CFLocaleGetSystem(void) { return FND_CF_KEPT(NSLocale.systemLocale); }

CFLocaleIdentifier CFLocaleGetIdentifier(CFLocaleRef locale) {
    return (CFStringRef)[(NSLocale *)locale localeIdentifier];
}

CFTypeRef CFLocaleGetValue(CFLocaleRef locale, CFLocaleKey key) {
    return FND_CF_KEPT([(NSLocale *)locale objectForKey:(NSString *)key]);
}

CFStringRef CFLocaleCopyDisplayNameForPropertyValue(CFLocaleRef locale, CFLocaleKey key, CFStringRef value) {
    return FND_CF_OWNED([(NSLocale *)locale displayNameForKey:(NSString *)key value:(id)value]);
}

CFArrayRef CFLocaleCopyAvailableLocaleIdentifiers(void) {
    return FND_CF_OWNED(NSLocale.availableLocaleIdentifiers);
}

CFArrayRef CFLocaleCopyISOLanguageCodes(void) { return FND_CF_OWNED(NSLocale.ISOLanguageCodes); }

CFArrayRef CFLocaleCopyISOCountryCodes(void) { return FND_CF_OWNED(NSLocale.ISOCountryCodes); }

CFArrayRef CFLocaleCopyISOCurrencyCodes(void) { return FND_CF_OWNED(NSLocale.ISOCurrencyCodes); }

CFArrayRef CFLocaleCopyCommonISOCurrencyCodes(void) { return FND_CF_OWNED(NSLocale.commonISOCurrencyCodes); }

CFArrayRef CFLocaleCopyPreferredLanguages(void) { return FND_CF_OWNED(NSLocale.preferredLanguages); }

CFLocaleIdentifier CFLocaleCreateCanonicalLanguageIdentifierFromString(CFAllocatorRef allocator,
                                                                       CFStringRef string) {
    return FND_CF_OWNED([NSLocale canonicalLanguageIdentifierFromString:(NSString *)string]);
}

CFLocaleIdentifier CFLocaleCreateCanonicalLocaleIdentifierFromString(CFAllocatorRef allocator,
                                                                     CFStringRef string) {
    return FND_CF_OWNED([NSLocale canonicalLocaleIdentifierFromString:(NSString *)string]);
}

CFDictionaryRef CFLocaleCreateComponentsFromLocaleIdentifier(CFAllocatorRef allocator,
                                                             CFLocaleIdentifier identifier) {
    return FND_CF_OWNED([NSLocale componentsFromLocaleIdentifier:(NSString *)identifier]);
}

CFLocaleIdentifier CFLocaleCreateLocaleIdentifierFromComponents(CFAllocatorRef allocator,
                                                                CFDictionaryRef components) {
    return FND_CF_OWNED([NSLocale localeIdentifierFromComponents:(NSDictionary *)components]);
}

CFLocaleIdentifier CFLocaleCreateLocaleIdentifierFromWindowsLocaleCode(CFAllocatorRef allocator,
                                                                       uint32_t code) {
    return FND_CF_OWNED([NSLocale localeIdentifierFromWindowsLocaleCode:code]);
}

uint32_t CFLocaleGetWindowsLocaleCodeFromLocaleIdentifier(CFLocaleIdentifier identifier) {
    @autoreleasepool {
        return [NSLocale windowsLocaleCodeFromLocaleIdentifier:(NSString *)identifier];
    }
}

CFLocaleLanguageDirection CFLocaleGetLanguageCharacterDirection(CFStringRef code) {
    @autoreleasepool {
        return (CFLocaleLanguageDirection)[NSLocale characterDirectionForLanguage:(NSString *)code];
    }
}

CFLocaleLanguageDirection CFLocaleGetLanguageLineDirection(CFStringRef code) {
    @autoreleasepool {
        return (CFLocaleLanguageDirection)[NSLocale lineDirectionForLanguage:(NSString *)code];
    }
}
