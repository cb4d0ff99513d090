/* Makes bound nodes, for the binder and the lowerings. */
#include "compiler/bind/bound.h"

/* A longer tuple keeps the others in a nested one. */
enum { TUPLE_DIRECT_ELEMENTS = 7 };

BoundList bound_list(Site at, Bound *const *items, size_t count) {
    if (count == 0) return BOUND_NO_LIST;
    return (BoundList){arena_copy(at.compiler->body_arena, items, count * sizeof(Bound *)),
                       (uint32_t)count, (uint32_t)count};
}

void bound_append(Site at, Bound *parent, Bound *item) {
    VECTOR_PUSH(at.compiler->body_arena, &parent->list, item);
}

Bound *bound_new(Site at, BoundKind kind, TypeSymbol *type) {
    Bound *node = ARENA_NEW(at.compiler->body_arena, Bound);
    node->kind = kind;
    node->syntax = at.syntax;
    node->type = type;
    return node;
}

Bound *bound_wrap(Site at, BoundKind kind, TypeSymbol *type, Bound *value) {
    Bound *node = bound_new(at, kind, type);
    node->value = value;
    return node;
}

Bound *bound_literal(Site at, TypeSymbol *type, const Constant *constant) {
    Bound *node = bound_new(at, BOUND_LITERAL, type);
    node->constant = constant;
    return node;
}

static Bound *integer_literal(Site at, KnownType kind, int64_t value) {
    return bound_literal(at, symbol_known_type(at.compiler, kind),
                         constant_integer(at.compiler->body_arena, kind, value));
}

Bound *bound_int(Site at, int32_t value) {
    return integer_literal(at, KNOWN_INT32, value);
}

Bound *bound_bool(Site at, bool value) {
    return integer_literal(at, KNOWN_BOOLEAN, value);
}

Bound *bound_string(Site at, Text text) {
    Arena *arena = at.compiler->body_arena;
    return bound_literal(at, symbol_known_type(at.compiler, KNOWN_STRING),
                         constant_string(arena, utf16_from_text(arena, text)));
}

Bound *bound_default(Site at, TypeSymbol *type) {
    KnownType kind = symbol_enum_underlying(type)->known;
    if (kind == KNOWN_BOOLEAN || known_is_numeric(kind))
        return bound_literal(at, type, constant_zero(at.compiler->body_arena, kind));
    if (type->kind != TYPE_SYMBOL_PARAMETER && symbol_is_reference_type(at.compiler, type))
        return bound_literal(at, type, constant_zero(at.compiler->body_arena, KNOWN_OBJECT));
    return bound_new(at, BOUND_DEFAULT, type);
}

Bound *bound_local(Site at, LocalSymbol *local) {
    Bound *node = bound_new(at, BOUND_LOCAL, local->symbol.type);
    node->local = local;
    return node;
}

Bound *bound_parameter(Site at, ParameterSymbol *parameter) {
    Bound *node = bound_new(at, BOUND_PARAMETER, parameter->symbol.type);
    node->parameter = parameter;
    return node;
}

Bound *bound_field(Site at, Bound *receiver, FieldSymbol *field) {
    Bound *node = bound_wrap(at, BOUND_FIELD, field->symbol.type, receiver);
    node->field = field;
    return node;
}

Bound *bound_call(Site at, Bound *receiver, MethodSymbol *method, BoundList arguments) {
    Bound *node = method->kind == METHOD_SYMBOL_CONSTRUCTOR && !receiver
                      ? bound_new(at, BOUND_NEW, as_type(method->symbol.container))
                      : bound_wrap(at, BOUND_CALL, method->symbol.type, receiver);
    node->method = method;
    node->list = arguments;
    return node;
}

Bound *bound_call_known(Site at, TypeSymbol *type, const char *signature, Bound *receiver,
                        BoundList arguments) {
    return bound_call(at, receiver, symbol_known_method(at.compiler, type, signature), arguments);
}

Bound *bound_ref(Site at, RefKind kind, Bound *variable) {
    Bound *node = bound_wrap(at, BOUND_REF, variable->type, variable);
    node->op = kind;
    return node;
}

Bound *bound_assign(Site at, Bound *target, Bound *value) {
    Bound *node = bound_wrap(at, BOUND_ASSIGN, target->type, target);
    node->assigned = value;
    return node;
}

Bound *bound_not(Site at, Bound *condition) {
    Bound *node = bound_wrap(at, BOUND_UNARY, condition->type, condition);
    node->op = OPERATOR_NOT;
    return node;
}

Bound *bound_binary(Site at, Operator op, Bound *left, Bound *right) {
    TypeSymbol *type =
        operator_compares(op) ? symbol_known_type(at.compiler, KNOWN_BOOLEAN) : left->type;
    Bound *node = bound_wrap(at, BOUND_BINARY, type, left);
    node->op = op;
    node->right = right;
    return node;
}

Bound *bound_convert(Site at, ConvertForm form, TypeSymbol *type, Bound *value) {
    Bound *node = bound_wrap(at, BOUND_CONVERT, type, value);
    node->op = form;
    return node;
}

Bound *bound_conditional(Site at, Bound *condition, Bound *when_true, Bound *when_false) {
    Bound *node = bound_wrap(at, BOUND_CONDITIONAL, when_true->type, condition);
    node->when_true = when_true;
    node->when_false = when_false;
    return node;
}

Bound *bound_statement(Site at, Bound *expression) {
    return bound_wrap(at, BOUND_EXPRESSION, NULL, expression);
}

Bound *bound_nullable(Site at, TypeSymbol *type, Bound *value) {
    return bound_call_known(at, type, ".ctor/1", NULL, BOUND_LIST(at, value));
}

Bound *bound_tuple(Site at, TypeSymbol *type, BoundList elements) {
    static const char constructors[][8] = {".ctor/1", ".ctor/2", ".ctor/3", ".ctor/4",
                                           ".ctor/5", ".ctor/6", ".ctor/7", ".ctor/8"};
    if (elements.count > TUPLE_DIRECT_ELEMENTS) {
        BoundList rest = bound_list(at, elements.items + TUPLE_DIRECT_ELEMENTS,
                                    elements.count - TUPLE_DIRECT_ELEMENTS);
        elements = bound_list(at, elements.items, TUPLE_DIRECT_ELEMENTS + 1);
        VECTOR_LAST(&elements) = bound_tuple(at, VECTOR_LAST(&type->arguments), rest);
    }
    Bound *node = bound_call_known(at, type, constructors[elements.count - 1], NULL, elements);
    node->type = type;
    return node;
}

Bound *bound_tuple_element(Site at, Bound *tuple, uint32_t index) {
    static const char fields[][8] = {"Item1", "Item2", "Item3", "Item4", "Item5", "Item6", "Item7"};
    for (; index >= TUPLE_DIRECT_ELEMENTS; index -= TUPLE_DIRECT_ELEMENTS)
        tuple = bound_field(at, tuple, symbol_known_field(at.compiler, tuple->type, "Rest"));
    return bound_field(at, tuple, symbol_known_field(at.compiler, tuple->type, fields[index]));
}

/* ---- Sequences ---- */

LocalSymbol *bound_temporary(Site at, TypeSymbol *type) {
    return symbol_new_local(at.compiler, at.function, NULL, type);
}

Bound *bound_sequence(Site at) {
    return bound_new(at, BOUND_SEQUENCE, NULL);
}

Bound *bound_sequence_end(Bound *sequence, Bound *result) {
    if (sequence->list.count == 0 && sequence->locals.count == 0) return result;
    sequence->result = result;
    sequence->type = result->type;
    return sequence;
}

Bound *bound_save(Site at, Bound *sequence, Bound *value) {
    if (value->constant) return value;
    LocalSymbol *temporary = bound_temporary(at, value->type);
    if (value->kind == BOUND_REF)
        temporary->symbol.ref_kind =
            value->op == REF_IN || value->op == REF_READONLY ? REF_READONLY : REF_REF;
    VECTOR_PUSH(at.compiler->body_arena, &sequence->locals, temporary);
    bound_append(at, sequence, bound_assign(at, bound_local(at, temporary), value));
    return bound_local(at, temporary);
}

static void save_arguments(Site at, Bound *sequence, Bound *node) {
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *argument = node->list.items[i];
        if (argument->kind == BOUND_REF)
            argument->value = bound_is_variable(at.compiler, argument->value)
                                  ? bound_stabilize(at, sequence, argument->value)
                                  : bound_save(at, sequence, argument->value);
        else node->list.items[i] = bound_save(at, sequence, argument);
    }
}

Bound *bound_stabilize_receiver(Site at, Bound *sequence, Bound *receiver) {
    if (receiver->kind == BOUND_THIS) return receiver;
    bool is_shared = !symbol_is_reference_type(at.compiler, receiver->type) &&
                     bound_is_variable(at.compiler, receiver);
    return is_shared ? bound_stabilize(at, sequence, receiver) : bound_save(at, sequence, receiver);
}

Bound *bound_stabilize(Site at, Bound *sequence, Bound *target) {
    Arena *arena = at.compiler->body_arena;
    switch (target->kind) {
    case BOUND_LOCAL:
    case BOUND_PARAMETER:
    case BOUND_THIS:
    case BOUND_ERROR: return target;
    case BOUND_SEQUENCE:
        for (uint32_t i = 0; i < target->locals.count; i++)
            VECTOR_PUSH(arena, &sequence->locals, target->locals.items[i]);
        for (uint32_t i = 0; i < target->list.count; i++)
            bound_append(at, sequence, target->list.items[i]);
        return bound_stabilize(at, sequence, target->result);
    case BOUND_PROPERTY:
        if (target->property->symbol.ref_kind != REF_NONE) break;
        /* fall through */
    case BOUND_FIELD:
    case BOUND_ELEMENT:
        if (target->receiver)
            target->receiver = bound_stabilize_receiver(at, sequence, target->receiver);
        save_arguments(at, sequence, target);
        return target;
    default: break;
    }
    bool is_readonly = bound_is_readonly(at.compiler, at.function, target);
    return bound_save(at, sequence, bound_ref(at, is_readonly ? REF_READONLY : REF_REF, target));
}
