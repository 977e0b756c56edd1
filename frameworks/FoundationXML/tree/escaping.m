#include "tree/escaping.h"
#include <libxml/chvalid.h>

// Returns the character at the index, and moves past it. It is U+FFFD if XML does not allow it.
static UTF32Char next_character(NSString *text, NSUInteger length, NSUInteger *index) {
    UTF32Char character = [text characterAtIndex:(*index)++];
    if (CFStringIsSurrogateHighCharacter(character) && *index < length &&
        CFStringIsSurrogateLowCharacter([text characterAtIndex:*index]))
        return CFStringGetLongCharacterForSurrogatePair(character, [text characterAtIndex:(*index)++]);
    return xmlIsCharQ(character) ? character : 0xFFFD;
}

// Appends the text, with a replacement for each character for which the block returns one.
static void add_replacing(NSMutableString *output, NSString *text,
                          NSString *(NS_NOESCAPE ^ replacement)(UTF32Char character, NSUInteger index)) {
    NSUInteger length = text.length, done = 0;
    for (NSUInteger next = 0; next < length;) {
        NSUInteger index = next;
        UTF32Char character = next_character(text, length, &next);
        NSString *other = replacement(character, index) ?: character == 0xFFFD ? @"\uFFFD" : nil;
        if (!other) continue;
        [output appendString:[text substringWithRange:NSMakeRange(done, index - done)]];
        [output appendString:other];
        done = next;
    }
    if (done < length) [output appendString:done ? [text substringFromIndex:done] : text];
}

static NSString *replacing(NSString *text,
                           NSString *(NS_NOESCAPE ^ replacement)(UTF32Char character, NSUInteger index)) {
    NSMutableString *output = [NSMutableString new];
    add_replacing(output, text, replacement);
    return output;
}

static NSString *reference_to(UTF32Char character) {
    return [NSString stringWithFormat:@"&#x%X;", (unsigned)character];
}

void xml_add_escaped(NSMutableString *output, NSString *text, unichar quote, BOOL isASCII) {
    add_replacing(output, text, ^NSString *(UTF32Char character, NSUInteger index) {
        switch (character) {
        case '&': return @"&amp;";
        case '<': return @"&lt;";
        case '>': return quote ? nil : @"&gt;";
        case '"': return quote == '"' ? @"&quot;" : nil;
        case '\'': return quote == '\'' ? @"&apos;" : nil;
        // A parser would change these to spaces in an attribute, and a carriage return to a line feed
        // anywhere.
        case '\t':
        case '\n': return quote ? reference_to(character) : nil;
        case '\r': return reference_to(character);
        default: return isASCII && character > 0x7F ? reference_to(character) : nil;
        }
    });
}

// These are the productions NameStartChar and NameChar of XML 1.0. libxml2 exports only an older edition's.
static BOOL is_name_character(UTF32Char character, BOOL isFirst) {
    static const struct {
        UTF32Char first, last;
        BOOL may_start;
    } ranges[] = {
        {'a', 'z', YES},         {'A', 'Z', YES},       {':', ':', YES},       {'_', '_', YES},
        {'0', '9', NO},          {'-', '.', NO},        {0xB7, 0xB7, NO},      {0xC0, 0xD6, YES},
        {0xD8, 0xF6, YES},       {0xF8, 0x2FF, YES},    {0x300, 0x36F, NO},    {0x370, 0x37D, YES},
        {0x37F, 0x1FFF, YES},    {0x200C, 0x200D, YES}, {0x203F, 0x2040, NO},  {0x2070, 0x218F, YES},
        {0x2C00, 0x2FEF, YES},   {0x3001, 0xD7FF, YES}, {0xF900, 0xFDCF, YES}, {0xFDF0, 0xFFFD, YES},
        {0x10000, 0xEFFFF, YES},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (character >= ranges[i].first && character <= ranges[i].last)
            return ranges[i].may_start || !isFirst;
    return NO;
}

NSString *xml_safe_name(NSString *name) {
    return replacing(name, ^NSString *(UTF32Char character, NSUInteger index) {
        return is_name_character(character, index == 0)
                   ? nil
                   : [NSString stringWithFormat:@"_x%04X_", (unsigned)character];
    });
}

static BOOL follows(NSString *text, NSUInteger index, unichar before) {
    return index > 0 && [text characterAtIndex:index - 1] == before;
}

NSString *xml_comment(NSString *text) {
    NSString *safe = replacing(text, ^NSString *(UTF32Char character, NSUInteger index) {
        if (character == '-' && follows(text, index, '-')) return @" -";
        // HTML ends a comment that starts with ">" or "->" right there.
        return character == '>' && (index == 0 || (index == 1 && follows(text, index, '-'))) ? @" >" : nil;
    });
    return [NSString stringWithFormat:@"<!--%@%s-->", safe, follows(text, text.length, '-') ? " " : ""];
}

NSString *xml_instruction(NSString *target, NSString *data) {
    NSString *safe = replacing(data, ^NSString *(UTF32Char character, NSUInteger index) {
        return character == '>' && follows(data, index, '?') ? @" >" : nil;
    });
    return [NSString stringWithFormat:@"<?%@%s%@?>", xml_safe_name(target), safe.length ? " " : "", safe];
}

NSString *xml_cdata(NSString *text) {
    NSString *safe = replacing(text, ^NSString *(UTF32Char character, NSUInteger index) {
        if (character == '\r') return @"]]>&#xD;<![CDATA[";
        return character == '>' && follows(text, index, ']') && follows(text, index - 1, ']')
                   ? @"]]><![CDATA[>"
                   : nil;
    });
    return [NSString stringWithFormat:@"<![CDATA[%@]]>", safe];
}

NSString *xml_system_literal(NSString *text) {
    return [NSString
        stringWithFormat:@"\"%@\"", replacing(text, ^NSString *(UTF32Char character, NSUInteger index) {
                             return character == '"' ? @"%22" : nil;
                         })];
}

NSString *xml_public_literal(NSString *text) {
    return [NSString
        stringWithFormat:@"\"%@\"", replacing(text, ^NSString *(UTF32Char character, NSUInteger index) {
                             return xmlIsPubidCharQ(character) ? nil : @"?";
                         })];
}

// A parser resolves character references in the literal at once, and leaves references to entities.
NSString *xml_entity_literal(NSString *text) {
    NSString *escaped = xml_replace(text ?: @"", @"&(?![A-Za-z_][-.A-Za-z_0-9]*+;)", @"&#x26;");
    return [NSString
        stringWithFormat:@"\"%@\"", replacing(escaped, ^NSString *(UTF32Char character, NSUInteger index) {
                             return character == '"' || character == '%' || character == '\r'
                                        ? reference_to(character)
                                        : nil;
                         })];
}
