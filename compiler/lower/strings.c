/* Lowers string concatenation to the calls that Roslyn makes, which allocate the same. */
#include "compiler/lower/lowering.h"

enum { MOST_DIRECT_OPERANDS = 4 };

static bool is_char(const Bound *operand) {
    return operand->type->known == KNOWN_CHAR;
}

static Bound *string_literal(Site at, Utf16 text) {
    return bound_literal(at, make_type(at, KNOWN_STRING),
                         constant_string(at.compiler->body_arena, text));
}

/* Whether the operand's text is known now. */
static bool constant_text(Arena *arena, const Bound *operand, Utf16 *text) {
    const Constant *constant = operand->constant;
    if (!constant) return false;
    if (constant->kind == KNOWN_STRING) *text = constant->string;
    else if (constant_is_null(constant)) *text = (Utf16){0};
    else if (is_char(operand))
        *text = (Utf16){arena_copy(arena, &(uint16_t){(uint16_t)constant->integer}, 2), 1};
    else return false;
    return true;
}

static void flush_text(Site at, Buffer *pending, BoundList *operands) {
    Arena *arena = at.compiler->body_arena;
    if (pending->length == 0) return;
    Utf16 text = {arena_copy(arena, pending->chars, pending->length), pending->length / 2};
    VECTOR_PUSH(arena, operands, string_literal(at, text));
    pending->length = 0;
}

static Bound *without_char_to_string(Bound *operand) {
    bool converts_char = operand->kind == BOUND_CALL && operand->receiver &&
                         is_char(operand->receiver) && operand->list.count == 0 &&
                         string_equal(operand->method->symbol.name, "ToString");
    return converts_char ? operand->receiver : operand;
}

/* Lowers the operands, joins neighbouring constants and drops empty ones. */
static BoundList gather_operands(Lowering *lowering, Bound *node) {
    Site at = lower_site(lowering, node);
    BoundList operands = {0};
    Buffer pending = {0};
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *operand = lower_node(lowering, without_char_to_string(node->list.items[i]));
        Utf16 text;
        if (constant_text(lowering->arena, operand, &text)) {
            buffer_append(&pending, text.units, text.length * sizeof *text.units);
            continue;
        }
        flush_text(at, &pending, &operands);
        VECTOR_PUSH(lowering->arena, &operands, operand);
    }
    flush_text(at, &pending, &operands);
    buffer_free(&pending);
    return operands;
}

static Bound *call_to_string(Site at, Bound *receiver) {
    KnownType known = receiver->type->known;
    bool is_primitive = known == KNOWN_BOOLEAN || known_is_numeric(known);
    return bound_call_known(at, is_primitive ? receiver->type : make_type(at, KNOWN_OBJECT),
                            "ToString/0", receiver, BOUND_NO_LIST);
}

/* A struct's ToString runs on a copy, and a null operand stays null. */
static Bound *as_string(Site at, Bound *operand) {
    if (operand->type->known == KNOWN_STRING) return operand;
    Steps steps = steps_sequence(at);
    Bound *value = steps_save(steps, operand);
    Bound *text = call_to_string(at, make_copy(at, value));
    if (!symbol_is_value_type(at.compiler, value->type))
        text =
            bound_conditional(at, make_has_value(at, value), text, bound_default(at, text->type));
    return steps_result(steps, text);
}

static bool joins_chars_and_strings(BoundList operands) {
    bool has_char = false;
    for (uint32_t i = 0; i < operands.count; i++) {
        if (!is_char(operands.items[i]) && operands.items[i]->type->known != KNOWN_STRING)
            return false;
        has_char |= is_char(operands.items[i]);
    }
    return has_char;
}

/* No string is made for a char. The spans are made last, as an operand may await. */
static Bound *concatenate_spans(Site at, BoundList operands) {
    static const char signatures[][88] = {
        "Concat(ReadOnlySpan<char>,ReadOnlySpan<char>)",
        "Concat(ReadOnlySpan<char>,ReadOnlySpan<char>,ReadOnlySpan<char>)",
        "Concat(ReadOnlySpan<char>,ReadOnlySpan<char>,ReadOnlySpan<char>,ReadOnlySpan<char>)"};
    Steps steps = steps_sequence(at);
    TypeSymbol *span =
        symbol_construct_known(at.compiler, KNOWN_READ_ONLY_SPAN, make_type(at, KNOWN_CHAR));
    for (uint32_t i = 0; i < operands.count; i++) {
        Bound *value = steps_save(steps, operands.items[i]);
        operands.items[i] =
            is_char(value)
                ? bound_call_known(at, span, ".ctor(ref readonly T)", NULL,
                                   BOUND_LIST(at, bound_ref(at, REF_READONLY, value)))
                : make_static_call(at, KNOWN_STRING, "op_Implicit", NULL, BOUND_LIST(at, value));
    }
    return steps_result(
        steps, make_static_call(at, KNOWN_STRING, signatures[operands.count - 2], NULL, operands));
}

static Bound *or_empty(Site at, Bound *text) {
    if (text->constant) return text;
    Steps steps = steps_sequence(at);
    Bound *value = steps_save(steps, text);
    return steps_result(steps, bound_conditional(at, make_has_value(at, make_copy(at, value)),
                                                 value, string_literal(at, (Utf16){0})));
}

Bound *lower_concatenation(Lowering *lowering, Bound *node) {
    static const char signatures[][40] = {"Concat(string,string)", "Concat(string,string,string)",
                                          "Concat(string,string,string,string)"};
    Site at = lower_site(lowering, node);
    BoundList operands = gather_operands(lowering, node);
    if (operands.count == 0) return string_literal(at, (Utf16){0});
    if (operands.count == 1) return or_empty(at, as_string(at, operands.items[0]));
    if (operands.count <= MOST_DIRECT_OPERANDS && joins_chars_and_strings(operands))
        return concatenate_spans(at, operands);

    for (uint32_t i = 0; i < operands.count; i++)
        operands.items[i] = as_string(at, operands.items[i]);
    if (operands.count <= MOST_DIRECT_OPERANDS)
        return make_static_call(at, KNOWN_STRING, signatures[operands.count - 2], NULL, operands);
    return make_static_call(at, KNOWN_STRING, "Concat(string[])", NULL,
                            BOUND_LIST(at, make_array(at, node->type, NULL, operands)));
}
