// Guessing the encoding of data. The encodings are put in order, most likely first, and the first in which
// the data is valid wins. ICU's detector ranks the old encodings.
#include "base/text/converter.h"
#include "base/text/encoding.h"
#include "core/string/cluster.h"
#include "core/support/memory.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSData.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSValue.h>
#include <unicode/ucsdet.h>

#define KEY(name)                                                                                            \
    NSStringEncodingDetectionOptionsKey const NSStringEncodingDetection##name##Key =                         \
        @"NSStringEncodingDetection" #name "Key"
KEY(SuggestedEncodings);
KEY(DisallowedEncodings);
KEY(UseOnlySuggestedEncodings);
KEY(AllowLossy);
KEY(FromWindows);
KEY(LossySubstitution);
KEY(LikelyLanguage);

static bool is_ascii(NSData *data) {
    const unsigned char *bytes = data.bytes;
    for (size_t i = 0, count = data.length; i < count; i++)
        if (bytes[i] > 0x7f) return false;
    return true;
}

// UTF-16 and ISO 2022 are often valid as UTF-8 too. They have zero bytes or escape characters.
static bool may_only_seem_utf8(NSData *data) {
    return data.length && (memchr(data.bytes, 0, data.length) || memchr(data.bytes, '\033', data.length));
}

static void close_detector(UCharsetDetector **detector) { ucsdet_close(*detector); }

static void add_guesses(NSMutableArray *encodings, NSData *data, NSDictionary *options) {
    enum { SAMPLE_SIZE = 1 << 20 };
    const char *language = [options[NSStringEncodingDetectionLikelyLanguageKey] UTF8String] ?: "";
    bool is_from_windows = [options[NSStringEncodingDetectionFromWindowsKey] boolValue];
    ISA_DELAY_FORK;
    UErrorCode status = U_ZERO_ERROR;
    __attribute__((cleanup(close_detector))) UCharsetDetector *detector = ucsdet_open(&status);
    ucsdet_setText(detector, data.bytes, (int32_t)MIN(data.length, (NSUInteger)SAMPLE_SIZE), &status);
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &status);
    NSUInteger place_for_language = encodings.count;
    for (int32_t i = 0; U_SUCCESS(status) && i < count; i++) {
        const struct fnd_encoding *known = fnd_encoding_named(ucsdet_getName(matches[i], &status));
        if (!known) continue;
        NSStringEncoding guess =
            is_from_windows && known->number == FND_LATIN1 ? FND_WINDOWS_1252 : known->number;
        // The language decides only between guesses that are nearly as good as the best.
        bool is_likely =
            *language && strncmp(ucsdet_getLanguage(matches[i], &status) ?: "", language, 2) == 0 &&
            2 * ucsdet_getConfidence(matches[i], &status) >= ucsdet_getConfidence(matches[0], &status);
        [encodings insertObject:@(guess) atIndex:is_likely ? place_for_language++ : encodings.count];
    }
}

static NSArray<NSNumber *> *candidates_for(NSData *data, NSDictionary *options) {
    NSMutableArray *encodings = [NSMutableArray array];
    [encodings addObjectsFromArray:options[NSStringEncodingDetectionSuggestedEncodingsKey] ?: @[]];
    if (![options[NSStringEncodingDetectionUseOnlySuggestedEncodingsKey] boolValue]) {
        NSStringEncoding marked = fnd_encoding_detect(data.bytes ?: "", data.length, false);
        if (marked != FND_UTF8) [encodings insertObject:@(marked) atIndex:0];
        if (!may_only_seem_utf8(data)) [encodings addObjectsFromArray:@[ @(FND_ASCII), @(FND_UTF8) ]];
        if (data.length) add_guesses(encodings, data, options);
        [encodings addObjectsFromArray:@[ @(FND_UTF8), @(FND_WINDOWS_1252), @(FND_MAC_ROMAN) ]];
    }
    [encodings removeObjectsInArray:options[NSStringEncodingDetectionDisallowedEncodingsKey] ?: @[]];
    return encodings;
}

// Windows-1252 leaves five bytes unused. ICU reads each as the control character of the same number.
static NSCharacterSet *unused_in_windows_1252(void) {
    return [NSCharacterSet characterSetWithCharactersInString:@"\xC2\x81\xC2\x8D\xC2\x8F\xC2\x90\xC2\x9D"];
}

static NSString *decode(NSData *data, NSStringEncoding encoding) {
    if (encoding == FND_ASCII && !is_ascii(data)) return nil;
    NSString *string = [[[NSString alloc] initWithData:data encoding:encoding] autorelease];
    if (encoding != FND_WINDOWS_1252) return string;
    return [string rangeOfCharacterFromSet:unused_in_windows_1252()].length ? nil : string;
}

// The converter stops after each sequence that is not valid, and when the chunk is full.
static NSString *decode_with_loss(NSData *data, NSStringEncoding encoding, NSString *substitute) {
    const struct fnd_encoding *known = fnd_encoding_find(encoding);
    FND_CONVERTER converter = known ? fnd_converter_open(known->name) : NULL;
    if (!converter) return nil;
    NSMutableString *string = [NSMutableString string];
    const char *next = data.bytes, *end = next + data.length;
    for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; U_FAILURE(status);) {
        UChar chunk[256], *filled = chunk;
        status = U_ZERO_ERROR;
        ucnv_toUnicode(converter, &filled, chunk + sizeof chunk / sizeof *chunk, &next, end, NULL, true,
                       &status);
        [string appendString:[NSString stringWithCharacters:chunk length:filled - chunk]];
        if (status == U_BUFFER_OVERFLOW_ERROR || U_SUCCESS(status)) continue;
        [string appendString:substitute];
        if (next == end) break;
    }
    if (encoding != FND_WINDOWS_1252) return string;
    NSArray *parts = [string componentsSeparatedByCharactersInSet:unused_in_windows_1252()];
    return [parts componentsJoinedByString:substitute];
}

@implementation NSString (NSStringEncodingDetection)

+ (NSStringEncoding)stringEncodingForData:(NSData *)data
                          encodingOptions:(NSDictionary *)options
                          convertedString:(NSString **)converted
                      usedLossyConversion:(BOOL *)wasLossy {
    NSArray<NSNumber *> *candidates = data ? candidates_for(data, options) : @[];
    bool allows_loss = [options[NSStringEncodingDetectionAllowLossyKey] ?: @YES boolValue];
    NSString *substitute = options[NSStringEncodingDetectionLossySubstitutionKey] ?: @"\uFFFD";
    if (converted) *converted = nil;
    if (wasLossy) *wasLossy = NO;
    for (int is_lossy = 0; is_lossy <= allows_loss; is_lossy++) {
        for (NSNumber *candidate in candidates) {
            NSStringEncoding encoding = candidate.unsignedIntegerValue;
            NSString *string =
                is_lossy ? decode_with_loss(data, encoding, substitute) : decode(data, encoding);
            if (!string) continue;
            if (converted) *converted = string;
            if (wasLossy) *wasLossy = (BOOL)is_lossy;
            return encoding;
        }
    }
    return 0;
}

@end
