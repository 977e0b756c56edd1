// A tokenizer finds all its tokens when it is given a string, and then moves through that list.
#include "base/text/boundary.h"
#include "cf/conventions.h"
#include "cf/type_id.h"
#include "core/string/cluster.h"
#include <Foundation/Foundation.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

@interface __NSCFStringTokenizer : NSObject {
  @package
    enum fnd_boundary_kind _kind;
    NSLocale *_locale;
    NSString *_string;       // The range that is being split.
    CFIndex _offset;         // Where that range starts in the caller's string.
    NSMutableData *_tokens;  // An array of NSRange, within `_string`.
    size_t _next;
    bool _has_current;  // Whether the token before `_next` is current.
}
@end

@implementation __NSCFStringTokenizer

- (void)dealloc {
    [_locale release];
    [_string release];
    [_tokens release];
    [super dealloc];
}

@end

typedef __NSCFStringTokenizer Tokenizer;

static size_t token_count(Tokenizer *self) { return [self->_tokens length] / sizeof(NSRange); }

static NSRange token_at(Tokenizer *self, size_t index) {
    return ((const NSRange *)[self->_tokens bytes])[index];
}

static bool add_token(struct fnd_piece piece, void *context) {
    Tokenizer *self = context;
    NSRange range = {piece.start,
                     (self->_kind == FND_BY_WORDS ? piece.contents_end : piece.end) - piece.start};
    [self->_tokens appendBytes:&range length:sizeof range];
    return true;
}

static UScriptCode script_of(uint32_t character) {
    return uscript_getScript((UChar32)character, &(UErrorCode){U_ZERO_ERROR});
}

static CFStringTokenizerTokenType type_of_character(uint32_t character) {
    UScriptCode script = script_of(character);
    if (script == USCRIPT_HAN || script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA)
        return kCFStringTokenizerTokenIsCJWordMask;
    uint32_t category = U_GET_GC_MASK((UChar32)character);
    if (category & U_GC_N_MASK) return kCFStringTokenizerTokenHasHasNumbersMask;
    return category & (U_GC_L_MASK | U_GC_M_MASK) ? 0 : kCFStringTokenizerTokenHasNonLettersMask;
}

static struct fnd_text current_text(Tokenizer *self, struct fnd_buffer *scratch) {
    return fnd_string_fetch(self->_string, token_at(self, self->_next - 1), scratch);
}

static CFStringTokenizerTokenType current_type(Tokenizer *self) {
    if (!self->_has_current) return kCFStringTokenizerTokenNone;
    CFStringTokenizerTokenType type = kCFStringTokenizerTokenNormal;
    if (self->_kind != FND_BY_WORDS && self->_kind != FND_BY_WORD_BOUNDARIES) return type;
    FND_SCRATCH(scratch);
    struct fnd_text text = current_text(self, &scratch);
    for (size_t i = 0; i < text.length;) type |= type_of_character(fnd_text_next(text, &i));
    return type;
}

CFTypeID CFStringTokenizerGetTypeID(void) { return FND_TYPE_ID_STRING_TOKENIZER; }

CFStringTokenizerRef CFStringTokenizerCreate(CFAllocatorRef allocator, CFStringRef string, CFRange range,
                                             CFOptionFlags options, CFLocaleRef locale) {
    static const enum fnd_boundary_kind kinds[] = {FND_BY_WORDS, FND_BY_SENTENCES, FND_BY_PARAGRAPHS,
                                                   FND_BY_LINE_BREAKS, FND_BY_WORD_BOUNDARIES};
    CFOptionFlags unit = options & 0xffff;
    if (unit >= sizeof kinds / sizeof *kinds) return NULL;
    @autoreleasepool {
        Tokenizer *self = [[Tokenizer new] autorelease];
        self->_kind = kinds[unit];
        self->_locale = [(NSLocale *)locale retain];
        CFStringTokenizerSetString((CFStringTokenizerRef)self, string, range);
        return (CFStringTokenizerRef)[self retain];
    }
}

void CFStringTokenizerSetString(CFStringTokenizerRef tokenizer, CFStringRef string, CFRange range) {
    Tokenizer *self = (Tokenizer *)tokenizer;
    @autoreleasepool {
        NSString *part = [(NSString *)string substringWithRange:fnd_range_from_cf(range)] ?: @"";
        [self->_string release];
        [self->_tokens release];
        self->_string = [part copy];
        self->_tokens = [NSMutableData new];
        self->_offset = range.location;
        self->_next = 0;
        self->_has_current = false;
        FND_BORROW(text, part);
        fnd_boundary_walk(text, self->_kind, [[self->_locale localeIdentifier] UTF8String] ?: "", add_token,
                          self);
    }
}

CFStringTokenizerTokenType CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef tokenizer) {
    Tokenizer *self = (Tokenizer *)tokenizer;
    self->_has_current = self->_next < token_count(self);
    self->_next += self->_has_current;
    return current_type(self);
}

// If no token has the index, the next token is the first one after it.
CFStringTokenizerTokenType CFStringTokenizerGoToTokenAtIndex(CFStringTokenizerRef tokenizer, CFIndex index) {
    Tokenizer *self = (Tokenizer *)tokenizer;
    size_t low = 0, high = token_count(self);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if ((CFIndex)token_at(self, middle).location + self->_offset <= index)
            low = middle + 1;
        else
            high = middle;
    }
    self->_next = low;
    self->_has_current = low > 0 && NSLocationInRange(index - self->_offset, token_at(self, low - 1));
    return current_type(self);
}

CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer) {
    Tokenizer *self = (Tokenizer *)tokenizer;
    if (!self->_has_current) return CFRangeMake(kCFNotFound, 0);
    CFRange range = fnd_range_to_cf(token_at(self, self->_next - 1));
    return CFRangeMake(range.location + self->_offset, range.length);
}

// ICU has no Japanese readings of Han characters.
static NSString *transcription(Tokenizer *self) {
    FND_SCRATCH(scratch);
    struct fnd_text text = current_text(self, &scratch);
    if ([[self->_locale languageCode] isEqual:@"ja"])
        for (size_t i = 0; i < text.length;)
            if (script_of(fnd_text_next(text, &i)) == USCRIPT_HAN) return nil;
    return [fnd_string_autoreleased(text) stringByApplyingTransform:NSStringTransformToLatin reverse:NO];
}

CFTypeRef CFStringTokenizerCopyCurrentTokenAttribute(CFStringTokenizerRef tokenizer,
                                                     CFOptionFlags attribute) {
    Tokenizer *self = (Tokenizer *)tokenizer;
    if (!self->_has_current || attribute != kCFStringTokenizerAttributeLatinTranscription) return NULL;
    return FND_CF_OWNED(transcription(self));
}
