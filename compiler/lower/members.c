/* Writes small methods that have no source: automatic accessors, and wrappers. */
#include "compiler/lower/lower.h"
#include "compiler/lower/lowering.h"

static void write_property_accessor(Steps body) {
    MethodSymbol *method = body.at.function;
    Bound *field = make_own_field(body.at, as_property(method->associated)->backing_field);
    if (method->kind == METHOD_SYMBOL_GETTER) steps_return(body, field);
    else steps_assign(body, field, make_argument(body.at, 0));
}

/* Fibers never switch inside this loop, but .NET's threads can. */
static void write_event_accessor(Steps body) {
    Site at = body.at;
    FieldSymbol *field = as_event(at.function->associated)->backing_field;
    TypeSymbol *type = field->symbol.type;
    LabelSymbol *retry = steps_label(body, make_label(at))->label;
    Bound *old = steps_save(body, make_own_field(at, field));
    Bound *changed = make_static_call(
        at, KNOWN_DELEGATE,
        at.function->kind == METHOD_SYMBOL_ADDER ? "Combine(Delegate,Delegate)" : "Remove", NULL,
        BOUND_LIST(at, make_copy(at, old), make_argument(at, 0)));
    changed = steps_save(body, bound_convert(at, CONVERT_CAST, type, changed));
    Bound *found =
        make_static_call(at, KNOWN_INTERLOCKED, "CompareExchange(ref T,T,T)", &type,
                         BOUND_LIST(at, bound_ref(at, REF_REF, make_own_field(at, field)), changed,
                                    make_copy(at, old)));
    steps_goto_if(body, bound_binary(at, OPERATOR_NOT_EQUAL, found, old), retry);
}

void lower_write_accessor(Compiler *compiler, MethodSymbol *method) {
    Steps body = steps_body(compiler, method);
    if (method->body_kind == BODY_AUTO_ACCESSOR) write_property_accessor(body);
    else write_event_accessor(body);
}

static void return_result_of(Steps body, Bound *call) {
    if (call->type->known == KNOWN_VOID) steps_effect(body, call);
    else if (call->method->symbol.ref_kind == REF_NONE) steps_return(body, call);
    else steps_return(body, bound_ref(body.at, call->method->symbol.ref_kind, call));
}

void lower_wrap_entry_point(Compiler *compiler) {
    MethodSymbol *main = compiler->entry_point;
    KnownType task = main->symbol.type->known;
    if (task != KNOWN_TASK && task != KNOWN_TASK_T) return;
    compiler->entry_point = symbol_add_method(
        compiler, as_type(main->symbol.container), METHOD_SYMBOL_ORDINARY,
        compiler_name(compiler, "<Main>"),
        symbol_known_type(compiler, task == KNOWN_TASK ? KNOWN_VOID : KNOWN_INT32), ACCESS_PRIVATE,
        SYMBOL_STATIC);
    make_parameters_like(compiler, compiler->entry_point, main);
    Steps body = steps_body(compiler, compiler->entry_point);
    Bound *awaiter = make_call(body.at, make_arguments_forwarded(body.at, NULL, main), "GetAwaiter",
                               BOUND_NO_LIST);
    return_result_of(body,
                     make_call(body.at, steps_save(body, awaiter), "GetResult", BOUND_NO_LIST));
}

/* ---- Calls to `base` from generated classes ---- */

/* Copies of a method's type parameters, whose constraints are those that `method` sees. */
static TypeSymbols copy_type_parameters(Compiler *compiler, MethodSymbol *owner,
                                        const MethodSymbol *method) {
    TypeSymbols originals = as_method(method->symbol.definition)->type_parameters, copies = {0};
    for (uint32_t i = 0; i < originals.count; i++) {
        VECTOR_PUSH(compiler->arena, &copies,
                    symbol_new_type_parameter(compiler, &owner->symbol,
                                              originals.items[i]->symbol.name, i));
        copies.items[i]->generic_flags = originals.items[i]->generic_flags;
    }
    Substitution of_type = symbol_substitution_of(as_type(method->symbol.container));
    Substitution map = {originals, copies.items, &of_type};
    for (uint32_t i = 0; i < originals.count; i++) {
        TypeSymbols constraints = symbol_constraint_types(compiler, originals.items[i]);
        for (uint32_t j = 0; j < constraints.count; j++)
            symbol_add_interface(compiler, copies.items[i],
                                 symbol_substitute(compiler, constraints.items[j], &map));
    }
    return copies;
}

static MethodSymbol *define_base_wrapper(Compiler *compiler, TypeSymbol *owner,
                                         MethodSymbol *method, size_t number) {
    MethodSymbol *wrapper = symbol_add_method(compiler, owner, METHOD_SYMBOL_ORDINARY,
                                              names_format(compiler->names, "<>n__%zu", number),
                                              NULL, ACCESS_PRIVATE, SYMBOL_GENERATED);
    if (method->type_parameters.count) {
        symbol_set_type_parameters(wrapper, copy_type_parameters(compiler, wrapper, method));
        method = symbol_construct_method(compiler, method, wrapper->type_parameters.items);
    }
    wrapper->symbol.type = method->symbol.type;
    wrapper->symbol.ref_kind = method->symbol.ref_kind;
    make_parameters_like(compiler, wrapper, method);
    Steps body = steps_body(compiler, wrapper);
    return_result_of(body, make_arguments_forwarded(body.at, make_base(body.at), method));
    return wrapper;
}

MethodSymbol *lower_base_wrapper(Compiler *compiler, MethodSymbol *member, MethodSymbol *method) {
    TypeSymbol *owner = symbol_enclosing_type(&member->symbol);
    Map *by_type = &compiler->lowering_state->base_wrappers;
    if (!map_get(by_type, map_key(owner)))
        map_put(compiler->arena, by_type, map_key(owner), ARENA_NEW(compiler->arena, Map));
    Map *wrappers = map_get(by_type, map_key(owner));
    uint64_t key = map_key(method->unconstructed);
    if (!map_get(wrappers, key))
        map_put(compiler->arena, wrappers, key,
                define_base_wrapper(compiler, owner, method->unconstructed, wrappers->table.count));
    MethodSymbol *wrapper = map_get(wrappers, key);
    if (method->type_arguments.count == 0) return wrapper;
    return symbol_construct_method(compiler, wrapper, method->type_arguments.items);
}
