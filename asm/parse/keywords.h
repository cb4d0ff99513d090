/* The words that stand for flags and codes, for reading listings and printing them alike. */
#ifndef ASM_PARSE_KEYWORDS_H
#define ASM_PARSE_KEYWORDS_H

#include "vm/base/text.h"

/* Sets the bits of `mask` to `value`. With no mask, the value is one bit. */
typedef struct Keyword {
    char text[23];
    bool is_alias; /* read, but never printed */
    uint32_t value, mask;
} Keyword;

static inline uint32_t keyword_mask(const Keyword *keyword) {
    return keyword->mask ? keyword->mask : keyword->value;
}

/* Each list is in the order of printing, and ends with an empty text. */
extern const Keyword keywords_of_class[], keywords_of_field[], keywords_of_method[],
    keywords_of_implementation[], keywords_of_property[], keywords_of_generic_parameter[],
    keywords_of_parameter[], keywords_of_pinvoke[], keywords_of_calling[], keywords_of_accessor[],
    keywords_of_security[], keywords_of_native_type[], keywords_of_assembly[],
    keywords_of_exported_type[], keywords_of_resource[], keywords_of_file[];

/* What ILAsm does not take as a name without quotes, beside the opcodes: each ends in a space. */
extern const char keywords_reserved[];

#endif
