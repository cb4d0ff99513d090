/* The scopes of locals, parameters and local functions. */
#include "compiler/bind/declare.h"
#include "compiler/bind/expressions.h"

struct Scope {
    Scope *outer;
    FunctionContext *function;
    Map symbols;
    LocalSymbols locals;
};

void scope_open(Binder *binder) {
    Scope *scope = ARENA_NEW(binder->arena, Scope);
    scope->outer = binder->scope;
    scope->function = binder->function;
    binder->scope = scope;
}

void scope_close(Binder *binder, Bound *owner) {
    LocalSymbols locals = binder->scope->locals;
    for (uint32_t i = 0; i < locals.count; i++)
        VECTOR_PUSH(binder->arena, &owner->locals, locals.items[i]);
    binder->scope = binder->scope->outer;
}

static Symbol *find_in(const Scope *scope, Name name) {
    return map_get(&scope->symbols, map_key(name));
}

Symbol *scope_lookup(const Binder *binder, Name name) {
    for (const Scope *scope = binder->scope; scope; scope = scope->outer) {
        Symbol *symbol = find_in(scope, name);
        if (symbol) return symbol;
    }
    return NULL;
}

/* The first declaration of a name keeps it. */
static void enter(Binder *binder, Symbol *symbol) {
    if (!find_in(binder->scope, symbol->name))
        map_put(binder->arena, &binder->scope->symbols, map_key(symbol->name), symbol);
}

/* A nested function may reuse the names around it; a nested block may not. */
static void check_clash(Binder *binder, const Symbol *symbol) {
    if (find_in(binder->scope, symbol->name) != symbol) {
        bind_error_at_focus(binder, symbol->syntax, "CS0128",
                            "'%s' is already declared in this scope; give one of them another name",
                            symbol->name);
        return;
    }
    for (Scope *scope = binder->scope->outer; scope && scope->function == binder->function;
         scope = scope->outer) {
        if (!find_in(scope, symbol->name)) continue;
        bind_error_at_focus(binder, symbol->syntax, "CS0136",
                            "'%s' cannot be declared here, because an enclosing scope has a local "
                            "or parameter of that name; rename one of them",
                            symbol->name);
        return;
    }
}

static LocalSymbol *new_local(Binder *binder, Syntax *syntax) {
    LocalSymbol *local =
        symbol_new_local(binder->compiler, binder->function->method, syntax->name, NULL);
    local->symbol.syntax = syntax;
    local->symbol.location = syntax_focus(syntax);
    enter(binder, &local->symbol);
    return local;
}

static bool has_reserved(const Scope *scope, const Syntax *syntax) {
    const Symbol *symbol = scope ? find_in(scope, syntax->name) : NULL;
    return symbol && symbol->kind == SYMBOL_LOCAL && symbol->syntax == syntax;
}

LocalSymbol *scope_declare_local(Binder *binder, Syntax *syntax, TypeSymbol *type) {
    /* The statements of a switch section declare in the scope of the whole switch. */
    Scope *current = binder->scope;
    if (has_reserved(current->outer, syntax)) binder->scope = current->outer;
    LocalSymbol *local = has_reserved(binder->scope, syntax)
                             ? as_local(find_in(binder->scope, syntax->name))
                             : new_local(binder, syntax);
    check_clash(binder, &local->symbol);
    local->symbol.type = type;
    VECTOR_PUSH(binder->arena, &binder->scope->locals, local);
    binder->scope = current;
    return local;
}

/* The range variables that a query has packed into an object all stand for its parameter. */
static void enter_range_variables(Binder *binder, const Symbol *group, Symbol *parameter) {
    if (!text_starts_with(name_text(group->name), TRANSPARENT_IDENTIFIER) || group->type->has_error)
        return;
    Symbols members = symbol_all_members(binder->compiler, group->type);
    for (uint32_t i = 0; i < members.count; i++) {
        if (members.items[i]->kind != SYMBOL_PROPERTY) continue;
        map_put(binder->arena, &binder->scope->symbols, map_key(members.items[i]->name), parameter);
        enter_range_variables(binder, members.items[i], parameter);
    }
}

void scope_declare_parameters(Binder *binder, MethodSymbol *method) {
    bool is_lambda = method->kind == METHOD_SYMBOL_LAMBDA;
    uint32_t discard_count = 0;
    for (uint32_t i = 0; is_lambda && i < method->parameters.count; i++)
        discard_count += string_equal(method->parameters.items[i]->symbol.name, "_");
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        Symbol *parameter = &method->parameters.items[i]->symbol;
        if (!parameter->name || (discard_count > 1 && string_equal(parameter->name, "_"))) continue;
        if (is_lambda && parameter->syntax && find_in(binder->scope, parameter->name))
            bind_error_at_focus(binder, parameter->syntax, "CS0100",
                                "The parameter name '%s' is used twice", parameter->name);
        enter_range_variables(binder, parameter, parameter);
        map_put(binder->arena, &binder->scope->symbols, map_key(parameter->name), parameter);
    }
}

/* Reserves what patterns and `out` arguments declare, short of the scopes inside an expression. */
static bool reserve_in_expression(Syntax *node, void *binder) {
    if (node->declares_nothing) return false;
    switch (node->kind) {
    case SYNTAX_SINGLE_DESIGNATION: new_local(binder, node); return false;
    case SYNTAX_LAMBDA:
    case SYNTAX_ANONYMOUS_METHOD:
    case SYNTAX_SWITCH_ARM: return false;
    case SYNTAX_QUERY:
        SYNTAX_EACH (clause, node->list.items) {
            if (clause == node->list.items || clause->kind == SYNTAX_JOIN_CLAUSE)
                scope_reserve(binder, clause->clause.value);
        }
        return false;
    default: return true;
    }
}

static void reserve_function(Binder *binder, Syntax *syntax) {
    Symbol *function =
        &symbol_declare_local_function(binder->compiler, binder->names, syntax)->symbol;
    enter(binder, function);
    check_clash(binder, function);
}

void scope_reserve(Binder *binder, Syntax *syntax) {
    if (!syntax) return;
    switch (syntax->kind) {
    case SYNTAX_LOCALS:
        SYNTAX_EACH (variable, syntax->variables.variables) {
            new_local(binder, variable);
            scope_reserve(binder, variable->variable.value);
        }
        break;
    case SYNTAX_LOCAL_FUNCTION: reserve_function(binder, syntax); break;
    case SYNTAX_EXPRESSION_STATEMENT:
    case SYNTAX_LABELED:
    case SYNTAX_RETURN:
    case SYNTAX_THROW:
    case SYNTAX_YIELD_RETURN: scope_reserve(binder, syntax->unary.operand); break;
    case SYNTAX_IF: scope_reserve(binder, syntax->conditional.condition); break;
    case SYNTAX_SWITCH: scope_reserve(binder, syntax->selection.value); break;
    case SYNTAX_LOCK: scope_reserve(binder, syntax->guarded.resource); break;
    default:
        if (!syntax_is_statement(syntax)) syntax_walk(syntax, reserve_in_expression, binder);
    }
}
