// Splits a string into words, sentences or other tokens by Unicode's rules. Chinese, Japanese and Thai words
// are found with ICU's dictionaries.
#pragma once
#include <CoreFoundation/CFString.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFStringTokenizer *CFStringTokenizerRef;

enum {
    kCFStringTokenizerUnitWord = 0,
    kCFStringTokenizerUnitSentence = 1,
    kCFStringTokenizerUnitParagraph = 2,
    kCFStringTokenizerUnitLineBreak = 3,     // A token ends wherever a line may be wrapped.
    kCFStringTokenizerUnitWordBoundary = 4,  // The spaces and marks between words are tokens too.
    kCFStringTokenizerAttributeLatinTranscription = 1 << 16,
};

typedef CF_OPTIONS(CFOptionFlags, CFStringTokenizerTokenType) {
    kCFStringTokenizerTokenNone = 0,
    kCFStringTokenizerTokenNormal = 1,
    // These three describe only the tokens of the two units for words.
    kCFStringTokenizerTokenHasHasNumbersMask = 1 << 3,
    kCFStringTokenizerTokenHasNonLettersMask = 1 << 4,
    kCFStringTokenizerTokenIsCJWordMask = 1 << 5,
};

CF_EXPORT CFTypeID CFStringTokenizerGetTypeID(void);
// `options` is one unit, with or without an attribute. The locale may be NULL.
CF_EXPORT CFStringTokenizerRef CFStringTokenizerCreate(CFAllocatorRef allocator, CFStringRef string,
                                                       CFRange range, CFOptionFlags options,
                                                       CFLocaleRef locale);
CF_EXPORT void CFStringTokenizerSetString(CFStringTokenizerRef tokenizer, CFStringRef string, CFRange range);
CF_EXPORT CFStringTokenizerTokenType CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef tokenizer);
CF_EXPORT CFStringTokenizerTokenType CFStringTokenizerGoToTokenAtIndex(CFStringTokenizerRef tokenizer,
                                                                       CFIndex index);
// The location is kCFNotFound if there is no current token.
CF_EXPORT CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer);
// Han characters are transcribed as Mandarin. In a Japanese locale, a token that has any gives NULL.
CF_EXPORT CFTypeRef CFStringTokenizerCopyCurrentTokenAttribute(CFStringTokenizerRef tokenizer,
                                                               CFOptionFlags attribute);

CF_IMPLICIT_BRIDGING_DISABLED
