/* Copies bound trees, and answers what every pass asks about their nodes. */
#include "compiler/bind/bound.h"

static Bound *copy_child(void *arena, Bound *node) {
    return bound_copy(arena, node);
}

Bound *bound_copy(Arena *arena, const Bound *node) {
    Bound *copy = arena_copy(arena, node, sizeof *node);
    if (node->list.count)
        copy->list.items = arena_copy(arena, node->list.items, node->list.count * sizeof(Bound *));
    copy->list.capacity = node->list.count;
    copy->locals.capacity = node->locals.count;
    bound_rewrite_children(copy, copy_child, arena);
    return copy;
}

static RefKind result_ref_kind(const Bound *node) {
    return ((const Symbol *)node->symbol)->ref_kind;
}

bool bound_is_variable(Compiler *compiler, const Bound *node) {
    if (node->constant) return false;
    switch (node->kind) {
    case BOUND_LOCAL:
    case BOUND_PARAMETER:
    case BOUND_ELEMENT: return true;
    case BOUND_THIS: return symbol_is_value_type(compiler, node->type);
    case BOUND_FIELD:
        return !node->receiver || result_ref_kind(node) != REF_NONE ||
               !symbol_is_value_type(compiler, node->receiver->type) ||
               bound_is_variable(compiler, node->receiver);
    case BOUND_CALL:
    case BOUND_PROPERTY: return result_ref_kind(node) != REF_NONE;
    case BOUND_CONDITIONAL: return node->when_true->kind == BOUND_REF;
    case BOUND_ASSIGN: return node->assigned->kind == BOUND_REF;
    case BOUND_SEQUENCE: return node->result && bound_is_variable(compiler, node->result);
    default: return false;
    }
}

static bool refers_readonly(RefKind kind) {
    return kind == REF_IN || kind == REF_READONLY;
}

/* Whether `function` is one of those that give a readonly field its value. */
static bool initializes(const MethodSymbol *function, const Bound *access) {
    const Symbol *field = &access->field->symbol;
    if (!function || field->container != function->symbol.container) return false;
    if (SYMBOL_IS(field, SYMBOL_STATIC)) return function->kind == METHOD_SYMBOL_STATIC_CONSTRUCTOR;
    return access->receiver->kind == BOUND_THIS &&
           (function->kind == METHOD_SYMBOL_CONSTRUCTOR || SYMBOL_IS(function, SYMBOL_INIT_ONLY));
}

static bool this_is_readonly(const MethodSymbol *function) {
    if (!function || function->kind == METHOD_SYMBOL_CONSTRUCTOR ||
        SYMBOL_IS(function, SYMBOL_INIT_ONLY))
        return false;
    return SYMBOL_IS(function, SYMBOL_READONLY) ||
           SYMBOL_IS(symbol_enclosing_type(&function->symbol), SYMBOL_READONLY);
}

bool bound_is_readonly(Compiler *compiler, const MethodSymbol *function, const Bound *node) {
    switch (node->kind) {
    case BOUND_LOCAL: return refers_readonly(node->local->symbol.ref_kind);
    case BOUND_THIS: return this_is_readonly(function);
    case BOUND_FIELD:
        if (result_ref_kind(node) != REF_NONE) return refers_readonly(result_ref_kind(node));
        if (SYMBOL_IS(node->field, SYMBOL_READONLY) && !initializes(function, node)) return true;
        return node->receiver && symbol_is_value_type(compiler, node->receiver->type) &&
               bound_is_readonly(compiler, function, node->receiver);
    case BOUND_PARAMETER:
    case BOUND_CALL:
    case BOUND_PROPERTY: return refers_readonly(result_ref_kind(node));
    case BOUND_REF: return bound_is_readonly(compiler, function, node->value);
    case BOUND_CONDITIONAL:
        return bound_is_readonly(compiler, function, node->when_true) ||
               bound_is_readonly(compiler, function, node->when_false);
    case BOUND_ASSIGN: return bound_is_readonly(compiler, function, node->target);
    case BOUND_SEQUENCE: return node->result && bound_is_readonly(compiler, function, node->result);
    default: return false;
    }
}
