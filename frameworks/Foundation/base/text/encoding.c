#include "base/text/encoding.h"
#include "System/lock/lock.h"
#include "base/text/non_lossy.h"
#include <strings.h>
#include <unicode/ucnv.h>

// An encoding for which NSString has no constant is numbered after its CFStringEncoding.
#define EXTENDED(cf_number) 0x80000000UL | (cf_number), cf_number

const struct fnd_encoding fnd_encodings[] = {
    {FND_UTF8, 0x8000100, 65001, "utf-8", "UTF-8", "Unicode (UTF-8)", 1, 3, false, false},
    {FND_ASCII, 0x0600, 20127, "us-ascii", "US-ASCII", "Western (ASCII)", 1, 1, false, false},
    {3, 0x0920, 51932, "euc-jp", "EUC-JP", "Japanese (EUC)", 1, 3, false, false},
    {FND_LATIN1, 0x0201, 28591, "iso-8859-1", "ISO-8859-1", "Western (ISO Latin 1)", 1, 1, false, false},
    {FND_NON_LOSSY, 0x0bff, 0, "", "US-ASCII", "Non-lossy ASCII", 1, FND_NON_LOSSY_MAX_SIZE, false, false},
    {8, 0x0420, 932, "cp932", "windows-31j", "Japanese (Windows, DOS)", 1, 2, false, false},
    {9, 0x0202, 28592, "iso-8859-2", "iso-8859-2", "Central European (ISO Latin 2)", 1, 1, false, false},
    {FND_UTF16, 0x0100, 1200, "utf-16", "UTF-16LE", "Unicode (UTF-16)", 2, 2, true, false},
    {11, 0x0502, 1251, "windows-1251", "windows-1251", "Cyrillic (Windows)", 1, 1, false, false},
    {FND_WINDOWS_1252, 0x0500, 1252, "windows-1252", "windows-1252", "Western (Windows Latin 1)", 1, 1, false,
     false},
    {13, 0x0503, 1253, "windows-1253", "windows-1253", "Greek (Windows)", 1, 1, false, false},
    {14, 0x0504, 1254, "windows-1254", "windows-1254", "Turkish (Windows Latin 5)", 1, 1, false, false},
    {15, 0x0501, 1250, "windows-1250", "windows-1250", "Central European (Windows Latin 2)", 1, 1, false,
     false},
    {21, 0x0820, 50220, "iso-2022-jp", "iso-2022-jp", "Japanese (ISO 2022-JP)", 1, 8, false, true},
    {FND_MAC_ROMAN, 0x0000, 10000, "macintosh", "macintosh", "Western (Mac OS Roman)", 1, 1, false, false},
    {EXTENDED(0x10000100), 1201, "utf-16be", "utf-16be", "Unicode (UTF-16BE)", 2, 2, false, false},
    {EXTENDED(0x14000100), 1200, "utf-16le", "utf-16le", "Unicode (UTF-16LE)", 2, 2, false, false},
    {EXTENDED(0xc000100), 12000, "utf-32", "UTF-32LE", "Unicode (UTF-32)", 4, 4, true, false},
    {EXTENDED(0x18000100), 12001, "utf-32be", "utf-32be", "Unicode (UTF-32BE)", 4, 4, false, false},
    {EXTENDED(0x1c000100), 12000, "utf-32le", "utf-32le", "Unicode (UTF-32LE)", 4, 4, false, false},
    {EXTENDED(0x0006), 10006, "x-mac-greek", "x-mac-greek", "Greek (Mac OS)", 1, 1, false, false},
    {EXTENDED(0x0007), 10007, "x-mac-cyrillic", "x-mac-cyrillic", "Cyrillic (Mac OS)", 1, 1, false, false},
    {EXTENDED(0x001d), 10029, "x-mac-centraleurroman", "x-mac-centraleurroman", "Central European (Mac OS)",
     1, 1, false, false},
    {EXTENDED(0x0023), 10081, "x-mac-turkish", "x-mac-turkish", "Turkish (Mac OS)", 1, 1, false, false},
    {EXTENDED(0x0203), 28593, "iso-8859-3", "iso-8859-3", "Western (ISO Latin 3)", 1, 1, false, false},
    {EXTENDED(0x0204), 28594, "iso-8859-4", "iso-8859-4", "Central European (ISO Latin 4)", 1, 1, false,
     false},
    {EXTENDED(0x0205), 28595, "iso-8859-5", "iso-8859-5", "Cyrillic (ISO 8859-5)", 1, 1, false, false},
    {EXTENDED(0x0206), 28596, "iso-8859-6", "iso-8859-6", "Arabic (ISO 8859-6)", 1, 1, false, false},
    {EXTENDED(0x0207), 28597, "iso-8859-7", "iso-8859-7", "Greek (ISO 8859-7)", 1, 1, false, false},
    {EXTENDED(0x0208), 28598, "iso-8859-8", "iso-8859-8", "Hebrew (ISO 8859-8)", 1, 1, false, false},
    {EXTENDED(0x0209), 28599, "iso-8859-9", "iso-8859-9", "Turkish (ISO Latin 5)", 1, 1, false, false},
    {EXTENDED(0x020a), 0, "iso-8859-10", "iso-8859-10", "Nordic (ISO Latin 6)", 1, 1, false, false},
    {EXTENDED(0x020b), 0, "iso-8859-11", "iso-8859-11", "Thai (ISO 8859-11)", 1, 1, false, false},
    {EXTENDED(0x020d), 28603, "iso-8859-13", "iso-8859-13", "Baltic (ISO Latin 7)", 1, 1, false, false},
    {EXTENDED(0x020e), 0, "iso-8859-14", "iso-8859-14", "Celtic (ISO Latin 8)", 1, 1, false, false},
    {EXTENDED(0x020f), 28605, "iso-8859-15", "iso-8859-15", "Western (ISO Latin 9)", 1, 1, false, false},
    {EXTENDED(0x0400), 437, "cp437", "cp437", "Latin-US (DOS)", 1, 1, false, false},
    {EXTENDED(0x0405), 737, "cp737", "cp737", "Greek (DOS)", 1, 1, false, false},
    {EXTENDED(0x0406), 775, "cp775", "cp775", "Baltic (DOS)", 1, 1, false, false},
    {EXTENDED(0x0410), 850, "cp850", "cp850", "Western (DOS Latin 1)", 1, 1, false, false},
    {EXTENDED(0x0411), 851, "cp851", "cp851", "Greek (DOS Greek 1)", 1, 1, false, false},
    {EXTENDED(0x0412), 852, "cp852", "cp852", "Central European (DOS Latin 2)", 1, 1, false, false},
    {EXTENDED(0x0413), 855, "cp855", "cp855", "Cyrillic (DOS)", 1, 1, false, false},
    {EXTENDED(0x0414), 857, "cp857", "cp857", "Turkish (DOS)", 1, 1, false, false},
    {EXTENDED(0x0415), 860, "cp860", "cp860", "Portuguese (DOS)", 1, 1, false, false},
    {EXTENDED(0x0416), 861, "cp861", "cp861", "Icelandic (DOS)", 1, 1, false, false},
    {EXTENDED(0x0417), 862, "cp862", "cp862", "Hebrew (DOS)", 1, 1, false, false},
    {EXTENDED(0x0418), 863, "cp863", "cp863", "Canadian French (DOS)", 1, 1, false, false},
    {EXTENDED(0x0419), 864, "cp864", "cp864", "Arabic (DOS)", 1, 1, false, false},
    {EXTENDED(0x041a), 865, "cp865", "cp865", "Nordic (DOS)", 1, 1, false, false},
    {EXTENDED(0x041b), 866, "cp866", "cp866", "Russian (DOS)", 1, 1, false, false},
    {EXTENDED(0x041c), 869, "cp869", "cp869", "Greek (DOS Greek 2)", 1, 1, false, false},
    {EXTENDED(0x041d), 874, "cp874", "windows-874", "Thai (Windows, DOS)", 1, 1, false, false},
    {EXTENDED(0x0421), 936, "cp936", "windows-936-2000", "Simplified Chinese (Windows, DOS)", 1, 2, false,
     false},
    {EXTENDED(0x0422), 949, "cp949", "windows-949-2000", "Korean (Windows, DOS)", 1, 2, false, false},
    {EXTENDED(0x0423), 950, "cp950", "windows-950-2000", "Traditional Chinese (Windows, DOS)", 1, 2, false,
     false},
    {EXTENDED(0x0505), 1255, "windows-1255", "windows-1255", "Hebrew (Windows)", 1, 1, false, false},
    {EXTENDED(0x0506), 1256, "windows-1256", "windows-1256", "Arabic (Windows)", 1, 1, false, false},
    {EXTENDED(0x0507), 1257, "windows-1257", "windows-1257", "Baltic (Windows)", 1, 1, false, false},
    {EXTENDED(0x0508), 1258, "windows-1258", "windows-1258", "Vietnamese (Windows)", 1, 1, false, false},
    {EXTENDED(0x0630), 0, "gb_2312-80", "EUC-CN", "Simplified Chinese (GB 2312-80)", 1, 2, false, false},
    {EXTENDED(0x0631), 936, "gbk", "gbk", "Chinese (GBK)", 1, 2, false, false},
    {EXTENDED(0x0632), 54936, "gb18030", "gb18030", "Chinese (GB 18030)", 1, 4, false, false},
    {EXTENDED(0x0821), 0, "iso-2022-jp-2", "iso-2022-jp-2", "Japanese (ISO 2022-JP-2)", 1, 9, false, true},
    {EXTENDED(0x0822), 50221, "iso-2022-jp-1", "iso-2022-jp-1", "Japanese (ISO 2022-JP-1)", 1, 9, false,
     true},
    {EXTENDED(0x0830), 50227, "iso-2022-cn", "iso-2022-cn", "Chinese (ISO 2022-CN)", 1, 9, false, true},
    {EXTENDED(0x0831), 0, "iso-2022-cn-ext", "iso-2022-cn-ext", "Chinese (ISO 2022-CN-EXT)", 1, 9, false,
     true},
    {EXTENDED(0x0840), 50225, "iso-2022-kr", "iso-2022-kr", "Korean (ISO 2022-KR)", 1, 8, false, true},
    {EXTENDED(0x0930), 51936, "gb2312", "gb2312", "Simplified Chinese (GB 2312)", 1, 2, false, false},
    {EXTENDED(0x0931), 51950, "euc-tw", "euc-tw", "Traditional Chinese (EUC)", 1, 4, false, false},
    {EXTENDED(0x0940), 51949, "euc-kr", "euc-kr", "Korean (EUC)", 1, 2, false, false},
    {EXTENDED(0x0a01), 0, "shift_jis", "windows-31j", "Japanese (Shift JIS)", 1, 2, false, false},
    {EXTENDED(0x0a02), 20866, "koi8-r", "koi8-r", "Cyrillic (KOI8-R)", 1, 1, false, false},
    {EXTENDED(0x0a03), 950, "big5", "big5", "Traditional Chinese (Big 5)", 1, 2, false, false},
    {EXTENDED(0x0a05), 52936, "hz-gb-2312", "hz-gb-2312", "Simplified Chinese (HZ GB 2312)", 1, 6, false,
     true},
    {EXTENDED(0x0a06), 0, "big5-hkscs", "big5-hkscs", "Traditional Chinese (Big 5 HKSCS)", 1, 2, false, true},
    {EXTENDED(0x0a08), 21866, "koi8-u", "koi8-u", "Ukrainian (KOI8-U)", 1, 1, false, false},
    {EXTENDED(0x0a10), 0, "utf7-imap", "IMAP-mailbox-name", "Unicode (UTF-7 for IMAP)", 1, 6, false, true},
    {EXTENDED(0x0c02), 37, "ibm037", "ibm037", "Western (EBCDIC Latin 1)", 1, 1, false, true},
    {EXTENDED(0x4000100), 65000, "utf-7", "utf-7", "Unicode (UTF-7)", 1, 6, false, true},
    {0},
};

const struct fnd_encoding *fnd_encoding_find(unsigned long number) {
    for (const struct fnd_encoding *encoding = fnd_encodings; encoding->number; encoding++)
        if (encoding->number == number) return encoding;
    return NULL;
}

static const char *icu_name_of(const char *alias) {
    ISA_DELAY_FORK;
    return ucnv_getAlias(alias, 0, &(UErrorCode){U_ZERO_ERROR});
}

const struct fnd_encoding *fnd_encoding_named(const char *name) {
    if (!*name) return NULL;
    // Text that is labelled Shift_JIS is nearly always in Windows's form of it, which comes first below.
    if (strcasecmp(name, "shift_jis") != 0)
        for (const struct fnd_encoding *encoding = fnd_encodings; encoding->number; encoding++)
            if (strcasecmp(name, encoding->iana_name) == 0) return encoding;
    // An encoding has many aliases, of which ICU's own name comes first. The table's GB 2312-80 is an
    // exception, since it only borrows the converter of EUC-CN.
    const char *wanted = icu_name_of(name);
    for (const struct fnd_encoding *encoding = fnd_encodings; wanted && encoding->number; encoding++) {
        const char *known =
            encoding->has_mark || encoding->cf_number == 0x0630 ? encoding->iana_name : encoding->name;
        if (strcmp(wanted, icu_name_of(known) ?: "") == 0) return encoding;
    }
    return NULL;
}

static unsigned long encoding_of_zeros(const char *bytes, size_t count) {
    if (count < 2 || (bytes[0] && bytes[1])) return FND_UTF8;
    if (!bytes[0]) return count >= 4 && !bytes[1] ? FND_UTF32_BIG_ENDIAN : FND_UTF16_BIG_ENDIAN;
    return count >= 4 && !bytes[2] && !bytes[3] ? FND_UTF32_LITTLE_ENDIAN : FND_UTF16_LITTLE_ENDIAN;
}

unsigned long fnd_encoding_detect(const char *bytes, size_t count, bool begins_with_ascii) {
    UErrorCode status = U_ZERO_ERROR;
    const char *name = ucnv_detectUnicodeSignature(bytes, count < 4 ? (int32_t)count : 4, NULL, &status);
    if (!name) return begins_with_ascii ? encoding_of_zeros(bytes, count) : FND_UTF8;
    return !strncmp(name, "UTF-16", 6) ? FND_UTF16 : !strncmp(name, "UTF-32", 6) ? FND_UTF32 : FND_UTF8;
}
