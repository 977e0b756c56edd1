// A language and the customs of a region, from ICU's data.
#pragma once
#include <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSCharacterSet, NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSLocaleKey NS_TYPED_ENUM;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleIdentifier;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleLanguageCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCountryCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleScriptCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleVariantCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleExemplarCharacterSet;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCalendar;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCollationIdentifier;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleUsesMetricSystem;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleMeasurementSystem;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleDecimalSeparator;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleGroupingSeparator;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCurrencySymbol;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCurrencyCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCollatorIdentifier;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleQuotationBeginDelimiterKey;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleQuotationEndDelimiterKey;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleAlternateQuotationBeginDelimiterKey;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleAlternateQuotationEndDelimiterKey;

// This is never posted, because the current locale never changes.
FOUNDATION_EXPORT NSString *const NSCurrentLocaleDidChangeNotification;

typedef NS_ENUM(NSUInteger, NSLocaleLanguageDirection) {
    NSLocaleLanguageDirectionUnknown,
    NSLocaleLanguageDirectionLeftToRight,
    NSLocaleLanguageDirectionRightToLeft,
    NSLocaleLanguageDirectionTopToBottom,
    NSLocaleLanguageDirectionBottomToTop,
};

FOUNDATION_CLASS_EXPORT
@interface NSLocale : NSObject <NSCopying>
+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier;
- (instancetype)initWithLocaleIdentifier:(NSString *)identifier;

// The current locale comes from LC_ALL, LC_MESSAGES or LANG, and never changes. If none of them is set, or
// the value is "C", it is en_US_POSIX.
@property(class, readonly, copy) NSLocale *currentLocale;
@property(class, readonly, strong) NSLocale *autoupdatingCurrentLocale;
// The root locale, whose identifier is empty.
@property(class, readonly, copy) NSLocale *systemLocale;

- (nullable id)objectForKey:(NSLocaleKey)key;
@property(readonly, copy) NSString *localeIdentifier;
@property(nullable, readonly, copy) NSString *languageCode;
@property(nullable, readonly, copy) NSString *countryCode;
@property(nullable, readonly, copy) NSString *scriptCode;
@property(nullable, readonly, copy) NSString *variantCode;
@property(readonly, copy) NSString *decimalSeparator;
@property(readonly, copy) NSString *groupingSeparator;
@property(readonly, copy) NSString *currencySymbol;
@property(nullable, readonly, copy) NSString *currencyCode;
@property(readonly, copy) NSString *calendarIdentifier;
// The collation that the identifier names, as in "de@collation=phonebook".
@property(nullable, readonly, copy) NSString *collationIdentifier;
@property(readonly, copy) NSString *collatorIdentifier;
@property(readonly) BOOL usesMetricSystem;
// The letters of the language, in both cases.
@property(readonly, copy) NSCharacterSet *exemplarCharacterSet;
@property(readonly, copy) NSString *quotationBeginDelimiter, *quotationEndDelimiter;
@property(readonly, copy) NSString *alternateQuotationBeginDelimiter, *alternateQuotationEndDelimiter;

// Returns the name, in this locale's language, of a locale identifier, of one of its parts, or of a
// currency's code or symbol.
- (nullable NSString *)displayNameForKey:(NSLocaleKey)key value:(id)value;
- (NSString *)localizedStringForLocaleIdentifier:(NSString *)identifier;
- (nullable NSString *)localizedStringForLanguageCode:(NSString *)code;
- (nullable NSString *)localizedStringForCountryCode:(NSString *)code;
- (nullable NSString *)localizedStringForScriptCode:(NSString *)code;
- (nullable NSString *)localizedStringForVariantCode:(NSString *)code;
- (nullable NSString *)localizedStringForCurrencyCode:(NSString *)code;
- (nullable NSString *)localizedStringForCalendarIdentifier:(NSString *)identifier;
- (nullable NSString *)localizedStringForCollationIdentifier:(NSString *)identifier;
- (nullable NSString *)localizedStringForCollatorIdentifier:(NSString *)identifier;
@end

@interface NSLocale (NSLocaleIdentifiers)
@property(class, readonly, copy) NSArray<NSString *> *availableLocaleIdentifiers;
@property(class, readonly, copy) NSArray<NSString *> *ISOLanguageCodes;
@property(class, readonly, copy) NSArray<NSString *> *ISOCountryCodes;
@property(class, readonly, copy) NSArray<NSString *> *ISOCurrencyCodes;
// The currencies that are in use today.
@property(class, readonly, copy) NSArray<NSString *> *commonISOCurrencyCodes;

// The components are the language, script, country, variant and keywords of the identifier.
+ (NSDictionary<NSString *, NSString *> *)componentsFromLocaleIdentifier:(NSString *)identifier;
+ (NSString *)localeIdentifierFromComponents:(NSDictionary<NSString *, NSString *> *)components;
// These methods correct the letter case, and replace old codes and English names such as "French". A language
// identifier has hyphens and no keywords.
+ (NSString *)canonicalLocaleIdentifierFromString:(NSString *)string;
+ (NSString *)canonicalLanguageIdentifierFromString:(NSString *)string;
// An unknown code gives nil, and an unknown identifier gives 0.
+ (nullable NSString *)localeIdentifierFromWindowsLocaleCode:(uint32_t)code;
+ (uint32_t)windowsLocaleCodeFromLocaleIdentifier:(NSString *)identifier;
+ (NSLocaleLanguageDirection)characterDirectionForLanguage:(NSString *)code;
+ (NSLocaleLanguageDirection)lineDirectionForLanguage:(NSString *)code;
@end

@interface NSLocale (NSPreferredLanguages)
@property(class, readonly, copy) NSArray<NSString *> *preferredLanguages;
@end

NS_ASSUME_NONNULL_END
