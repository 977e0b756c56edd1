#include "system/strings_file.h"
#include <Foundation/Foundation.h>

static bool take(NSScanner *scanner, NSString *text) { return [scanner scanString:text intoString:NULL]; }

static NSCharacterSet *set_of(NSString *characters) {
    return [NSCharacterSet characterSetWithCharactersInString:characters];
}

static NSScanner *after_space(NSScanner *scanner) {
    for (;;) {
        [scanner scanCharactersFromSet:NSCharacterSet.whitespaceAndNewlineCharacterSet intoString:NULL];
        if (take(scanner, @"//")) {
            [scanner scanUpToCharactersFromSet:NSCharacterSet.newlineCharacterSet intoString:NULL];
        } else if (take(scanner, @"/*")) {
            [scanner scanUpToString:@"*/" intoString:NULL];
            take(scanner, @"*/");
        } else {
            return scanner;
        }
    }
}

// 0 at the end.
static unichar next_unit(NSScanner *scanner) {
    return scanner.isAtEnd ? 0 : [scanner.string characterAtIndex:scanner.scanLocation++];
}

// What follows a backslash.
static unichar read_escape(NSScanner *scanner) {
    unichar letter = next_unit(scanner);
    if (letter != 'U') return letter == 'n' ? '\n' : letter == 't' ? '\t' : letter == 'r' ? '\r' : letter;
    char digits[5] = {0};
    for (int i = 0; i < 4 && !scanner.isAtEnd; i++) {
        unichar unit = [scanner.string characterAtIndex:scanner.scanLocation];
        if (unit > CHAR_MAX || !isxdigit(unit)) break;
        digits[i] = (char)next_unit(scanner);
    }
    return (unichar)strtol(digits, NULL, 16);
}

static NSString *read_word(NSScanner *scanner) {
    NSString *piece = nil;
    if (!take(after_space(scanner), @"\"")) {
        [scanner scanUpToCharactersFromSet:set_of(@" \t\r\n=;\"") intoString:&piece];
        return piece;
    }
    NSMutableString *word = [NSMutableString string];
    for (NSCharacterSet *special = set_of(@"\"\\");;) {
        if ([scanner scanUpToCharactersFromSet:special intoString:&piece]) [word appendString:piece];
        if (take(scanner, @"\"")) return word;
        if (!take(scanner, @"\\")) return nil;
        [word appendFormat:@"%C", read_escape(scanner)];
    }
}

// A key alone is its own value.
static bool read_entry(NSScanner *scanner, NSMutableDictionary *table) {
    NSString *key = read_word(scanner), *value = take(after_space(scanner), @"=") ? read_word(scanner) : key;
    if (!key || !value || !take(after_space(scanner), @";")) return false;
    table[key] = [[value copy] autorelease];
    return true;
}

NSDictionary<NSString *, NSString *> *fnd_strings_file_read(NSString *path) {
    NSString *text = [NSString stringWithContentsOfFile:path usedEncoding:NULL error:NULL];
    if (!text) return nil;
    NSScanner *scanner = [NSScanner scannerWithString:text];
    scanner.charactersToBeSkipped = nil;
    scanner.caseSensitive = YES;
    NSMutableDictionary *table = [NSMutableDictionary dictionary];
    while (!after_space(scanner).isAtEnd) {
        if (read_entry(scanner, table)) continue;
        NSUInteger line =
            [[text substringToIndex:scanner.scanLocation] componentsSeparatedByString:@"\n"].count;
        NSLog(@"%@:%lu: expected \"key\" = \"value\"; so the file is ignored", path, line);
        return nil;
    }
    return table;
}
