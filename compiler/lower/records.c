/* Writes the members that give records and anonymous types their value semantics. */
#include "compiler/lower/lowering.h"

/* Hash codes agree with .NET's only if they are combined with its multiplier. */
enum { HASH_FACTOR = -1521134295 };

static TypeSymbol *own_type(Site at) {
    return as_type(at.function->symbol.container);
}

static bool is_struct(Site at) {
    return own_type(at)->kind == TYPE_SYMBOL_STRUCT;
}

static TypeSymbol *base_record(Site at) {
    TypeSymbol *base = symbol_base_type(at.compiler, own_type(at));
    return is_struct(at) || base->known == KNOWN_OBJECT ? NULL : base;
}

static FieldSymbols instance_fields(Site at) {
    FieldSymbols fields = {0};
    Symbols members = symbol_all_members(at.compiler, own_type(at));
    for (uint32_t i = 0; i < members.count; i++)
        if (as_field(members.items[i]) && !SYMBOL_IS(members.items[i], SYMBOL_STATIC))
            VECTOR_PUSH(at.compiler->body_arena, &fields, as_field(members.items[i]));
    return fields;
}

/* The method of `type` with this name whose only parameter is a `parameter`. */
static MethodSymbol *method_taking(Site at, TypeSymbol *type, const char *name,
                                   const TypeSymbol *parameter) {
    Symbol *member =
        symbol_members_named(at.compiler, &type->symbol, compiler_name(at.compiler, name));
    for (; member; member = member->next_named) {
        MethodSymbol *method = as_method(member);
        if (method && method->parameters.count == 1 && method->type_parameters.count == 0 &&
            method->parameters.items[0]->symbol.ref_kind == REF_NONE &&
            symbol_same_type(method->parameters.items[0]->symbol.type, parameter))
            return method;
    }
    return symbol_known_method(at.compiler, type, name);
}

/* Reads a field or property. */
static Bound *read_member(Site at, Bound *receiver, Symbol *member) {
    Bound *read =
        bound_wrap(at, as_field(member) ? BOUND_FIELD : BOUND_PROPERTY, member->type, receiver);
    read->symbol = member;
    return read;
}

static Bound *read_named(Site at, Bound *receiver, Name name) {
    TypeSymbol *type = own_type(at);
    while (!symbol_members_named(at.compiler, &type->symbol, name))
        type = symbol_base_type(at.compiler, type);
    return read_member(at, receiver, symbol_members_named(at.compiler, &type->symbol, name));
}

static Bound *equality_contract(Site at, Bound *receiver) {
    return read_named(at, receiver, compiler_name(at.compiler, "EqualityContract"));
}

/* ---- Construction ---- */

static void write_copy_constructor(Steps body) {
    Site at = body.at;
    TypeSymbol *base = base_record(at);
    if (base)
        steps_effect(body, make_arguments_forwarded(at, make_base(at),
                                                    method_taking(at, base, ".ctor", base)));
    else make_object_constructor_call(body);
    FieldSymbols fields = instance_fields(at);
    for (uint32_t i = 0; i < fields.count; i++)
        steps_assign(body, make_own_field(at, fields.items[i]),
                     bound_field(at, make_argument(at, 0), fields.items[i]));
}

static Bound *clone(Site at) {
    return bound_call(at, NULL, method_taking(at, own_type(at), ".ctor", own_type(at)),
                      BOUND_LIST(at, make_this(at)));
}

static void write_anonymous_constructor(Steps body) {
    make_object_constructor_call(body);
    FieldSymbols fields = instance_fields(body.at);
    for (uint32_t i = 0; i < fields.count; i++)
        steps_assign(body, make_own_field(body.at, fields.items[i]), make_argument(body.at, i));
}

static void write_deconstruct(Steps body) {
    Site at = body.at;
    for (uint32_t i = 0; i < at.function->parameters.count; i++)
        steps_assign(body, make_argument(at, i),
                     read_named(at, make_this(at), at.function->parameters.items[i]->symbol.name));
}

/* ---- Equality ---- */

static Bound *call_default_comparer(Site at, const char *signature, BoundList values) {
    TypeSymbol *type =
        symbol_construct_known(at.compiler, KNOWN_EQUALITY_COMPARER, values.items[0]->type);
    return make_call(at, bound_call_known(at, type, "get_Default", NULL, BOUND_NO_LIST), signature,
                     values);
}

static void return_false_unless(Steps body, Bound *condition) {
    LabelSymbol *holds = steps_goto_if(body, condition, make_label(body.at))->label;
    steps_return(body, bound_bool(body.at, false));
    steps_label(body, holds);
}

static void return_true_if_same(Steps body, Bound *left, Bound *right) {
    LabelSymbol *different = steps_when(body, bound_binary(body.at, OPERATOR_EQUAL, left, right));
    steps_return(body, bound_bool(body.at, true));
    steps_label(body, different);
}

static void compare_fields(Steps body, const Bound *other) {
    Site at = body.at;
    FieldSymbols fields = instance_fields(at);
    for (uint32_t i = 0; i < fields.count; i++) {
        BoundList pair = BOUND_LIST(at, make_own_field(at, fields.items[i]),
                                    bound_field(at, make_copy(at, other), fields.items[i]));
        return_false_unless(body, call_default_comparer(at, "Equals(T,T)", pair));
    }
    steps_return(body, bound_bool(at, true));
}

static void write_equals(Steps body) {
    Site at = body.at;
    TypeSymbol *base = base_record(at);
    if (!is_struct(at)) return_true_if_same(body, make_this(at), make_argument(at, 0));
    if (base) {
        return_false_unless(body, make_arguments_forwarded(
                                      at, make_base(at), method_taking(at, base, "Equals", base)));
    } else if (!is_struct(at)) {
        return_false_unless(body, make_has_value(at, make_argument(at, 0)));
        BoundList contracts = BOUND_LIST(at, equality_contract(at, make_this(at)),
                                         equality_contract(at, make_argument(at, 0)));
        return_false_unless(body, make_static_call(at, KNOWN_TYPE, "op_Equality", NULL, contracts));
    }
    compare_fields(body, make_argument(at, 0));
}

static Bound *call_equals(Site at, Bound *receiver, Bound *other) {
    return bound_call(at, receiver, method_taking(at, own_type(at), "Equals", own_type(at)),
                      BOUND_LIST(at, other));
}

static Bound *argument_as_own_type(Steps body) {
    Site at = body.at;
    if (!is_struct(at)) return bound_wrap(at, BOUND_AS, own_type(at), make_argument(at, 0));
    Bound *test = bound_wrap(at, BOUND_IS_TYPE, make_type(at, KNOWN_BOOLEAN), make_argument(at, 0));
    test->operand_type = own_type(at);
    return_false_unless(body, test);
    return bound_convert(at, CONVERT_UNBOX, own_type(at), make_argument(at, 0));
}

static void write_anonymous_equals(Steps body) {
    Bound *other = steps_save(body, argument_as_own_type(body));
    return_true_if_same(body, make_this(body.at), make_copy(body.at, other));
    return_false_unless(body, make_has_value(body.at, make_copy(body.at, other)));
    compare_fields(body, other);
}

static Bound *equality_operator(Steps body) {
    Site at = body.at;
    if (!is_struct(at)) {
        return_true_if_same(body, make_argument(at, 0), make_argument(at, 1));
        return_false_unless(body, make_has_value(at, make_argument(at, 0)));
    }
    return call_equals(at, make_argument(at, 0), make_argument(at, 1));
}

static Bound *inequality_operator(Site at) {
    Name name = compiler_name(at.compiler, "op_Equality");
    Symbol *equality = symbol_members_named(at.compiler, &own_type(at)->symbol, name);
    while (as_method(equality)->body_kind != BODY_RECORD_EQUALITY) equality = equality->next_named;
    return bound_not(at, make_arguments_forwarded(at, NULL, as_method(equality)));
}

static Bound *hash_of(Site at, Bound *value) {
    return call_default_comparer(at, "GetHashCode(T)", BOUND_LIST(at, value));
}

static Bound *hash_fields(Steps body, Bound *seed) {
    Site at = body.at;
    Bound *hash = steps_temporary(body, seed->type);
    steps_assign(body, make_copy(at, hash), seed);
    FieldSymbols fields = instance_fields(at);
    for (uint32_t i = 0; i < fields.count; i++) {
        Bound *scaled =
            bound_binary(at, OPERATOR_MULTIPLY, make_copy(at, hash), bound_int(at, HASH_FACTOR));
        steps_assign(body, make_copy(at, hash),
                     make_sum(at, scaled, hash_of(at, make_own_field(at, fields.items[i]))));
    }
    return hash;
}

static Bound *record_hash_seed(Site at) {
    if (is_struct(at)) return bound_int(at, 0);
    if (base_record(at)) return make_call(at, make_base(at), "GetHashCode/0", BOUND_NO_LIST);
    return hash_of(at, equality_contract(at, make_this(at)));
}

/* The FNV-1a hashes of the fields' names, combined as their values are. */
static Bound *anonymous_hash_seed(Site at) {
    uint32_t seed = 0;
    FieldSymbols fields = instance_fields(at);
    for (uint32_t i = 0; i < fields.count; i++) {
        Utf16 name =
            utf16_from_text(at.compiler->body_arena, name_text(fields.items[i]->symbol.name));
        uint32_t hash = 2166136261U;
        for (size_t j = 0; j < name.length; j++) hash = (hash ^ name.units[j]) * 16777619U;
        seed = seed * (uint32_t)HASH_FACTOR + hash;
    }
    return bound_int(at, (int32_t)seed);
}

/* ---- Text ---- */

static void append(Steps body, const Bound *builder, Bound *value) {
    Site at = body.at;
    if (symbol_is_value_type(at.compiler, value->type))
        value = bound_call_known(at, make_type(at, KNOWN_OBJECT), "ToString",
                                 steps_save(body, value), BOUND_NO_LIST);
    const char *signature =
        value->type->known == KNOWN_STRING ? "Append(string)" : "Append(object)";
    steps_effect(body, make_call(at, make_copy(at, builder), signature,
                                 BOUND_LIST(at, make_object(at, value))));
}

static void append_if(Steps body, Bound *condition, const Bound *builder, const char *text) {
    LabelSymbol *end = steps_when(body, condition);
    append(body, builder, bound_string(body.at, text_of(text)));
    steps_label(body, end);
}

static Bound *print_members(Site at, Bound *receiver, const Bound *builder) {
    MethodSymbol *method = method_taking(at, receiver->type, "PrintMembers", builder->type);
    if (!(receiver->flags & FLAG_BASE)) method = symbol_least_overridden(at.compiler, method);
    return bound_call(at, receiver, method, BOUND_LIST(at, make_copy(at, builder)));
}

static Bound *record_text(Steps body) {
    Site at = body.at;
    Bound *builder = steps_save(body, bound_call_known(at, make_type(at, KNOWN_STRING_BUILDER),
                                                       ".ctor/0", NULL, BOUND_NO_LIST));
    append(body, builder, bound_string(at, name_text(own_type(at)->symbol.name)));
    append(body, builder, bound_string(at, TEXT(" { ")));
    append_if(body, print_members(at, make_this(at), builder), builder, " ");
    append(body, builder, bound_string(at, TEXT("}")));
    return bound_call_known(at, make_type(at, KNOWN_OBJECT), "ToString", builder, BOUND_NO_LIST);
}

static bool is_printed(const Symbol *member) {
    const PropertySymbol *property = as_property(member);
    if (member->access != ACCESS_PUBLIC || SYMBOL_IS(member, SYMBOL_STATIC | SYMBOL_OVERRIDE))
        return false;
    return property ? property->getter && property->parameters.count == 0
                    : as_field(member) != NULL;
}

/* Gives whether anything was printed. */
static Bound *print_own_members(Steps body) {
    Site at = body.at;
    const Bound *builder = make_argument(at, 0);
    Bound *inherited = base_record(at) ? print_members(at, make_base(at), builder) : NULL;
    Symbols members = symbol_all_members(at.compiler, own_type(at));
    bool is_first = true;
    for (uint32_t i = 0; i < members.count; i++) {
        Symbol *member = members.items[i];
        if (!is_printed(member)) continue;
        if (is_first && !is_struct(at))
            steps_effect(body,
                         make_static_call(at, KNOWN_RUNTIME_HELPERS,
                                          "EnsureSufficientExecutionStack", NULL, BOUND_NO_LIST));
        if (is_first && inherited) append_if(body, inherited, builder, ", ");
        const char *label =
            text_format(at.compiler->body_arena, "%s%s = ", is_first ? "" : ", ", member->name);
        append(body, builder, bound_string(at, text_of(label)));
        append(body, builder, read_member(at, make_this(at), member));
        is_first = false;
    }
    return is_first && inherited ? inherited : bound_bool(at, !is_first);
}

static Bound *anonymous_text(Site at) {
    FieldSymbols fields = instance_fields(at);
    if (fields.count == 0) return bound_string(at, TEXT("{ }"));
    Buffer format = {0};
    BoundList texts = {0};
    for (uint32_t i = 0; i < fields.count; i++) {
        buffer_format(&format, "%s %s = {%u}", i ? "," : "{{", fields.items[i]->associated->name,
                      i);
        Bound *text = bound_new(at, BOUND_CONCAT, make_type(at, KNOWN_STRING));
        bound_append(at, text, make_own_field(at, fields.items[i]));
        VECTOR_PUSH(at.compiler->body_arena, &texts, text);
    }
    buffer_string(&format, " }}");
    return make_static_call(
        at, KNOWN_STRING, "Format(string,object[])", NULL,
        BOUND_LIST(at, bound_string(at, text_of(buffer_finish(&format, at.compiler->body_arena))),
                   make_array(at, make_type(at, KNOWN_OBJECT), NULL, texts)));
}

/* Adds steps to the body, and gives what it ends by returning. */
static Bound *result_of(Steps body) {
    Site at = body.at;
    switch (at.function->body_kind) {
    case BODY_RECORD_CLONE: return clone(at);
    case BODY_RECORD_EQUALITY_CONTRACT: {
        Bound *type = bound_new(at, BOUND_TYPEOF, make_type(at, KNOWN_TYPE));
        type->operand_type = own_type(at);
        return type;
    }
    case BODY_RECORD_TO_STRING: return record_text(body);
    case BODY_RECORD_PRINT_MEMBERS: return print_own_members(body);
    case BODY_RECORD_EQUALITY: return equality_operator(body);
    case BODY_RECORD_INEQUALITY: return inequality_operator(at);
    case BODY_RECORD_GET_HASH_CODE: return hash_fields(body, record_hash_seed(at));
    case BODY_RECORD_EQUALS_OBJECT:
        return call_equals(at, make_this(at), argument_as_own_type(body));
    case BODY_RECORD_EQUALS_BASE:
        return make_arguments_forwarded(
            at, make_this(at),
            symbol_known_method(at.compiler, make_type(at, KNOWN_OBJECT), "Equals/1"));
    case BODY_ANONYMOUS_GET_HASH_CODE: return hash_fields(body, anonymous_hash_seed(at));
    default: return anonymous_text(at);
    }
}

void lower_write_value_member(Compiler *compiler, MethodSymbol *method) {
    Steps body = steps_body(compiler, method);
    switch (method->body_kind) {
    case BODY_RECORD_COPY_CONSTRUCTOR: write_copy_constructor(body); break;
    case BODY_RECORD_EQUALS: write_equals(body); break;
    case BODY_RECORD_DECONSTRUCT: write_deconstruct(body); break;
    case BODY_ANONYMOUS_CONSTRUCTOR: write_anonymous_constructor(body); break;
    case BODY_ANONYMOUS_EQUALS: write_anonymous_equals(body); break;
    default: steps_return(body, result_of(body));
    }
}
