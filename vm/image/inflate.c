#include "vm/image/inflate.h"

#include "vm/image/encoding.h"

enum {
    LONGEST_CODE = 15,
    END_OF_BLOCK = 256,
    LONGEST_MATCH_SYMBOL = 285,
    LITERAL_SYMBOLS = 288,
    DISTANCE_SYMBOLS = 30,
};

enum { BLOCK_STORED, BLOCK_FIXED, BLOCK_DYNAMIC };

typedef struct Inflater {
    Cursor input;
    uint32_t bits, bit_count; /* what is left of the bytes already taken */
    uint8_t *output;
    size_t written, size;
} Inflater;

/* A canonical Huffman code. The codes of one length are consecutive numbers, which follow on
   from the shorter ones. */
typedef struct PrefixCode {
    uint32_t end_code[LONGEST_CODE + 1];  /* one past the last code of each length */
    uint32_t end_index[LONGEST_CODE + 1]; /* one past its place in `symbols` */
    uint16_t symbols[LITERAL_SYMBOLS];
} PrefixCode;

static uint32_t take_bits(Inflater *inflater, uint32_t count) {
    for (; inflater->bit_count < count; inflater->bit_count += 8)
        inflater->bits |= cursor_u8(&inflater->input) << inflater->bit_count;
    uint32_t taken = inflater->bits & ((1U << count) - 1);
    inflater->bits >>= count;
    inflater->bit_count -= count;
    return taken;
}

static void build_code(PrefixCode *code, const uint8_t *lengths, uint32_t symbol_count) {
    uint32_t next_code = 0, placed = 0;
    for (uint32_t length = 1; length <= LONGEST_CODE; length++) {
        next_code *= 2;
        for (uint32_t symbol = 0; symbol < symbol_count; symbol++) {
            if (lengths[symbol] != length) continue;
            code->symbols[placed++] = (uint16_t)symbol;
            next_code++;
        }
        code->end_code[length] = next_code;
        code->end_index[length] = placed;
    }
}

static uint32_t take_symbol(Inflater *inflater, const PrefixCode *code) {
    uint32_t value = 0;
    for (uint32_t length = 1; length <= LONGEST_CODE; length++) {
        value = value << 1 | take_bits(inflater, 1);
        if (value < code->end_code[length])
            return code->symbols[code->end_index[length] - (code->end_code[length] - value)];
    }
    cursor_fail(&inflater->input);
    return 0;
}

/* Lengths and distances are written like tiny floating-point numbers: the symbol holds an
   exponent and the top `kept` bits of the mantissa, and the rest of the bits follow it. */
static uint32_t take_magnitude(Inflater *inflater, uint32_t symbol, uint32_t kept) {
    uint32_t leading_one = 1U << kept;
    if (symbol < 2 * leading_one) return symbol;
    uint32_t extra = (symbol >> kept) - 1;
    return ((leading_one + symbol % leading_one) << extra) + take_bits(inflater, extra);
}

static bool copy_match(Inflater *inflater, uint32_t symbol, const PrefixCode *distances) {
    if (symbol > LONGEST_MATCH_SYMBOL) return false;
    size_t length = symbol == LONGEST_MATCH_SYMBOL
                        ? 258
                        : 3 + take_magnitude(inflater, symbol - END_OF_BLOCK - 1, 2);
    size_t distance = 1 + take_magnitude(inflater, take_symbol(inflater, distances), 1);
    if (distance > inflater->written || length > inflater->size - inflater->written) return false;
    for (; length; length--, inflater->written++)
        inflater->output[inflater->written] = inflater->output[inflater->written - distance];
    return true;
}

/* `lengths` has those of the literal symbols, then those of the distance symbols. */
static bool inflate_symbols(Inflater *inflater, const uint8_t *lengths, uint32_t literal_count,
                            uint32_t distance_count) {
    PrefixCode literals, distances;
    build_code(&literals, lengths, literal_count);
    build_code(&distances, lengths + literal_count, distance_count);
    while (!inflater->input.failed) {
        uint32_t symbol = take_symbol(inflater, &literals);
        if (symbol == END_OF_BLOCK) return true;
        if (symbol > END_OF_BLOCK) {
            if (!copy_match(inflater, symbol, &distances)) return false;
        } else {
            if (inflater->written == inflater->size) return false;
            inflater->output[inflater->written++] = (uint8_t)symbol;
        }
    }
    return false;
}

static bool inflate_stored(Inflater *inflater) {
    inflater->bits = inflater->bit_count = 0;
    uint32_t length = cursor_u16(&inflater->input);
    if ((length ^ cursor_u16(&inflater->input)) != 0xFFFF) return false;
    Bytes bytes = cursor_bytes(&inflater->input, length);
    if (bytes.length > inflater->size - inflater->written) return false;
    if (bytes.length) memcpy(inflater->output + inflater->written, bytes.data, bytes.length);
    inflater->written += bytes.length;
    return true;
}

static bool inflate_fixed(Inflater *inflater) {
    uint8_t lengths[LITERAL_SYMBOLS + DISTANCE_SYMBOLS];
    for (size_t i = 0; i < sizeof lengths; i++)
        lengths[i] = i < 144 ? 8 : i < 256 ? 9 : i < 280 ? 7 : i < LITERAL_SYMBOLS ? 8 : 5;
    return inflate_symbols(inflater, lengths, LITERAL_SYMBOLS, DISTANCE_SYMBOLS);
}

static bool take_lengths(Inflater *inflater, const PrefixCode *code, uint8_t *lengths,
                         uint32_t count) {
    enum { REPEAT_LAST = 16, FEW_ZEROS, MANY_ZEROS };
    for (uint32_t done = 0; done < count;) {
        uint32_t symbol = take_symbol(inflater, code);
        uint32_t run = symbol == REPEAT_LAST  ? 3 + take_bits(inflater, 2)
                       : symbol == FEW_ZEROS  ? 3 + take_bits(inflater, 3)
                       : symbol == MANY_ZEROS ? 11 + take_bits(inflater, 7)
                                              : 1;
        if (run > count - done || (symbol == REPEAT_LAST && !done)) return false;
        if (symbol >= REPEAT_LAST) symbol = symbol == REPEAT_LAST ? lengths[done - 1] : 0;
        memset(lengths + done, (int)symbol, run);
        done += run;
    }
    return true;
}

static bool inflate_dynamic(Inflater *inflater) {
    static const uint8_t order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint32_t literal_count = 257 + take_bits(inflater, 5);
    uint32_t distance_count = 1 + take_bits(inflater, 5);
    uint32_t listed = 4 + take_bits(inflater, 4);
    if (distance_count > DISTANCE_SYMBOLS) return false;
    uint8_t lengths[LITERAL_SYMBOLS + DISTANCE_SYMBOLS] = {0};
    for (uint32_t i = 0; i < listed; i++) lengths[order[i]] = (uint8_t)take_bits(inflater, 3);
    PrefixCode length_code;
    build_code(&length_code, lengths, COUNT_OF(order));
    return take_lengths(inflater, &length_code, lengths, literal_count + distance_count) &&
           inflate_symbols(inflater, lengths, literal_count, distance_count);
}

static bool inflate_block(Inflater *inflater) {
    switch (take_bits(inflater, 2)) {
    case BLOCK_STORED: return inflate_stored(inflater);
    case BLOCK_FIXED: return inflate_fixed(inflater);
    case BLOCK_DYNAMIC: return inflate_dynamic(inflater);
    default: return false;
    }
}

bool inflate_exactly(Bytes compressed, uint8_t *output, size_t size) {
    Inflater inflater = {.input = {.rest = compressed}, .output = output, .size = size};
    for (bool is_last = false; !is_last;) {
        is_last = take_bits(&inflater, 1);
        if (!inflate_block(&inflater) || inflater.input.failed) return false;
    }
    return inflater.written == size;
}
