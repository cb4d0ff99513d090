/* Natives that make strings and classify characters. */
#include "vm/corlib/native/native.h"

DEFINE_NATIVE(integer_text) {
    uint64_t magnitude = (uint64_t)args[0].i64;
    uint16_t chars[sizeof "-18446744073709551615"], *end = chars + COUNT_OF(chars), *first = end;
    do *--first = (uint16_t)('0' + magnitude % 10);
    while (magnitude /= 10);
    if (args[1].i32) *--first = '-';
    String *text = native_new_string(vm, end - first);
    if (text) memcpy(text->chars, first, (size_t)(end - first) * sizeof *first);
    return (Value){.string = text};
}

static void copy_chars(uint16_t *to, const uint16_t *from, int32_t count) {
    if (count) memcpy(to, from, (size_t)count * sizeof *to);
}

DEFINE_NATIVE(string_of_chars) {
    String *text = native_new_string(vm, args[1].i32);
    if (text) copy_chars(text->chars, args[0].pointer, args[1].i32);
    return (Value){.string = text};
}

DEFINE_NATIVE(concat_strings) {
    const String *left = args[0].string, *right = args[1].string;
    String *text = native_new_string(vm, (int64_t)left->length + right->length);
    if (text) {
        copy_chars(text->chars, left->chars, left->length);
        copy_chars(text->chars + left->length, right->chars, right->length);
    }
    return (Value){.string = text};
}

/* ---- Unicode ---- */

typedef struct CaseRun {
    int32_t first, last, step, difference;
} CaseRun;

typedef struct NumberRun {
    int32_t first, last;
    double value;
} NumberRun;

static const NumberRun numbers[] = {
#define NUMBERS(...) __VA_ARGS__,
#include "vm/corlib/native/unicode.def"
};

static const int32_t category_runs[] = {
#define CATEGORIES(...) __VA_ARGS__,
#include "vm/corlib/native/unicode.def"
};

static const CaseRun to_upper[] = {
#define TO_UPPER(...) __VA_ARGS__,
#include "vm/corlib/native/unicode.def"
};

static const CaseRun to_lower[] = {
#define TO_LOWER(...) __VA_ARGS__,
#include "vm/corlib/native/unicode.def"
};

/* The last item that starts with a number no greater than `key`, or else the first. */
static const void *run_holding(int32_t key, const void *items, size_t count, size_t item_size) {
    const char *first = items;
    for (; count > 1; count -= count / 2)
        if (*(const int32_t *)(first + count / 2 * item_size) <= key)
            first += count / 2 * item_size;
    return first;
}

DEFINE_NATIVE(category_of) {
    const int32_t *run =
        run_holding(args[0].i32 << 8 | 0xFF, category_runs, COUNT_OF(category_runs), sizeof *run);
    return (Value){.i32 = *run & 0xFF};
}

DEFINE_NATIVE(numeric_value) {
    int32_t code_point = args[0].i32;
    const NumberRun *run = run_holding(code_point, numbers, COUNT_OF(numbers), sizeof *run);
    bool is_number = code_point >= run->first && code_point <= run->last;
    return (Value){.f64 = is_number ? run->value + (code_point - run->first) : -1};
}

DEFINE_NATIVE(change_case) {
    int32_t code_point = args[0].i32;
    const CaseRun *run = args[1].i32
                             ? run_holding(code_point, to_upper, COUNT_OF(to_upper), sizeof *run)
                             : run_holding(code_point, to_lower, COUNT_OF(to_lower), sizeof *run);
    bool changes = code_point >= run->first && code_point <= run->last &&
                   (code_point - run->first) % run->step == 0;
    return (Value){.i32 = changes ? code_point + run->difference : code_point};
}
