/* Natives that move, compare and search runs of characters and of integers. */
#include "vm/corlib/native/native.h"

DEFINE_NATIVE(move_bytes) {
    if (args[2].i64) memmove(args[0].pointer, args[1].pointer, (size_t)args[2].i64);
    return NO_VALUE;
}

DEFINE_NATIVE(clear_bytes) {
    if (args[1].i64) memset(args[0].pointer, 0, (size_t)args[1].i64);
    return NO_VALUE;
}

DEFINE_NATIVE(move_chars) {
    if (args[2].i32)
        memmove(args[0].pointer, args[1].pointer, (size_t)args[2].i32 * sizeof(uint16_t));
    return NO_VALUE;
}

DEFINE_NATIVE(same_bytes) {
    return (Value){.i32 = !args[2].i64 ||
                          !memcmp(args[0].pointer, args[1].pointer, (size_t)args[2].i64)};
}

/* ---- Sixteen bytes at a time ---- */

typedef uint16_t Chars __attribute__((vector_size(16)));
typedef int32_t Integers __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

enum { CHARS = sizeof(Chars) / sizeof(uint16_t), INTEGERS = sizeof(Integers) / sizeof(int32_t) };

static Chars group_at(const void *place) {
    Chars group;
    memcpy(&group, place, sizeof group);
    return group;
}

static bool has_any(Halves marks) {
    return (marks[0] | marks[1]) != 0;
}

DEFINE_NATIVE(compare_chars) {
    const uint16_t *left = args[0].pointer, *right = args[1].pointer;
    int32_t count = args[2].i32, i = 0;
    while (count - i >= CHARS && !has_any((Halves)(group_at(left + i) ^ group_at(right + i))))
        i += CHARS;
    while (i < count && left[i] == right[i]) i++;
    return (Value){.i32 = i < count ? left[i] - right[i] : 0};
}

DEFINE_NATIVE(find_char) {
    const uint16_t *text = args[0].pointer, wanted = (uint16_t)args[2].i32;
    int32_t at = 0, end = args[1].i32;
    while (end - at >= CHARS && !has_any((Halves)(group_at(text + at) == wanted))) at += CHARS;
    while (at < end && text[at] != wanted) at++;
    return (Value){.i32 = at < end ? at : -1};
}

DEFINE_NATIVE(find_integer) {
    const int32_t *items = args[0].pointer, wanted = args[2].i32;
    int32_t at = 0, end = args[1].i32;
    while (end - at >= 2 * INTEGERS &&
           !has_any((Halves)(((Integers)group_at(items + at) == wanted) |
                             ((Integers)group_at(items + at + INTEGERS) == wanted))))
        at += 2 * INTEGERS;
    while (at < end && items[at] != wanted) at++;
    return (Value){.i32 = at < end ? at : -1};
}

/* Skips the groups of places in which the first and the last character never both fit. */
DEFINE_NATIVE(find_chars) {
    const uint16_t *text = args[0].pointer, *wanted = args[2].pointer;
    int32_t last = args[3].i32 - 1, end = args[1].i32 - last;
    if (last < 0) return NO_VALUE;
    const uint16_t head = wanted[0], tail = wanted[last];
    for (int32_t at = 0; at < end;) {
        while (end - at > CHARS && !has_any((Halves)((group_at(text + at) == head) &
                                                     (group_at(text + at + last) == tail))))
            at += CHARS;
        for (int32_t stop = end - at > CHARS ? at + CHARS : end; at < stop; at++)
            if (text[at] == head && text[at + last] == tail &&
                memcmp(text + at, wanted, (size_t)last * sizeof *text) == 0)
                return (Value){.i32 = at};
    }
    return (Value){.i32 = -1};
}

DEFINE_NATIVE(count_char) {
    const uint16_t *text = args[0].pointer, wanted = (uint16_t)args[2].i32;
    int32_t count = 0;
    for (int32_t i = 0; i < args[1].i32; i++) count += text[i] == wanted;
    return (Value){.i32 = count};
}
