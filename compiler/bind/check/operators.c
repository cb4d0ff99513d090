/* Checks the operators and conversions that types declare. */
#include "compiler/bind/declare.h"

static bool is_own_operand(Compiler *compiler, TypeSymbol *type, TypeSymbol *owner) {
    if (owner->declaration->receiver) owner = owner->declaration->receiver->symbol.type;
    if (symbol_nullable_underlying(type) && type != owner) type = symbol_nullable_underlying(type);
    if (type->kind == TYPE_SYMBOL_PARAMETER && owner->kind == TYPE_SYMBOL_INTERFACE)
        return symbol_implements(compiler, type, owner);
    return symbol_same_type(type, owner);
}

static Problem conversion_problem(Compiler *compiler, MethodSymbol *method, TypeSymbol *owner) {
    TypeSymbol *from = method->parameters.items[0]->symbol.type, *to = method->symbol.type;
    bool is_from = is_own_operand(compiler, from, owner),
         is_to = is_own_operand(compiler, to, owner);
    TypeSymbol *other = is_from ? to : from;
    if (other->kind == TYPE_SYMBOL_INTERFACE)
        return (Problem){"CS0552", "conversions to or from an interface cannot be declared"};
    if (!is_from && !is_to) return (Problem){"CS0556", "it must convert to or from its own type"};
    if (is_from && is_to) return (Problem){"CS0555", "it cannot convert a type to itself"};

    if (symbol_derives_from(compiler, owner, other))
        return (Problem){"CS0553", "conversions to or from a base type cannot be declared"};
    if (other->kind != TYPE_SYMBOL_PARAMETER && symbol_derives_from(compiler, other, owner))
        return (Problem){"CS0554", "conversions to or from a derived type cannot be declared"};
    return NO_PROBLEM;
}

static bool has_partner(Compiler *compiler, MethodSymbol *method, const char *name) {
    for (Symbol *other = symbol_members_named(compiler, method->symbol.container,
                                              compiler_name(compiler, name));
         other; other = other->next_named)
        if (symbol_same_shape(compiler, &method->symbol, other)) return true;
    return false;
}

static Problem partner_problem(Compiler *compiler, MethodSymbol *method) {
    static const char pairs[][22] = {"op_Equality",        "op_Inequality",        "op_True",
                                     "op_False",           "op_LessThan",          "op_GreaterThan",
                                     "op_LessThanOrEqual", "op_GreaterThanOrEqual"};
    Name name = method->symbol.name;
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (string_equal(name, pairs[i]) && !has_partner(compiler, method, pairs[i ^ 1]))
            return (Problem){"CS0216",
                             text_format(compiler->arena, "it requires a matching operator '%s'",
                                         operator_spelling(pairs[i ^ 1]))};
    if (text_starts_with(name_text(name), "op_Checked") &&
        !has_partner(compiler, method,
                     text_format(compiler->arena, "op_%s", name + strlen("op_Checked"))))
        return (Problem){"CS9025", "it requires a matching operator that is not checked"};
    return NO_PROBLEM;
}

static Problem operand_problem(Compiler *compiler, MethodSymbol *method, TypeSymbol *owner) {
    TokenKind token = method->symbol.syntax->token;
    ParameterSymbols operands = method->parameters;
    TypeSymbol *first = operands.items[0]->symbol.type, *result = method->symbol.type;
    bool steps = token == TOKEN_PLUS_PLUS || token == TOKEN_MINUS_MINUS;
    bool shifts = token >= TOKEN_SHIFT_LEFT && token <= TOKEN_SHIFT_RIGHT_UNSIGNED;
    if (result->known == KNOWN_VOID) return (Problem){"CS0590", "an operator cannot return void"};
    if ((token == TOKEN_TRUE || token == TOKEN_FALSE) && result->known != KNOWN_BOOLEAN)
        return (Problem){"CS0215", "it must return bool"};
    if (steps && !symbol_derives_from(compiler, result, first))
        return (Problem){"CS0448", "it must return its operand's type, or one derived from it"};
    if (is_own_operand(compiler, first, owner)) return NO_PROBLEM;
    if (operands.count == 1 || shifts)
        return (Problem){steps    ? "CS0559"
                         : shifts ? "CS0564"
                                  : "CS0562",
                         "its first operand must be of the type that declares it"};
    if (is_own_operand(compiler, operands.items[1]->symbol.type, owner)) return NO_PROBLEM;
    return (Problem){"CS0563", "one operand must be of the type that declares it"};
}

Problem check_operator(Compiler *compiler, MethodSymbol *method, TypeSymbol *owner) {
    Symbol *symbol = &method->symbol;
    if (!operator_spelling(symbol->name) || symbol_mentions_error(symbol)) return NO_PROBLEM;
    if (SYMBOL_IS(owner, SYMBOL_STATIC))
        return (Problem){"CS0715", "a static class cannot have operators"};
    if (text_ends_with(name_text(symbol->name), "Assignment"))
        return symbol->type->known != KNOWN_VOID ? (Problem){"CS9310", "it must return void"}
               : symbol->access != ACCESS_PUBLIC && !SYMBOL_IS(symbol, SYMBOL_EXPLICIT)
                   ? (Problem){"CS9308", "it must be public"}
               : SYMBOL_IS(symbol, SYMBOL_STATIC) ? (Problem){"CS0106", "it cannot be static"}
                                                  : NO_PROBLEM;
    if (!SYMBOL_IS(symbol, SYMBOL_STATIC) || symbol->access != ACCESS_PUBLIC)
        return (Problem){"CS0558", "an operator must be static and public"};
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        const Symbol *operand = &method->parameters.items[i]->symbol;
        if (operand->ref_kind == REF_REF || operand->ref_kind == REF_OUT)
            return (Problem){"CS0631", "an operand cannot be ref or out"};
        if (SYMBOL_IS(operand, SYMBOL_PARAMS))
            return (Problem){"CS1670", "an operand cannot be params"};
    }
    if (method->kind == METHOD_SYMBOL_CONVERSION)
        return conversion_problem(compiler, method, owner);
    Problem problem = operand_problem(compiler, method, owner);
    return problem.code ? problem : partner_problem(compiler, method);
}

void check_extension_operators(Compiler *compiler, TypeSymbol *block) {
    Symbols members = block->declaration->members;
    for (uint32_t i = 0; i < members.count; i++) {
        MethodSymbol *method = as_method(members.items[i]);
        if (method && method->kind == METHOD_SYMBOL_OPERATOR)
            report_problem(compiler, &method->symbol, check_operator(compiler, method, block));
    }
}
