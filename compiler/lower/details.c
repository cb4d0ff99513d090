/* Constant data and inline arrays, which live in <PrivateImplementationDetails>. The code follows
   Roslyn's idioms exactly, since the verifier admits those and no other unchecked access. */
#include "compiler/lower/lowering.h"

enum { FEWEST_ITEMS_FROM_DATA = 3 };

static TypeSymbol *add_global_type(Compiler *compiler, TypeSymbolKind kind, Name name,
                                   TypeSymbols type_parameters) {
    return symbol_add_type(compiler, &compiler->global_namespace->symbol, kind, name,
                           ACCESS_INTERNAL, SYMBOL_SEALED | SYMBOL_GENERATED, type_parameters);
}

static TypeSymbol *details_type(Compiler *compiler) {
    LoweringState *state = compiler->lowering_state;
    if (!state->details)
        state->details = add_global_type(compiler, TYPE_SYMBOL_CLASS,
                                         compiler_name(compiler, "<PrivateImplementationDetails>"),
                                         (TypeSymbols){0});
    return state->details;
}

/* ---- Constant data ---- */

/* 0 for a type that has no fixed layout in the image. */
static size_t data_size_of(TypeSymbol *type) {
    KnownType known = symbol_enum_underlying(type)->known;
    if (known == KNOWN_INTPTR || known == KNOWN_UINTPTR) return 0;
    bool is_primitive = known >= KNOWN_BOOLEAN && known <= KNOWN_DOUBLE;
    return is_primitive ? element_info[element_of_known_type(known)].size : 0;
}

static bool is_data(TypeSymbol *element, BoundList items) {
    for (uint32_t i = 0; i < items.count; i++)
        if (!items.items[i]->constant) return false;
    return data_size_of(element) != 0;
}

static TypeSymbol *data_type(Compiler *compiler, uint32_t size) {
    Map *types = &compiler->lowering_state->data_types;
    TypeSymbol *type = map_get(types, size);
    if (type) return type;
    Name name = names_format(compiler->names, "__StaticArrayInitTypeSize=%u", size);
    type = symbol_add_type(compiler, &details_type(compiler)->symbol, TYPE_SYMBOL_STRUCT, name,
                           ACCESS_INTERNAL, 0, (TypeSymbols){0});
    type->declaration->explicit_size = size;
    map_put(compiler->arena, types, size, type);
    return type;
}

static Bound *data_handle(Site at, TypeSymbol *element, BoundList items) {
    Compiler *compiler = at.compiler;
    Buffer buffer = {0};
    for (uint32_t i = 0; i < items.count; i++)
        buffer_integer(&buffer, constant_bits(items.items[i]->constant), data_size_of(element));
    Text data = {.length = buffer.length};
    data.chars = buffer_finish(&buffer, compiler->arena);

    TextMap *fields = &compiler->lowering_state->data_fields;
    FieldSymbol *field = text_map_get(fields, data);
    if (!field) {
        TypeSymbol *type = data_type(compiler, (uint32_t)data.length);
        field = symbol_add_field(compiler, details_type(compiler),
                                 names_format(compiler->names, "Data%u", fields->table.count), type,
                                 ACCESS_INTERNAL, SYMBOL_STATIC | SYMBOL_READONLY);
        field->data = (Bytes){(const uint8_t *)data.chars, data.length};
        text_map_put(compiler->arena, fields, data, field);
    }
    Bound *handle = bound_new(at, BOUND_FIELD_HANDLE, make_type(at, KNOWN_RUNTIME_FIELD_HANDLE));
    handle->field = field;
    return handle;
}

Bound *lower_constant_span(Site at, const Bound *call) {
    if (call->type->known != KNOWN_READ_ONLY_SPAN ||
        call->method->kind != METHOD_SYMBOL_CONVERSION ||
        as_type(call->method->symbol.container)->known != KNOWN_READ_ONLY_SPAN)
        return NULL;
    const Bound *array = call->list.items[0];
    if (array->kind != BOUND_NEW_ARRAY || !array->initializer ||
        !is_data(array->type->element, array->initializer->list))
        return NULL;
    return lower_span_of(at, call->type, array->initializer->list);
}

Bound *lower_array_data(Site at, Bound *array) {
    BoundList items = array->initializer ? array->initializer->list : BOUND_NO_LIST;
    TypeSymbol *element = array->type->element;
    if (items.count < FEWEST_ITEMS_FROM_DATA || !is_data(element, items)) return array;
    array->initializer = NULL;
    Steps steps = steps_sequence(at);
    Bound *filled = steps_save(steps, array);
    BoundList arguments = BOUND_LIST(at, make_copy(at, filled), data_handle(at, element, items));
    steps_effect(steps,
                 make_static_call(at, KNOWN_RUNTIME_HELPERS, "InitializeArray", NULL, arguments));
    return steps_result(steps, filled);
}

/* ---- Inline arrays ---- */

static TypeSymbols new_type_parameters(Compiler *compiler, const char *first, const char *second) {
    TypeSymbols parameters = {0};
    for (const char *name = first; name; name = name == first ? second : NULL)
        VECTOR_PUSH(compiler->arena, &parameters,
                    symbol_new_type_parameter(compiler, NULL, compiler_name(compiler, name),
                                              parameters.count));
    return parameters;
}

static TypeSymbol *inline_array_definition(Compiler *compiler, uint32_t length) {
    Map *types = &compiler->lowering_state->inline_arrays;
    TypeSymbol *type = map_get(types, length);
    if (!type)
        type = symbol_find_type(compiler, "System.Runtime.CompilerServices",
                                text_format(compiler->arena, "InlineArray%u", length), 1);
    if (type) return type;
    TypeSymbols parameters = new_type_parameters(compiler, "T", NULL);
    type = add_global_type(compiler, TYPE_SYMBOL_STRUCT,
                           names_format(compiler->names, "<>y__InlineArray%u", length), parameters);
    parameters.items[0]->symbol.container = &type->symbol;
    type->declaration->inline_array_length = length;
    symbol_add_field(compiler, type, compiler_name(compiler, "_element0"), parameters.items[0],
                     ACCESS_PRIVATE, 0);
    map_put(compiler->arena, types, length, type);
    return type;
}

/* `ref TElement InlineArrayElementRef<TBuffer, TElement>(ref TBuffer buffer, int index)`, and the
   two that take a length and give a span. `span` is KNOWN_NONE for the first. */
static MethodSymbol *define_helper(Compiler *compiler, Name name, KnownType span) {
    TypeSymbols types = new_type_parameters(compiler, "TBuffer", "TElement");
    TypeSymbol *element = types.items[1];
    MethodSymbol *method =
        symbol_add_method(compiler, details_type(compiler), METHOD_SYMBOL_ORDINARY, name,
                          span ? symbol_construct_known(compiler, span, element) : element,
                          ACCESS_INTERNAL, SYMBOL_STATIC);
    types.items[0]->symbol.container = element->symbol.container = &method->symbol;
    symbol_set_type_parameters(method, types);
    bool is_readonly = span == KNOWN_READ_ONLY_SPAN;
    symbol_add_parameter(compiler, method, compiler_name(compiler, "buffer"), types.items[0],
                         is_readonly ? REF_IN : REF_REF);
    symbol_add_parameter(compiler, method, compiler_name(compiler, span ? "length" : "index"),
                         symbol_known_type(compiler, KNOWN_INT32), REF_NONE);

    Steps body = steps_body(compiler, method);
    Site at = body.at;
    Bound *buffer = make_argument(at, 0);
    if (is_readonly)
        buffer = make_static_call(at, KNOWN_UNSAFE, "AsRef(ref readonly T)", types.items,
                                  BOUND_LIST(at, bound_ref(at, REF_READONLY, buffer)));
    Bound *first = make_static_call(at, KNOWN_UNSAFE, "As(ref TFrom)", types.items,
                                    BOUND_LIST(at, bound_ref(at, REF_REF, buffer)));
    BoundList arguments = BOUND_LIST(at, bound_ref(at, is_readonly ? REF_READONLY : REF_REF, first),
                                     make_argument(at, 1));
    if (span) {
        steps_return(body, make_static_call(at, KNOWN_MEMORY_MARSHAL,
                                            is_readonly ? "CreateReadOnlySpan" : "CreateSpan",
                                            &element, arguments));
    } else {
        method->symbol.ref_kind = REF_REF;
        Bound *chosen = make_static_call(at, KNOWN_UNSAFE, "Add(ref T,int)", &element, arguments);
        steps_return(body, bound_ref(at, REF_REF, chosen));
    }
    return method;
}

static Bound *call_helper(Site at, KnownType span, Bound *buffer, uint32_t number) {
    Compiler *compiler = at.compiler;
    Name name = compiler_name(compiler, span == KNOWN_NONE   ? "InlineArrayElementRef"
                                        : span == KNOWN_SPAN ? "InlineArrayAsSpan"
                                                             : "InlineArrayAsReadOnlySpan");
    MethodSymbol *helper =
        as_method(symbol_members_named(compiler, &details_type(compiler)->symbol, name));
    if (!helper) helper = define_helper(compiler, name, span);
    TypeSymbol *type_arguments[] = {buffer->type, symbol_inline_element(compiler, buffer->type)};
    RefKind kind = helper->parameters.items[0]->symbol.ref_kind;
    return bound_call(at, NULL, symbol_construct_method(compiler, helper, type_arguments),
                      BOUND_LIST(at, bound_ref(at, kind, buffer), bound_int(at, (int32_t)number)));
}

bool lower_is_inline_array_span(const Bound *node) {
    return node->kind == BOUND_CALL &&
           SYMBOL_IS(node->method->symbol.container, SYMBOL_GENERATED) &&
           text_starts_with(name_text(node->method->symbol.name), "InlineArrayAs");
}

Bound *lower_inline_array(Site at, Bound *conversion) {
    Bound *array = conversion->value->value;
    return call_helper(at, conversion->type->known, array,
                       array->type->declaration->inline_array_length);
}

/* The storage is in no scope, since the span outlives the expression. */
Bound *lower_span_of(Site at, TypeSymbol *type, BoundList items) {
    TypeSymbol *element = type->arguments.items[0];
    bool is_readonly = type->known == KNOWN_READ_ONLY_SPAN;
    if (items.count == 0) return bound_default(at, type);
    if (is_readonly && is_data(element, items))
        return make_static_call(at, KNOWN_RUNTIME_HELPERS, "CreateSpan", &element,
                                BOUND_LIST(at, data_handle(at, element, items)));
    Steps steps = steps_sequence(at);
    if (items.count == 1) {
        LocalSymbol *only = bound_temporary(at, element);
        steps_assign(steps, bound_local(at, only), items.items[0]);
        Bound *reference =
            bound_ref(at, is_readonly ? REF_READONLY : REF_REF, bound_local(at, only));
        return steps_result(steps,
                            bound_call_known(at, type,
                                             is_readonly ? ".ctor(ref readonly T)" : ".ctor(ref T)",
                                             NULL, BOUND_LIST(at, reference)));
    }
    TypeSymbol *definition = inline_array_definition(at.compiler, items.count);
    LocalSymbol *buffer = bound_temporary(at, symbol_construct(at.compiler, definition, &element));
    steps_assign(steps, bound_local(at, buffer), bound_default(at, buffer->symbol.type));
    for (uint32_t i = 0; i < items.count; i++) {
        /* No reference into the buffer may be waiting while an item awaits. */
        Bound *item = SYMBOL_IS(at.function, SYMBOL_ASYNC) ? steps_save(steps, items.items[i])
                                                           : items.items[i];
        steps_assign(steps, call_helper(at, KNOWN_NONE, bound_local(at, buffer), i), item);
    }
    return steps_result(steps, call_helper(at, type->known, bound_local(at, buffer), items.count));
}
