/* The unverifiable sequences that C# compilers write for safe code. Each is matched whole, and its
   bounds are checked here. */
#include "vm/verify/verifier.h"

const Instruction *idiom_previous(const Verifier *verifier, uint32_t distance) {
    const Instruction *instruction = verifier->current;
    for (; distance > 0; distance--, instruction--)
        if (instruction->starts_block) return NULL;
    return instruction;
}

static const IlInstruction *previous_is(const Verifier *verifier, uint32_t distance,
                                        Opcode opcode) {
    const Instruction *instruction = idiom_previous(verifier, distance);
    return instruction && instruction->il.canonical == opcode ? &instruction->il : NULL;
}

/* The constant that was pushed just before, or -1 if that is negative or there is none. */
static int64_t constant_before(const Verifier *verifier, uint32_t distance) {
    const IlInstruction *il = previous_is(verifier, distance, OP_LDC_I4);
    return il && il->integer >= 0 ? il->integer : -1;
}

bool idiom_only_tests_box(const Verifier *verifier) {
    const Instruction *next = verifier->current + 1;
    const Instruction *end = verifier->code.items + verifier->code.count;
    if (next < end && !next->starts_block && next->il.opcode == OP_ISINST) next++;
    if (next == end || next->starts_block) return false;
    if (next->il.canonical == OP_BRTRUE || next->il.canonical == OP_BRFALSE) return true;
    return next->il.opcode == OP_LDNULL && next + 1 < end && !next[1].starts_block &&
           (next[1].il.opcode == OP_CEQ || next[1].il.opcode == OP_CGT_UN);
}

/* ---- Sizes ---- */

enum { LONGEST_AMOUNT = 8 };

/* So many bytes or, where a size depends on a type argument, so many values of `unit`; times the
   value of a variable, if one is loaded. */
typedef struct Amount {
    int64_t count;
    Type *unit;
    const IlInstruction *variable;
    bool is_wide; /* it is computed as a native int */
} Amount;

static Amount size_of(Verifier *verifier, Type *type) {
    if (!type_is_plain_data(verifier->loader, type))
        verifier_refuse(verifier, "raw memory cannot hold %s, which may contain references",
                        type_describe(verifier->loader, type));
    if (type->is_open) return (Amount){.count = 1, .unit = type};
    if (!type_lay_out(verifier->loader, type)) verifier_fail(verifier);
    return (Amount){.count = type->size};
}

/* Reads backwards a product of constants, `sizeof` and at most one variable. */
static bool read_amount(Verifier *verifier, uint32_t *distance, Amount *amount) {
    const Instruction *instruction = idiom_previous(verifier, ++*distance);
    if (!instruction || *distance > LONGEST_AMOUNT) return false;
    const IlInstruction *il = &instruction->il;
    Amount other;
    switch (il->canonical) {
    case OP_LDC_I4: *amount = (Amount){.count = il->integer}; return il->integer >= 0;
    case OP_SIZEOF: *amount = size_of(verifier, verifier_type(verifier, il->token)); return true;
    case OP_LDLOC:
    case OP_LDARG: *amount = (Amount){.count = 1, .variable = il}; return true;
    case OP_CONV_I:
        if (!read_amount(verifier, distance, amount)) return false;
        amount->is_wide = true;
        return il->element == ELEMENT_I || il->element == ELEMENT_U;
    case OP_MUL:
    case OP_MUL_OVF_UN:
        if (!read_amount(verifier, distance, &other) || !read_amount(verifier, distance, amount) ||
            other.variable || (amount->unit && other.unit) ||
            (amount->variable && il->opcode == OP_MUL))
            return false;
        amount->count *= other.count;
        if (other.unit) amount->unit = other.unit;
        return amount->count <= INT32_MAX &&
               (amount->is_wide || !(amount->unit || amount->variable));
    default: return false;
    }
}

static bool holds(Value memory, Amount size, int64_t count) {
    return count >= 0 && memory.type == size.unit && count * size.count <= memory.extent;
}

/* ---- stackalloc ---- */

static _Noreturn void refuse_outside_idiom(Verifier *verifier) {
    verifier_refuse(verifier,
                    "%s is supported only as C# uses it to make a span, and within its bounds",
                    op_info[verifier->current->il.opcode].text);
}

void idiom_allocate_on_stack(Verifier *verifier) {
    if (!value_is_index(value_pop(verifier)) || verifier->state.stack.count)
        verifier_mismatch(verifier, NULL, "just a size");
    for (const Region *region = verifier->current->region; region->parent; region = region->parent)
        if (region->kind != REGION_TRY)
            verifier_refuse(verifier, "localloc cannot be used in a handler or filter");
    if (verifier->is_trusted) {
        value_push(verifier, (Value){.kind = VALUE_NATIVE_INT});
        return;
    }
    Amount size;
    if (!read_amount(verifier, &(uint32_t){0}, &size)) refuse_outside_idiom(verifier);
    value_push(verifier, (Value){.kind = VALUE_STACK_MEMORY,
                                 .type = size.unit,
                                 .extent = size.variable ? 0 : (uint32_t)size.count,
                                 .lifetime.pointer = REACH_METHOD});
}

void idiom_advance(Verifier *verifier, Value memory) {
    Amount step;
    if (!read_amount(verifier, &(uint32_t){0}, &step) || step.variable || !holds(memory, step, 1))
        refuse_outside_idiom(verifier);
    memory.extent -= (uint32_t)step.count;
    value_push(verifier, memory);
}

void idiom_store(Verifier *verifier, Value memory, Type *type) {
    if (!holds(memory, size_of(verifier, type), 1)) refuse_outside_idiom(verifier);
}

/* ---- Constant data ---- */

/* The size of the data of the field that an instruction names; 0 if it has none. */
static uint32_t data_size(Verifier *verifier, const IlInstruction *il) {
    Member member;
    if (!il || !resolve_member(verifier->loader, verifier->method, il->token, &member) ||
        !member.field || !member.field->has_data)
        return 0;
    if (!field_lay_out(verifier->loader, member.field)) verifier_fail(verifier);
    return member.field->type->size;
}

/* The core library's method that an instruction calls, if it has that owner and name. */
static Method *library_call(Loader *loader, const Method *context, const IlInstruction *il,
                            KnownType owner, const char *name) {
    if (!il || il->opcode != OP_CALL) return NULL;
    Method *method = resolve_method(loader, context, il->token);
    return method && method->owner->known == owner && string_equal(method->name, name) ? method
                                                                                       : NULL;
}

/* The bytes behind the source of a cpblk: `ldsflda data`, or the first element of a span of it:
   `ldtoken data, call CreateSpan, stloc s, ldloca s, ldc.i4.0, call get_Item`. */
static uint32_t copy_source_size(Verifier *verifier) {
    const IlInstruction *address = previous_is(verifier, 2, OP_LDSFLDA);
    if (address) return data_size(verifier, address);
    const IlInstruction *load = previous_is(verifier, 4, OP_LDLOCA);
    const IlInstruction *store = previous_is(verifier, 5, OP_STLOC);
    bool is_whole =
        load && store && load->integer == store->integer && constant_before(verifier, 3) == 0 &&
        library_call(verifier->loader, verifier->method, previous_is(verifier, 2, OP_CALL),
                     KNOWN_READ_ONLY_SPAN, "get_Item") &&
        library_call(verifier->loader, verifier->method, previous_is(verifier, 6, OP_CALL),
                     KNOWN_RUNTIME_HELPERS, "CreateSpan");
    return is_whole ? data_size(verifier, previous_is(verifier, 7, OP_LDTOKEN)) : 0;
}

void idiom_fill_block(Verifier *verifier) {
    const Value *operands = value_pop_many(verifier, 3);
    if (verifier->is_trusted) return;
    int64_t size = constant_before(verifier, 1);
    bool has_source = verifier->current->il.opcode == OP_INITBLK
                          ? operands[1].kind == VALUE_INT32
                          : size > 0 && size <= copy_source_size(verifier);
    if (operands[0].kind != VALUE_STACK_MEMORY || !holds(operands[0], (Amount){.count = 1}, size) ||
        !has_source)
        refuse_outside_idiom(verifier);
}

/* ---- Spans from pointers ---- */

/* `load n, ..., localloc, load n`, where the size is n times that of the element. */
static bool is_counted_allocation(Verifier *verifier, Amount element) {
    Amount size;
    if (!previous_is(verifier, 2, OP_LOCALLOC) || !read_amount(verifier, &(uint32_t){2}, &size) ||
        !size.variable || size.unit != element.unit || size.count < element.count)
        return false;
    const IlInstruction *length = previous_is(verifier, 1, size.variable->canonical);
    return length && length->integer == size.variable->integer;
}

Reach idiom_make_span(Verifier *verifier, const Method *constructor, const Value *arguments) {
    const Type *span = constructor->owner;
    if ((span->known != KNOWN_SPAN && span->known != KNOWN_READ_ONLY_SPAN) ||
        constructor->parameters.count != 2)
        verifier_refuse(verifier, "pointers are not supported, and this constructor takes one");
    value_require(verifier, arguments[1], constructor->parameters.items[1]);
    Amount element = size_of(verifier, span->arguments.items[0]);
    int64_t length = constant_before(verifier, 1);
    if (arguments[0].kind == VALUE_STACK_MEMORY &&
        (holds(arguments[0], element, length) || is_counted_allocation(verifier, element)))
        return REACH_METHOD;
    Value data = {.extent = data_size(verifier, previous_is(verifier, 2, OP_LDSFLDA))};
    if (span->known == KNOWN_READ_ONLY_SPAN && data.extent && holds(data, element, length))
        return REACH_ANYWHERE;
    verifier_refuse(verifier, "a span can be made from a pointer only over stackalloc memory or "
                              "constant data, and within its bounds");
}

/* ---- Inline arrays ---- */

typedef struct HelperReader {
    Loader *loader;
    Method *helper;
    MethodBody body;
    IlInstruction il; /* the next one; a nop once there are no more */
} HelperReader;

static void advance(HelperReader *reader) {
    if (reader->il.next >= reader->body.code.length ||
        body_decode(&reader->body, reader->il.next, &reader->il))
        reader->il = (IlInstruction){.opcode = OP_NOP, .next = UINT32_MAX};
}

static bool accept_argument(HelperReader *reader, int64_t number) {
    if (reader->il.canonical != OP_LDARG || reader->il.integer != number) return false;
    advance(reader);
    return true;
}

/* The callee's type arguments must be `count` of the helper's own, from `first` on. */
static bool accept_call(HelperReader *reader, KnownType owner, const char *name, uint32_t first,
                        uint32_t count) {
    Method *callee = library_call(reader->loader, reader->helper, &reader->il, owner, name);
    if (!callee || callee->arguments.count != count) return false;
    for (uint32_t i = 0; i < count; i++)
        if (callee->arguments.items[i] != reader->helper->arguments.items[first + i]) return false;
    advance(reader);
    return true;
}

/* `ldarg.0, [AsRef], As<TBuffer, TElement>, [ldarg.1, Add or CreateSpan], ret` */
static InlineHelper read_helper(HelperReader *reader) {
    advance(reader);
    if (!accept_argument(reader, 0)) return HELPER_NONE;
    accept_call(reader, KNOWN_UNSAFE, "AsRef", 0, 1);
    if (!accept_call(reader, KNOWN_UNSAFE, "As", 0, 2)) return HELPER_NONE;
    InlineHelper kind = HELPER_FIRST;
    if (accept_argument(reader, 1)) {
        if (accept_call(reader, KNOWN_UNSAFE, "Add", 1, 1)) kind = HELPER_ELEMENT;
        else if (accept_call(reader, KNOWN_MEMORY_MARSHAL, "CreateSpan", 1, 1) ||
                 accept_call(reader, KNOWN_MEMORY_MARSHAL, "CreateReadOnlySpan", 1, 1))
            kind = HELPER_SPAN;
        else return HELPER_NONE;
    }
    bool is_whole = reader->il.opcode == OP_RET && reader->il.next == reader->body.code.length;
    TypeList parameters = reader->helper->parameters;
    bool takes_number = parameters.count == 2 && parameters.items[1]->known == KNOWN_INT32;
    return is_whole && (kind == HELPER_FIRST ? parameters.count == 1 : takes_number) ? kind
                                                                                     : HELPER_NONE;
}

/* Its class has no interfaces and no subclasses, so a `call` is the only way to reach it. */
InlineHelper idiom_inline_helper(Verifier *verifier, Method *method) {
    Loader *loader = verifier->loader;
    Type *owner = method->owner;
    HelperReader reader = {.loader = loader, .helper = method->definition};
    if (method->arguments.count != 2 || !method->is_static || method->kind != METHOD_KIND_IL ||
        !string_equal(owner->name, "<PrivateImplementationDetails>") || !owner->is_sealed ||
        !type_load_interfaces(loader, owner) || owner->interfaces.count ||
        !method_load_signature(loader, reader.helper) ||
        !body_read(method->module->image, method->token, &reader.body) || reader.body.clause_count)
        return HELPER_NONE;
    return read_helper(&reader);
}

static void check_inline_access(Verifier *verifier, Method *helper, InlineHelper kind) {
    Type *buffer = helper->arguments.items[0];
    Field *element = verifier_need(verifier, type_inline_element(verifier->loader, buffer));
    /* An index that is not a constant is checked at run time, in the helper's Unsafe.Add. */
    int64_t number = kind == HELPER_FIRST ? 0 : constant_before(verifier, 1);
    if (kind == HELPER_ELEMENT && !previous_is(verifier, 1, OP_LDC_I4)) number = 0;
    if (element->type != helper->arguments.items[1] || buffer->is_ref_struct || number < 0 ||
        number + (kind != HELPER_SPAN) > buffer->inline_length)
        verifier_refuse(verifier, "%s has %u elements of %s, and this may reach something else",
                        type_describe(verifier->loader, buffer), buffer->inline_length,
                        type_describe(verifier->loader, element->type));
}

/* These members of Unsafe reach nothing that ordinary code could not. */
static bool is_harmless(const Method *method) {
    static const char *const names[] = {"SizeOf", "AreSame", "IsNullRef", "NullRef", "SkipInit"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (string_equal(method->name, names[i])) return true;
    return false;
}

void idiom_check_use(Verifier *verifier, Method *method, bool is_called) {
    if (verifier->is_trusted) return;
    KnownType owner = method->owner->known;
    InlineHelper helper = idiom_inline_helper(verifier, method);
    if (helper && is_called) {
        check_inline_access(verifier, method, helper);
    } else if (owner == KNOWN_RUNTIME_HELPERS && string_equal(method->name, "CreateSpan")) {
        size_of(verifier, method->arguments.items[0]);
    } else if (helper || (owner == KNOWN_UNSAFE && !is_harmless(method)) ||
               owner == KNOWN_MEMORY_MARSHAL) {
        verifier_refuse(verifier, "%s is unsafe, and is supported only as C# uses it for spans",
                        method_describe(verifier->loader, method));
    }
}
