/* Writes code and members that have no source. */
#include "compiler/lower/steps.h"

Steps steps_block(Site at) {
    Bound *block = bound_new(at, BOUND_BLOCK, NULL);
    block->flags = FLAG_GENERATED;
    return (Steps){at, block};
}

Steps steps_sequence(Site at) {
    return (Steps){at, bound_sequence(at)};
}

Steps steps_for_catch(Site at, const Bound *handler) {
    return handler->guard ? steps_sequence(at) : steps_block(at);
}

Steps steps_body(Compiler *compiler, MethodSymbol *method) {
    Steps body = steps_block((Site){compiler, method, method->symbol.syntax});
    method->body = body.node;
    return body;
}

Bound *steps_result(Steps steps, Bound *result) {
    if (result) return bound_sequence_end(steps.node, result);
    steps.node->type = make_type(steps.at, KNOWN_VOID);
    return steps.node;
}

Bound *steps_add(Steps steps, Bound *statement) {
    bound_append(steps.at, steps.node, statement);
    return statement;
}

static Bound *add_generated(Steps steps, BoundKind kind, Bound *value, LabelSymbol *label) {
    Bound *statement = bound_wrap(steps.at, kind, NULL, value);
    statement->flags = FLAG_GENERATED;
    statement->label = label;
    return steps_add(steps, statement);
}

Bound *steps_effect(Steps steps, Bound *expression) {
    return add_generated(steps, BOUND_EXPRESSION, expression, NULL);
}

Bound *steps_assign(Steps steps, Bound *target, Bound *value) {
    return steps_effect(steps, bound_assign(steps.at, target, value));
}

Bound *steps_return(Steps steps, Bound *value) {
    return add_generated(steps, BOUND_RETURN, value, NULL);
}

Bound *steps_throw(Steps steps, Bound *exception) {
    return add_generated(steps, BOUND_THROW, exception, NULL);
}

Bound *steps_label(Steps steps, LabelSymbol *label) {
    return add_generated(steps, BOUND_LABEL, NULL, label);
}

Bound *steps_goto(Steps steps, LabelSymbol *label) {
    return add_generated(steps, BOUND_GOTO, NULL, label);
}

Bound *steps_goto_if(Steps steps, Bound *condition, LabelSymbol *label) {
    return add_generated(steps, BOUND_GOTO_IF, condition, label);
}

Bound *steps_goto_unless(Steps steps, Bound *condition, LabelSymbol *label) {
    Bound *jump = steps_goto_if(steps, condition, label);
    jump->flags |= FLAG_NEGATED;
    return jump;
}

LabelSymbol *steps_when(Steps steps, Bound *condition) {
    return steps_goto_unless(steps, condition, make_label(steps.at))->label;
}

Bound *steps_try(Steps steps, Bound *body, Bound *cleanup) {
    Bound *attempt = add_generated(steps, BOUND_TRY, body, NULL);
    attempt->cleanup = cleanup;
    return attempt;
}

Bound *steps_then(Steps steps, Bound *statement) {
    steps_add(steps, statement);
    return steps.node;
}

Bound *steps_start_catch(Steps first, Bound *handler) {
    Bound *variable = handler->value;
    if (variable && (variable->kind != BOUND_LOCAL || variable->local->symbol.name)) {
        handler->value = steps_temporary((Steps){first.at, handler}, variable->type);
        steps_assign(first, variable, make_copy(first.at, handler->value));
    }
    if (handler->guard) handler->guard = steps_result(first, handler->guard);
    else handler->body = steps_then(first, handler->body);
    return handler;
}

void steps_declare(Steps steps, LocalSymbol *local) {
    VECTOR_PUSH(steps.at.compiler->body_arena, &steps.node->locals, local);
}

void steps_declare_all(Steps steps, LocalSymbols locals) {
    for (uint32_t i = 0; i < locals.count; i++) steps_declare(steps, locals.items[i]);
}

Bound *steps_temporary(Steps steps, TypeSymbol *type) {
    LocalSymbol *temporary = bound_temporary(steps.at, type);
    steps_declare(steps, temporary);
    return bound_local(steps.at, temporary);
}

Bound *steps_save(Steps steps, Bound *value) {
    if (value->constant) return value;
    Bound *read = bound_save(steps.at, steps.node, value);
    steps_effect(steps, VECTOR_POP(&steps.node->list));
    return read;
}

/* ---- Expressions ---- */

Bound *make_this(Site at) {
    return bound_new(at, BOUND_THIS, symbol_enclosing_type(&at.function->symbol));
}

Bound *make_base(Site at) {
    Bound *base = make_this(at);
    base->type = symbol_base_type(at.compiler, base->type);
    base->flags = FLAG_BASE;
    return base;
}

Bound *make_own_field(Site at, FieldSymbol *field) {
    return bound_field(at, SYMBOL_IS(field, SYMBOL_STATIC) ? NULL : make_this(at), field);
}

Bound *make_argument(Site at, uint32_t ordinal) {
    return bound_parameter(at, at.function->parameters.items[ordinal]);
}

Bound *make_arguments_forwarded(Site at, Bound *receiver, MethodSymbol *method) {
    Bound *call = bound_call(at, receiver, method, BOUND_NO_LIST);
    for (uint32_t i = 0; i < at.function->parameters.count; i++) {
        Bound *argument = make_argument(at, i);
        RefKind kind = argument->parameter->symbol.ref_kind;
        bound_append(at, call, kind == REF_NONE ? argument : bound_ref(at, kind, argument));
    }
    return call;
}

Bound *make_sum(Site at, Bound *left, Bound *right) {
    return bound_binary(at, OPERATOR_ADD, left, right);
}

Bound *make_equal(Site at, Bound *left, int32_t right) {
    return bound_binary(at, OPERATOR_EQUAL, left, bound_int(at, right));
}

Bound *make_and(Site at, Bound *left, Bound *right) {
    if (!left || !right) return left ? left : right;
    return bound_binary(at, OPERATOR_LOGICAL_AND, left, right);
}

Bound *make_object(Site at, Bound *value) {
    bool is_reference = value->type->kind != TYPE_SYMBOL_PARAMETER &&
                        symbol_is_reference_type(at.compiler, value->type);
    return is_reference ? value
                        : bound_convert(at, CONVERT_BOX, make_type(at, KNOWN_OBJECT), value);
}

Bound *make_has_value(Site at, Bound *value) {
    if (symbol_nullable_underlying(value->type))
        return make_call(at, value, "get_HasValue", BOUND_NO_LIST);
    return bound_binary(at, OPERATOR_NOT_EQUAL, make_object(at, value),
                        bound_default(at, make_type(at, KNOWN_OBJECT)));
}

Bound *make_unwrapped(Site at, Bound *value) {
    if (!symbol_nullable_underlying(value->type)) return value;
    return make_call(at, value, "GetValueOrDefault/0", BOUND_NO_LIST);
}

Bound *make_call(Site at, Bound *receiver, const char *signature, BoundList arguments) {
    return bound_call_known(at, receiver->type, signature, receiver, arguments);
}

Bound *make_static_call(Site at, KnownType owner, const char *signature,
                        TypeSymbol *const *type_arguments, BoundList arguments) {
    MethodSymbol *method = symbol_known_method(at.compiler, make_type(at, owner), signature);
    if (method->type_parameters.count)
        method = symbol_construct_method(at.compiler, method, type_arguments);
    return bound_call(at, NULL, method, arguments);
}

Bound *make_array(Site at, TypeSymbol *element, Bound *length, BoundList items) {
    Bound *array = bound_new(at, BOUND_NEW_ARRAY, symbol_array_of(at.compiler, element, 1));
    bound_append(at, array, length ? length : bound_int(at, (int32_t)items.count));
    if (items.count) {
        array->initializer = bound_new(at, BOUND_ITEMS, NULL);
        array->initializer->list = items;
    }
    return array;
}

Bound *make_element(Site at, Bound *array, Bound *index) {
    Bound *element = bound_wrap(at, BOUND_ELEMENT, array->type->element, array);
    bound_append(at, element, index);
    return element;
}

Bound *make_catch(Site at, Bound *attempt) {
    Bound *handler = bound_new(at, BOUND_CATCH, NULL);
    handler->flags = FLAG_GENERATED;
    handler->operand_type = make_type(at, KNOWN_EXCEPTION);
    handler->value = steps_temporary((Steps){at, handler}, handler->operand_type);
    handler->body = steps_block(at).node;
    bound_append(at, attempt, handler);
    return handler;
}

Bound *make_cached(Site at, Bound *cache, Bound *value) {
    Bound *node = bound_wrap(at, BOUND_COALESCE, value->type, cache);
    node->local = bound_temporary(at, cache->type);
    node->when_true = bound_local(at, node->local);
    node->when_false = bound_assign(at, make_copy(at, cache), value);
    return node;
}

/* ---- Members ---- */

TypeSymbol *make_nested_type(Compiler *compiler, TypeSymbol *owner, TypeSymbolKind kind, Name name,
                             TypeSymbols type_parameters) {
    return symbol_add_type(compiler, &owner->symbol, kind, name, ACCESS_PRIVATE,
                           SYMBOL_SEALED | SYMBOL_GENERATED, type_parameters);
}

void make_object_constructor_call(Steps steps) {
    steps_effect(steps, make_call(steps.at, make_base(steps.at), ".ctor", BOUND_NO_LIST));
}

Steps make_constructor(Compiler *compiler, TypeSymbol *type) {
    Steps body = steps_body(compiler, symbol_add_method(compiler, type, METHOD_SYMBOL_CONSTRUCTOR,
                                                        compiler->constructor_name,
                                                        symbol_known_type(compiler, KNOWN_VOID),
                                                        ACCESS_PUBLIC, 0));
    make_object_constructor_call(body);
    return body;
}

void make_parameters_like(Compiler *compiler, MethodSymbol *method, const MethodSymbol *model) {
    for (uint32_t i = 0; i < model->parameters.count; i++) {
        const Symbol *old = &model->parameters.items[i]->symbol;
        ParameterSymbol *parameter =
            symbol_add_parameter(compiler, method, old->name, old->type, old->ref_kind);
        parameter->symbol.flags |= old->flags & SYMBOL_SCOPED;
    }
}
