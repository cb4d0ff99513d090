/* Changing bytes at random seldom leaves a program that parses. So most changes to a text move
   whole words and lines, which reaches the binder, the verifier and the engines. */
#ifndef TESTS_FUZZ_MUTATOR_H
#define TESTS_FUZZ_MUTATOR_H

#include <ctype.h>
#include <stdlib.h>

#include "vm/image/files.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t room, unsigned seed);

typedef bool ByteTest(uint8_t byte);

static bool is_in_word(uint8_t byte) {
    return isalnum(byte) || byte == '_';
}

static bool is_in_line(uint8_t byte) {
    return byte != '\n';
}

static bool is_not_space(uint8_t byte) {
    return !isspace(byte);
}

static bool is_in_statement(uint8_t byte) {
    return !strchr(";{}", byte);
}

static bool is_in_operand(uint8_t byte) {
    return !strchr(";{}(),=\n", byte);
}

static ByteTest *pick_unit(unsigned *seed) {
    static ByteTest *const units[] = {is_in_word,   is_in_word,      is_in_line,
                                      is_not_space, is_in_statement, is_in_operand};
    return units[(size_t)rand_r(seed) % COUNT_OF(units)];
}

/* The run of such bytes around a random place. */
static Bytes pick_run(Bytes text, ByteTest *belongs, unsigned *seed) {
    size_t start = (size_t)rand_r(seed) % (text.length + 1);
    while (start < text.length && !belongs(text.data[start])) start++;
    size_t end = start;
    while (start > 0 && belongs(text.data[start - 1])) start--;
    while (end < text.length && belongs(text.data[end])) end++;
    return (Bytes){text.data + start, end - start};
}

/* Puts a run of `donor` in the place of one in `data`, or before it. */
static size_t graft(uint8_t *data, size_t size, size_t room, Bytes donor, unsigned seed) {
    ByteTest *unit = pick_unit(&seed);
    Bytes old = pick_run((Bytes){data, size}, unit, &seed), new = pick_run(donor, unit, &seed);
    int choice = rand_r(&seed) % 8;
    if (choice == 0) new.length = 0;
    if (choice > 5 && new.data + new.length < donor.data + donor.length) {
        old.length = 0;
        new.length++; /* with what ends it */
    }
    size_t start = (size_t)(old.data - data), rest = size - start - old.length;
    if (start + new.length + rest > room) return size;
    Buffer result = {0};
    buffer_append(&result, new.data, new.length);
    buffer_append(&result, old.data + old.length, rest);
    if (result.length) memcpy(data + start, result.chars, result.length);
    buffer_free(&result);
    return start + new.length + rest;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    if (image_is_assembly((Bytes){data, size}) || rand_r(&seed) % 8 == 0)
        return LLVMFuzzerMutate(data, size, room);
    return graft(data, size, room, (Bytes){data, size}, seed);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t room, unsigned seed) {
    if (first_size > room || image_is_assembly((Bytes){first, first_size})) return 0;
    memcpy(out, first, first_size);
    return graft(out, first_size, room, (Bytes){second, second_size}, seed);
}

#endif
