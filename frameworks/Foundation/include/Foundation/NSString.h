// Strings of UTF-16 code units. Both classes are abstract: a subclass supplies -length and
// -characterAtIndex:. A mutable subclass also supplies -replaceCharactersInRange:withString:. To use the
// inherited initializers and factory methods, a subclass must supply
// -initWithCharactersNoCopy:length:freeWhenDone:.
//
// An index or range outside the string raises NSRangeException. Unless a method says otherwise, a nil
// argument raises NSInvalidArgumentException.
#pragma once
#include <Foundation/NSObject.h>
#include <Foundation/NSRange.h>

@class NSArray<ObjectType>, NSCharacterSet, NSData, NSDictionary<KeyType, ObjectType>, NSError, NSLocale,
    NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef unsigned short unichar;

typedef NSUInteger NSStringEncoding;
NS_ENUM(NSStringEncoding){
    NSASCIIStringEncoding = 1,
    NSJapaneseEUCStringEncoding = 3,
    NSUTF8StringEncoding = 4,
    NSISOLatin1StringEncoding = 5,
    NSNonLossyASCIIStringEncoding = 7,
    NSShiftJISStringEncoding = 8,
    NSISOLatin2StringEncoding = 9,
    NSUnicodeStringEncoding = 10,
    NSWindowsCP1251StringEncoding = 11,
    NSWindowsCP1252StringEncoding = 12,
    NSWindowsCP1253StringEncoding = 13,
    NSWindowsCP1254StringEncoding = 14,
    NSWindowsCP1250StringEncoding = 15,
    NSISO2022JPStringEncoding = 21,
    NSMacOSRomanStringEncoding = 30,
    NSUTF16StringEncoding = NSUnicodeStringEncoding,
    NSUTF16BigEndianStringEncoding = 0x90000100,
    NSUTF16LittleEndianStringEncoding = 0x94000100,
    NSUTF32StringEncoding = 0x8c000100,
    NSUTF32BigEndianStringEncoding = 0x98000100,
    NSUTF32LittleEndianStringEncoding = 0x9c000100,
};

typedef NS_OPTIONS(NSUInteger, NSStringEncodingConversionOptions) {
    NSStringEncodingConversionAllowLossy = 1,
    NSStringEncodingConversionExternalRepresentation = 2,  // With a byte-order mark, if the encoding has one.
};

typedef NS_OPTIONS(NSUInteger, NSStringCompareOptions) {
    NSCaseInsensitiveSearch = 1,
    // Compares code units. Without it, equivalent forms of é are equal.
    NSLiteralSearch = 2,
    NSBackwardsSearch = 4,
    NSAnchoredSearch = 8,
    NSNumericSearch = 64,  // In a comparison, "9" comes before "10".
    NSDiacriticInsensitiveSearch = 128,
    NSWidthInsensitiveSearch = 256,
    NSForcedOrderingSearch = 512,  // Only identical strings compare as the same.
    // For searches. The case and anchor options apply. A bad pattern finds nothing.
    NSRegularExpressionSearch = 1024,
};

typedef NS_OPTIONS(NSUInteger, NSStringEnumerationOptions) {
    NSStringEnumerationByLines = 0,
    NSStringEnumerationByParagraphs = 1,
    NSStringEnumerationByComposedCharacterSequences = 2,
    NSStringEnumerationByWords = 3,
    NSStringEnumerationBySentences = 4,
    NSStringEnumerationReverse = 1 << 8,
    NSStringEnumerationSubstringNotRequired = 1 << 9,
    NSStringEnumerationLocalized = 1 << 10,  // Words and sentences follow the current locale.
};

// You may also use the identifier of any other ICU transform.
typedef NSString *NSStringTransform NS_TYPED_EXTENSIBLE_ENUM;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformToLatin;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToCyrillic;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToGreek;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToArabic;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToHangul;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToHebrew;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToThai;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToHiragana;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToKatakana;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformHiraganaToKatakana;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformMandarinToLatin;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformFullwidthToHalfwidth;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformToXMLHex;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformToUnicodeName;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformStripCombiningMarks;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformStripDiacritics;

FOUNDATION_CLASS_EXPORT
@interface NSString : NSObject <NSCopying, NSMutableCopying>
@property(readonly) NSUInteger length;
- (unichar)characterAtIndex:(NSUInteger)index;
- (void)getCharacters:(unichar *)buffer range:(NSRange)range;
- (void)getCharacters:(unichar *)buffer;

+ (instancetype)string;
+ (instancetype)stringWithString:(NSString *)string;
+ (instancetype)stringWithCharacters:(const unichar *)characters length:(NSUInteger)length;
+ (instancetype)stringWithFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
- (instancetype)initWithString:(NSString *)string;
- (instancetype)initWithCharacters:(const unichar *)characters length:(NSUInteger)length;
- (instancetype)initWithCharactersNoCopy:(unichar *)characters
                                  length:(NSUInteger)length
                            freeWhenDone:(BOOL)shouldFree;
- (instancetype)initWithFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
- (instancetype)initWithFormat:(NSString *)format arguments:(va_list)arguments NS_FORMAT_FUNCTION(1, 0);
// Decimal numbers are written with the locale's digits, grouping and separator. Objects are written with
// -descriptionWithLocale:.
+ (instancetype)localizedStringWithFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
- (instancetype)initWithFormat:(NSString *)format locale:(nullable id)locale, ... NS_FORMAT_FUNCTION(1, 3);
- (instancetype)initWithFormat:(NSString *)format
                        locale:(nullable id)locale
                     arguments:(va_list)arguments NS_FORMAT_FUNCTION(1, 0);

// Equal strings have the same code units. No string is equal to nil.
- (BOOL)isEqualToString:(NSString *)other;
@end

@interface NSString (NSStringEncodings)
// These methods return nil for bytes that are not valid in the encoding. ASCII is read as Latin-1. A leading
// byte-order mark is dropped, unless the encoding states the byte order.
+ (nullable instancetype)stringWithUTF8String:(const char *)bytes;
+ (nullable instancetype)stringWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding;
- (nullable instancetype)initWithUTF8String:(const char *)bytes;
- (nullable instancetype)initWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding;
- (nullable instancetype)initWithBytes:(const void *)bytes
                                length:(NSUInteger)length
                              encoding:(NSStringEncoding)encoding;
- (nullable instancetype)initWithBytesNoCopy:(void *)bytes
                                      length:(NSUInteger)length
                                    encoding:(NSStringEncoding)encoding
                                freeWhenDone:(BOOL)shouldFree;
- (nullable instancetype)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding;

// The bytes are valid until the string is deallocated or the current autorelease pool is drained, whichever
// comes first. If the encoding cannot represent the string, the result is NULL and the length is 0. In UTF-8,
// that happens only if the string has an unpaired surrogate.
@property(nullable, readonly) const char *UTF8String NS_RETURNS_INNER_POINTER;
- (nullable const char *)cStringUsingEncoding:(NSStringEncoding)encoding NS_RETURNS_INNER_POINTER;
- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding;
- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)encoding;
- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding;

// UTF-16 and UTF-32 without a stated byte order begin with a byte-order mark. A lossy conversion drops
// accents, or writes "?".
- (nullable NSData *)dataUsingEncoding:(NSStringEncoding)encoding;
- (nullable NSData *)dataUsingEncoding:(NSStringEncoding)encoding allowLossyConversion:(BOOL)isLossy;

// The capacity includes the terminator. The result is NO unless the whole string was written.
- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)capacity encoding:(NSStringEncoding)encoding;
// Converts as many whole characters as possible, and returns NO if it can convert none. If `buffer` is NULL,
// it only counts the bytes.
- (BOOL)getBytes:(nullable void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(nullable NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(nullable NSRangePointer)remaining;

@property(readonly) NSStringEncoding fastestEncoding;
@property(readonly) NSStringEncoding smallestEncoding;
@property(class, readonly) NSStringEncoding defaultCStringEncoding;
// The list ends with 0. It includes the encodings of CFStringEncodingExt.h.
@property(class, readonly) const NSStringEncoding *availableStringEncodings;
+ (NSString *)localizedNameOfStringEncoding:(NSStringEncoding)encoding;
@end

typedef NSString *NSStringEncodingDetectionOptionsKey;
FOUNDATION_EXPORT NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionAllowLossyKey;
FOUNDATION_EXPORT NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionDisallowedEncodingsKey;
FOUNDATION_EXPORT NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionFromWindowsKey;
FOUNDATION_EXPORT NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionLikelyLanguageKey;
FOUNDATION_EXPORT NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionLossySubstitutionKey;
FOUNDATION_EXPORT NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionSuggestedEncodingsKey;
FOUNDATION_EXPORT NSStringEncodingDetectionOptionsKey const
    NSStringEncodingDetectionUseOnlySuggestedEncodingsKey;

@interface NSString (NSStringEncodingDetection)
// Returns the most likely encoding, or 0 if none is allowed. Bytes that are not valid are replaced only if
// the data is valid in none of the allowed encodings.
+ (NSStringEncoding)stringEncodingForData:(NSData *)data
                          encodingOptions:
                              (nullable NSDictionary<NSStringEncodingDetectionOptionsKey, id> *)options
                          convertedString:(NSString *_Nullable *_Nullable)converted
                      usedLossyConversion:(nullable BOOL *)wasLossy;
@end

// A URL must be a file URL. The error codes are in FoundationErrors.h.
@interface NSString (NSStringFiles)
+ (nullable instancetype)stringWithContentsOfFile:(NSString *)path
                                         encoding:(NSStringEncoding)encoding
                                            error:(NSError **)error;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path
                                       encoding:(NSStringEncoding)encoding
                                          error:(NSError **)error;
+ (nullable instancetype)stringWithContentsOfURL:(NSURL *)url
                                        encoding:(NSStringEncoding)encoding
                                           error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url
                                      encoding:(NSStringEncoding)encoding
                                         error:(NSError **)error;
// The methods with `usedEncoding` take the encoding from the file's byte-order mark. Without a mark, they
// read UTF-8.
+ (nullable instancetype)stringWithContentsOfFile:(NSString *)path
                                     usedEncoding:(nullable NSStringEncoding *)encoding
                                            error:(NSError **)error;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path
                                   usedEncoding:(nullable NSStringEncoding *)encoding
                                          error:(NSError **)error;
+ (nullable instancetype)stringWithContentsOfURL:(NSURL *)url
                                    usedEncoding:(nullable NSStringEncoding *)encoding
                                           error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url
                                  usedEncoding:(nullable NSStringEncoding *)encoding
                                         error:(NSError **)error;
- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)isAtomic
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error;
- (BOOL)writeToURL:(NSURL *)url
        atomically:(BOOL)isAtomic
          encoding:(NSStringEncoding)encoding
             error:(NSError **)error;
@end

FOUNDATION_EXPORT NSExceptionName const NSCharacterConversionException;

// The methods of old, which take no encoding. They write UTF-8. They read UTF-8 or, if the bytes are not
// valid in it, Mac OS Roman. A file may also have the byte-order mark of another Unicode encoding.
@interface NSString (NSStringDeprecated)
+ (nullable id)stringWithCString:(const char *)bytes;
+ (nullable id)stringWithCString:(const char *)bytes length:(NSUInteger)length;
- (nullable id)initWithCString:(const char *)bytes;
- (nullable id)initWithCString:(const char *)bytes length:(NSUInteger)length;
- (nullable id)initWithCStringNoCopy:(char *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)shouldFree;

// An unpaired surrogate becomes "?" in -lossyCString. The other methods raise NSCharacterConversionException.
- (nullable const char *)cString NS_RETURNS_INNER_POINTER;
- (nullable const char *)lossyCString NS_RETURNS_INNER_POINTER;
- (NSUInteger)cStringLength;
// These methods write as many whole characters as fit in `length` bytes, and then a terminator.
- (void)getCString:(char *)buffer;
- (void)getCString:(char *)buffer maxLength:(NSUInteger)length;
- (void)getCString:(char *)buffer
         maxLength:(NSUInteger)length
             range:(NSRange)range
    remainingRange:(nullable NSRangePointer)remaining;

+ (nullable id)stringWithContentsOfFile:(NSString *)path;
+ (nullable id)stringWithContentsOfURL:(NSURL *)url;
- (nullable id)initWithContentsOfFile:(NSString *)path;
- (nullable id)initWithContentsOfURL:(NSURL *)url;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic;
@end

// Without a locale, strings are ordered by their code units. Every string sorts after nil.
@interface NSString (NSStringComparing)
- (NSComparisonResult)compare:(NSString *)other;
- (NSComparisonResult)compare:(NSString *)other options:(NSStringCompareOptions)options;
- (NSComparisonResult)compare:(NSString *)other options:(NSStringCompareOptions)options range:(NSRange)range;
- (NSComparisonResult)compare:(NSString *)other
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range
                       locale:(nullable id)locale;
- (NSComparisonResult)caseInsensitiveCompare:(NSString *)other;
- (NSComparisonResult)localizedCompare:(NSString *)other;
- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)other;
// Sorts in the same way as the Finder sorts file names.
- (NSComparisonResult)localizedStandardCompare:(NSString *)other;
- (NSString *)commonPrefixWithString:(NSString *)other options:(NSStringCompareOptions)options;
@end

// The empty string is never found. A locale decides which letters differ only in case.
@interface NSString (NSStringSearching)
// These two methods compare code units, as NSLiteralSearch does.
- (BOOL)hasPrefix:(NSString *)prefix;
- (BOOL)hasSuffix:(NSString *)suffix;

- (BOOL)containsString:(NSString *)sought;
- (NSRange)rangeOfString:(NSString *)sought;
- (NSRange)rangeOfString:(NSString *)sought options:(NSStringCompareOptions)options;
- (NSRange)rangeOfString:(NSString *)sought options:(NSStringCompareOptions)options range:(NSRange)range;
- (NSRange)rangeOfString:(NSString *)sought
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
                  locale:(nullable NSLocale *)locale;
- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)sought;
// These two methods ignore case and diacritics.
- (BOOL)localizedStandardContainsString:(NSString *)sought;
- (NSRange)localizedStandardRangeOfString:(NSString *)sought;

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set;
- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set options:(NSStringCompareOptions)options;
- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
                           options:(NSStringCompareOptions)options
                             range:(NSRange)range;

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)sought withString:(NSString *)replacement;
// With NSRegularExpressionSearch, the replacement is a template, as in NSRegularExpression.
- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)sought
                                        withString:(NSString *)replacement
                                           options:(NSStringCompareOptions)options
                                             range:(NSRange)range;
@end

@interface NSString (NSStringPieces)
- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator;
- (NSArray<NSString *> *)componentsSeparatedByCharactersInSet:(NSCharacterSet *)separators;

// A paragraph ends with LF, CR, CRLF or U+2029. A line can also end with NEL or U+2028.
- (NSRange)lineRangeForRange:(NSRange)range;
- (NSRange)paragraphRangeForRange:(NSRange)range;
- (void)getLineStart:(nullable NSUInteger *)start
                 end:(nullable NSUInteger *)end
         contentsEnd:(nullable NSUInteger *)contentsEnd
            forRange:(NSRange)range;
- (void)getParagraphStart:(nullable NSUInteger *)start
                      end:(nullable NSUInteger *)end
              contentsEnd:(nullable NSUInteger *)contentsEnd
                 forRange:(NSRange)range;
- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index;
- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range;

- (void)enumerateLinesUsingBlock:(void (^)(NSString *line, BOOL *stop))block;
// The block may change a mutable string within the enclosing range.
- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *_Nullable substring, NSRange range,
                                             NSRange enclosingRange, BOOL *stop))block;
@end

@interface NSString (NSStringDeriving)
- (NSString *)substringFromIndex:(NSUInteger)index;
- (NSString *)substringToIndex:(NSUInteger)index;
- (NSString *)substringWithRange:(NSRange)range;
- (NSString *)stringByAppendingString:(NSString *)string;
- (NSString *)stringByAppendingFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)replacement;
- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set;
// Truncates the string to `length`, or extends it by repeating the padding. The first repetition starts at
// `index` in the padding.
- (NSString *)stringByPaddingToLength:(NSUInteger)length
                           withString:(NSString *)padding
                      startingAtIndex:(NSUInteger)index;

// These properties follow Unicode's rules for no particular language.
@property(readonly, copy) NSString *uppercaseString;
@property(readonly, copy) NSString *lowercaseString;
@property(readonly, copy) NSString *capitalizedString;
// These methods follow the rules of the locale's language.
- (NSString *)uppercaseStringWithLocale:(nullable NSLocale *)locale;
- (NSString *)lowercaseStringWithLocale:(nullable NSLocale *)locale;
- (NSString *)capitalizedStringWithLocale:(nullable NSLocale *)locale;
@property(readonly, copy) NSString *localizedUppercaseString;
@property(readonly, copy) NSString *localizedLowercaseString;
@property(readonly, copy) NSString *localizedCapitalizedString;

@property(readonly, copy) NSString *decomposedStringWithCanonicalMapping;
@property(readonly, copy) NSString *precomposedStringWithCanonicalMapping;
@property(readonly, copy) NSString *decomposedStringWithCompatibilityMapping;
@property(readonly, copy) NSString *precomposedStringWithCompatibilityMapping;
// Removes the differences of case, diacritics or width that the options would ignore.
- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(nullable NSLocale *)locale;
// Returns nil if there is no such transform.
- (nullable NSString *)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)isReversed;
@end

// Each property reads the decimal number that follows any leading white space, and is 0 if there is none. An
// integer that does not fit gives the type's minimum or maximum.
@interface NSString (NSStringNumbers)
@property(readonly) int intValue;
@property(readonly) NSInteger integerValue;
@property(readonly) long long longLongValue;
@property(readonly) float floatValue;
@property(readonly) double doubleValue;
// YES if the first character after any white space, sign and zeros is Y, y, T, t or a digit from 1 to 9.
@property(readonly) BOOL boolValue;
@end

FOUNDATION_CLASS_EXPORT
@interface NSMutableString : NSString
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)replacement;

// The capacity is only a hint.
+ (NSMutableString *)stringWithCapacity:(NSUInteger)capacity;
- (NSMutableString *)initWithCapacity:(NSUInteger)capacity;

- (void)appendString:(NSString *)string;
- (void)appendFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
- (void)insertString:(NSString *)string atIndex:(NSUInteger)index;
- (void)deleteCharactersInRange:(NSRange)range;
- (void)setString:(NSString *)string;
// Returns the number of replacements.
- (NSUInteger)replaceOccurrencesOfString:(NSString *)sought
                              withString:(NSString *)replacement
                                 options:(NSStringCompareOptions)options
                                   range:(NSRange)range;
- (BOOL)applyTransform:(NSStringTransform)transform
               reverse:(BOOL)isReversed
                 range:(NSRange)range
          updatedRange:(nullable NSRangePointer)updated;
@end

// The class of string literals when you compile with -fno-constant-cfstrings. Otherwise their class is
// __NSCFConstantString.
FOUNDATION_CLASS_EXPORT
@interface NSConstantString : NSString
@end

NS_ASSUME_NONNULL_END
