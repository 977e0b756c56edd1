// The C library's header, with the requests of Darwin's iconvctl that discard invalid input.
#pragma GCC system_header
#include_next <iconv.h>

#if __ISA_MAC_CODE && !defined(_ISA_ICONV_H_)
#define _ISA_ICONV_H_

// The argument points to an int. While it is not 0, iconv skips what is invalid or cannot be converted.
#define ICONV_GET_DISCARD_ILSEQ 3
#define ICONV_SET_DISCARD_ILSEQ 4

__BEGIN_DECLS
int iconvctl(iconv_t converter, int request, void *argument) __ISA_SYMBOL(iconvctl);
// These take glibc's converters, and follow the setting above.
size_t isa_iconv(iconv_t converter, char **input, size_t *input_size, char **output, size_t *output_size)
    __ISA_SYMBOL(iconv);
int isa_iconv_close(iconv_t converter) __ISA_SYMBOL(iconv_close);
__END_DECLS
#define iconv(...) isa_iconv(__VA_ARGS__)
#define iconv_close(converter) isa_iconv_close(converter)
#endif
