/* Methods of the core library that become IR in place, and `ldtoken`. */
#include "vm/ir/engine.h"
#include "vm/ir/translate/translator.h"

/* `argument` is the method's first type argument, laid out, or NULL. Returns false to decline. */
typedef bool Expansion(Translator *t, Method *method, Type *argument);

#define EXPANSION(name)                                                     \
    static bool name(Translator *t, __attribute__((unused)) Method *method, \
                     __attribute__((unused)) Type *argument)

static bool push_int(Translator *t, int64_t integer) {
    translate_push(t, ir_int(t->function, integer));
    return true;
}

static void push_type_object(Translator *t, Type *type) {
    IrValue *handle = ir_type_handle(t->function, type);
    translate_push(t, translate_call_runtime(t, "TypeFromHandle", OPERANDS(handle)));
}

EXPANSION(pass_through) {
    translate_push(t, translate_pop(t));
    return true;
}

static IrValue *pop_object(Translator *t) {
    IrValue *object = translate_pop(t);
    ir_require_object(&t->out, object);
    return object;
}

/* In a helper for inline arrays, an offset from a null pointer would no longer look null. */
EXPANSION(reinterpret) {
    translate_push(t, t->method->module->is_core ? translate_pop(t) : pop_object(t));
    return true;
}

EXPANSION(discard) {
    translate_pop(t);
    return true;
}

EXPANSION(add_elements) {
    IrValue *count = translate_coerce(t, translate_pop(t), STORAGE_I64);
    if (!t->method->module->is_core) {
        /* The verifier allows this only in a helper that indexes an inline array, which is its
           first type argument. `foreach` passes it an index that only a check here can bound. */
        Type *buffer = t->method->arguments.items[0];
        uint32_t length = type_lay_out(t->loader, buffer) ? buffer->inline_length : 0;
        ir_require(&t->out, IR_ULT, count, ir_constant(t->function, IR_I64, length),
                   FAULT_INDEX_OUT_OF_RANGE);
    }
    uint32_t size = argument->size, scale = size <= 8 && !(size & (size - 1)) ? size : 1;
    IrValue *index = ir_binary_with(&t->out, IR_MUL, count, size / scale);
    translate_push(
        t, ir_address(&t->out, (Address){translate_pop(t), index, .scale = (uint8_t)scale}));
    return true;
}

EXPANSION(size_of) {
    return push_int(t, argument->size);
}

EXPANSION(new_uncounted) {
    translate_push(t, translate_new_uncounted(t, argument));
    return true;
}

EXPANSION(count_as) {
    translate_count_allocation(t, argument, NULL);
    return true;
}

EXPANSION(are_same) {
    translate_push(t, translate_comparison(t, IR_EQ));
    return true;
}

EXPANSION(null_pointer) {
    translate_push(t, ir_pointer(t->function, NULL));
    return true;
}

EXPANSION(is_null_pointer) {
    translate_push(t, translate_truth(t, translate_pop_item(t), IR_EQ));
    return true;
}

EXPANSION(byte_offset) {
    IrValue *to = ir_unary(&t->out, IR_BITCAST, IR_I64, translate_pop(t));
    IrValue *from = ir_unary(&t->out, IR_BITCAST, IR_I64, translate_pop(t));
    translate_push(t, ir_binary(&t->out, IR_SUB, to, from));
    return true;
}

EXPANSION(array_data) {
    if (!argument) return false;
    translate_push(
        t, ir_address(&t->out, (Address){.base = pop_object(t), .offset = ARRAY_DATA_OFFSET}));
    return true;
}

EXPANSION(contains_references) {
    return push_int(t, ir_slot_is_counted(argument));
}

EXPANSION(square_root) {
    translate_push(
        t, ir_unary(&t->out, IR_SQRT, IR_F64, translate_coerce(t, translate_pop(t), STORAGE_F64)));
    return true;
}

static bool count_bits(Translator *t, IrOp op) {
    Engine *engine = t->runtime->engine;
    if (t->function->tier != TIER_OPTIMIZED || !engine->counts_bits || !engine->counts_bits(engine))
        return false;
    IrValue *bits = translate_coerce(t, translate_pop(t), STORAGE_I64);
    translate_push(t, ir_unary(&t->out, op, IR_I32, bits));
    return true;
}

EXPANSION(count_ones) {
    return count_bits(t, IR_COUNT_ONES);
}

EXPANSION(leading_zeros) {
    return count_bits(t, IR_LEADING_ZEROS);
}

EXPANSION(type_of_object) {
    translate_push(t, ir_load_type(&t->out, pop_object(t)));
    return true;
}

EXPANSION(type_handle) {
    translate_push(t, ir_type_handle(t->function, argument));
    return true;
}

EXPANSION(is_value_type) {
    return push_int(t, type_is_value(argument));
}

EXPANSION(is_enum) {
    return push_int(t, argument->is_enum);
}

/* The handle, which is the method's first argument, is the call's last operand. */
EXPANSION(call_by_handle) {
    IrValue *operands[2] = {0};
    uint32_t count = method->parameters.count;
    if (count == 2) operands[0] = translate_pop(t);
    operands[count - 1] = translate_pop(t);
    if (count == 2)
        operands[1] = ir_call_native(&t->out, &support_boxed_entry, IR_I32, OPERANDS(operands[1]));
    ir_emit(&t->out, ir_new_call(t->function, IR_CALL_INDIRECT, method, count, operands));
    return true;
}

EXPANSION(cast_bits) {
    IrValue *value = translate_coerce(t, translate_pop(t), method->parameters.items[0]->storage);
    translate_push(t, ir_unary(&t->out, IR_BITCAST, ir_result_type(method), value));
    return true;
}

EXPANSION(has_flag) {
    const Item *items = &t->stack.items[t->stack.count - 2];
    if (!items[0].awaits_box || !items[1].awaits_box || items[0].type != items[1].type ||
        !items[0].type->is_enum)
        return false;
    IrValue *flag = translate_pop_item(t).value, *flags = translate_pop_item(t).value;
    translate_push(t, ir_compare(&t->out, IR_EQ, ir_binary(&t->out, IR_AND, flags, flag), flag));
    return true;
}

/* Drops the arguments if the first is a box that is yet to be made, and that cannot be null. */
static Type *drop_unmade_box(Translator *t, uint32_t argument_count) {
    Item first = t->stack.items[t->stack.count - argument_count];
    if (!first.awaits_box || type_nullable_argument(first.type)) return NULL;
    t->stack.count -= argument_count;
    return first.type;
}

EXPANSION(type_of_box) {
    Type *type = drop_unmade_box(t, 1);
    if (type) push_type_object(t, type);
    return type;
}

EXPANSION(throw_if_null) {
    return drop_unmade_box(t, method->parameters.count);
}

/* Span(void *, int). The verifier has seen that the memory is there. */
EXPANSION(span_over) {
    IrValue *length = translate_coerce(t, translate_pop(t), STORAGE_I32);
    IrValue *start = translate_coerce(t, translate_pop(t), STORAGE_BYREF), *span = pop_object(t);
    if (!translate_expect(t, type_lay_out(t->loader, method->owner))) return true;
    for (uint32_t i = 0; i < method->owner->field_count; i++) {
        Field *field = method->owner->fields[i];
        Address address = {.base = span, .offset = (int32_t)field->offset, .place = field};
        ir_store(&t->out, address, field->type->storage, i ? length : start);
    }
    return true;
}

EXPANSION(dimension_length) {
    return translate_dimension(t, true);
}

EXPANSION(upper_bound) {
    return translate_dimension(t, false);
}

typedef struct Intrinsic {
    const char *owner, *name;
    Expansion *expand;
} Intrinsic;

static const Intrinsic intrinsics[] = {
    {"Unsafe", "As", reinterpret},
    {"Unsafe", "AsRef", pass_through},
    {"Unsafe", "Add", add_elements},
    {"Unsafe", "SizeOf", size_of},
    {"Unsafe", "AreSame", are_same},
    {"Unsafe", "NullRef", null_pointer},
    {"Unsafe", "IsNullRef", is_null_pointer},
    {"Unsafe", "ByteOffset", byte_offset},
    {"Unsafe", "SkipInit", discard},
    {"MemoryMarshal", "GetArrayDataReference", array_data},
    {"RuntimeHelpers", "IsReferenceOrContainsReferences", contains_references},
    {"Math", "Sqrt", square_root},
    {"Native", "CountOnes", count_ones},
    {"Native", "LeadingZeros", leading_zeros},
    {"Intrinsics", "TypeHandleOf", type_of_object},
    {"Intrinsics", "TypeHandle", type_handle},
    {"Intrinsics", "IsValueType", is_value_type},
    {"Intrinsics", "IsEnum", is_enum},
    {"Intrinsics", "NewUncounted", new_uncounted},
    {"Intrinsics", "CountAs", count_as},
    {"Intrinsics", "Call", call_by_handle},
    {"Intrinsics", "CallInstance", call_by_handle},
    {"Intrinsics", "DoubleToBits", cast_bits},
    {"Intrinsics", "BitsToDouble", cast_bits},
    {"Intrinsics", "SingleToBits", cast_bits},
    {"Intrinsics", "BitsToSingle", cast_bits},
    {"Span`1", ".ctor", span_over},
    {"ReadOnlySpan`1", ".ctor", span_over},
    {"Array", "GetLength", dimension_length},
    {"Array", "GetUpperBound", upper_bound},
    {"Enum", "HasFlag", has_flag},
    {"Object", ".ctor", discard},
    {"Object", "GetType", type_of_box},
    {"ArgumentNullException", "ThrowIfNull", throw_if_null},
};

bool translate_intrinsic(Translator *t, Method *method) {
    const Type *owner = method->owner;
    if (method->kind != METHOD_KIND_INTERNAL_CALL && owner->known != KNOWN_ENUM &&
        owner->known != KNOWN_ARRAY && owner->known != KNOWN_OBJECT &&
        owner->known != KNOWN_ARGUMENT_NULL)
        return false;
    for (size_t i = 0; i < COUNT_OF(intrinsics); i++) {
        if (!string_equal(intrinsics[i].name, method->name) ||
            !string_equal(intrinsics[i].owner, owner->name))
            continue;
        Type *argument = method->arguments.count ? method->arguments.items[0] : NULL;
        if (argument && !translate_expect(t, type_lay_out(t->loader, argument))) return true;
        return intrinsics[i].expand(t, method, argument);
    }
    return false;
}

/* ---- Tokens ---- */

/* Steps over a call of that method of System.Type, if it comes next. */
static bool skip_type_call(Translator *t, IlInstruction *at, const char *name) {
    IlInstruction next;
    if (!translate_peek(t, at, &next) || next.canonical != OP_CALL) return false;
    Method *method = resolve_method(t->loader, t->method, next.token);
    if (!method || method->owner->known != KNOWN_TYPE || !string_equal(method->name, name))
        return false;
    *at = next;
    return true;
}

/* `typeof(T) == typeof(U)` is a constant. */
static bool compare_types(Translator *t, Type *first) {
    IlInstruction at;
    Member second = {0};
    if (!translate_peek(t, &t->instruction, &at) || at.canonical != OP_LDTOKEN ||
        !resolve_member(t->loader, t->method, at.token, &second) || !second.type ||
        !skip_type_call(t, &at, "GetTypeFromHandle"))
        return false;
    bool wants_equal = skip_type_call(t, &at, "op_Equality");
    if (!wants_equal && !skip_type_call(t, &at, "op_Inequality")) return false;
    t->instruction = at;
    return push_int(t, (first == second.type) == wants_equal);
}

void translate_token(Translator *t) {
    Member member = {0};
    if (!translate_expect(t, resolve_member(t->loader, t->method, t->instruction.token, &member)))
        return;
    if (member.type && skip_type_call(t, &t->instruction, "GetTypeFromHandle")) {
        if (!compare_types(t, member.type)) push_type_object(t, member.type);
        return;
    }
    KnownType kind = member.type    ? KNOWN_RUNTIME_TYPE_HANDLE
                     : member.field ? KNOWN_RUNTIME_FIELD_HANDLE
                                    : KNOWN_RUNTIME_METHOD_HANDLE;
    Handle handle = member.type    ? member.type->handle
                    : member.field ? member.field->handle
                                   : member.method->handle;
    Type *type = loader_known_type(t->loader, kind);
    if (!translate_expect(t, type_lay_out(t->loader, type))) return;
    IrValue *value = translate_temporary(t, type);
    ir_store(&t->out, (Address){.base = value}, STORAGE_I32, ir_int(t->function, handle));
    translate_push_item(t, (Item){.value = value, .type = type});
}
