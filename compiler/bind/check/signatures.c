/* Checks the types that a declaration mentions: that they are as accessible as it is, and that
   variant type parameters stand only where they may. */
#include "compiler/bind/declare.h"

/* ---- Accessibility ---- */

static bool is_within(const Symbol *symbol, const Symbol *container) {
    for (; symbol; symbol = symbol->container)
        if (symbol == container) return true;
    return false;
}

static bool derives(Compiler *compiler, Symbol *type, const Symbol *definition) {
    for (TypeSymbol *level = as_type(type); level; level = symbol_base_type(compiler, level))
        if (level->symbol.definition == definition) return true;
    return false;
}

/* Whether all code that `user`'s own access lets in is also let in by `type`'s own. */
static bool is_confined_by(Compiler *compiler, Symbol *user, const Symbol *type) {
    const Symbol *home = type->container;
    bool is_private = user->access == ACCESS_PRIVATE;
    bool stays_in_assembly = user->access <= ACCESS_INTERNAL;
    bool stays_in_family =
        (user->access == ACCESS_PROTECTED || user->access == ACCESS_PRIVATE_PROTECTED) &&
        derives(compiler, user->container, home);
    for (Symbol *outer = user->container; is_private && outer; outer = outer->container)
        stays_in_family |= derives(compiler, outer, home);
    switch (type->access) {
    case ACCESS_PRIVATE: return is_private && is_within(user->container, home);
    case ACCESS_PRIVATE_PROTECTED: return stays_in_assembly && stays_in_family;
    case ACCESS_INTERNAL: return stays_in_assembly;
    case ACCESS_PROTECTED: return stays_in_family;
    default:
        return stays_in_assembly || stays_in_family ||
               (user->access == ACCESS_PROTECTED_INTERNAL &&
                derives(compiler, user->container, home));
    }
}

static bool is_as_accessible(Compiler *compiler, const TypeSymbol *type, Symbol *user) {
    if (type->kind == TYPE_SYMBOL_ARRAY) return is_as_accessible(compiler, type->element, user);
    if (type->kind == TYPE_SYMBOL_PARAMETER) return true;
    for (uint32_t i = 0; i < type->arguments.count; i++)
        if (!is_as_accessible(compiler, type->arguments.items[i], user)) return false;
    for (const Symbol *level = type->symbol.definition; as_type(level); level = level->container) {
        bool is_confined = level->access == ACCESS_PUBLIC;
        for (Symbol *outer = user; !is_confined && !as_namespace(outer); outer = outer->container)
            is_confined = is_confined_by(compiler, outer, level);
        if (!is_confined) return false;
    }
    return true;
}

static bool is_in_file_type(const Symbol *symbol) {
    while (symbol && !SYMBOL_IS(symbol, SYMBOL_FILE_LOCAL)) symbol = symbol->container;
    return symbol != NULL;
}

static bool mentions_file_type(const TypeSymbol *type) {
    if (type->kind == TYPE_SYMBOL_ARRAY) return mentions_file_type(type->element);
    for (uint32_t i = 0; i < type->arguments.count; i++)
        if (mentions_file_type(type->arguments.items[i])) return true;
    return is_in_file_type(&type->symbol);
}

static void check_access(Compiler *compiler, Symbol *symbol, const TypeSymbol *type,
                         const char *code, const char *role) {
    if (!is_in_file_type(symbol) && mentions_file_type(type))
        REPORT(compiler, symbol->location, symbol->kind == SYMBOL_TYPE ? "CS9053" : "CS9051",
               "'%s' is not file-local, so it cannot have the file-local %s '%s'",
               symbol_display(compiler, symbol), role, symbol_display_type(compiler, type));
    else if (!is_as_accessible(compiler, type, symbol))
        REPORT(compiler, symbol->location, code,
               "Inconsistent accessibility: %s '%s' is less accessible than '%s'", role,
               symbol_display_type(compiler, type), symbol_display(compiler, symbol));
}

typedef struct AccessCodes {
    const char *result, *parameter;
} AccessCodes;

static AccessCodes access_codes(const Symbol *symbol) {
    switch (symbol->kind) {
    case SYMBOL_TYPE: return (AccessCodes){"CS0058", "CS0059"};
    case SYMBOL_FIELD: return (AccessCodes){"CS0052", NULL};
    case SYMBOL_EVENT: return (AccessCodes){"CS7025", NULL};
    case SYMBOL_PROPERTY:
        return (AccessCodes){as_property(symbol)->parameters.count ? "CS0054" : "CS0053", "CS0055"};
    default:
        return operator_spelling(symbol->name) ? (AccessCodes){"CS0056", "CS0057"}
                                               : (AccessCodes){"CS0050", "CS0051"};
    }
}

/* ---- Variance ---- */

enum { READ = GENERIC_CONTRAVARIANT, WRITTEN = GENERIC_COVARIANT, VARIANT = READ | WRITTEN };

/* A use is named by the variance that it rules out. Returns the offending parameter, or NULL. */
static const TypeSymbol *find_unsafe(const TypeSymbol *type, unsigned use) {
    if (type->kind == TYPE_SYMBOL_PARAMETER) return type->generic_flags & use ? type : NULL;
    if (type->kind == TYPE_SYMBOL_ARRAY) return find_unsafe(type->element, use);
    for (uint32_t i = 0; type->is_open && i < type->arguments.count; i++) {
        unsigned variance =
            symbol_type_definition(type)->arguments.items[i]->generic_flags & VARIANT;
        unsigned inner = use == VARIANT || !variance     ? VARIANT
                         : variance == GENERIC_COVARIANT ? use
                                                         : use ^ VARIANT;
        const TypeSymbol *unsafe = find_unsafe(type->arguments.items[i], inner);
        if (unsafe) return unsafe;
    }
    return NULL;
}

static void check_variance(Compiler *compiler, const Symbol *symbol, const TypeSymbol *type,
                           unsigned use) {
    const TypeSymbol *unsafe = find_unsafe(type, use);
    bool is_covariant = unsafe && unsafe->generic_flags & GENERIC_COVARIANT;
    if (unsafe)
        REPORT(compiler, symbol->location, "CS1961",
               "Invalid variance: '%s' is %s, so it cannot be an %s of '%s'", unsafe->symbol.name,
               is_covariant ? "covariant" : "contravariant", is_covariant ? "input" : "output",
               symbol_display(compiler, symbol));
}

static unsigned use_of_result(const Symbol *member) {
    const PropertySymbol *property = as_property(member);
    if (member->ref_kind) return VARIANT;
    if (property) return (property->getter ? READ : 0) | (property->setter ? WRITTEN : 0);
    return member->kind == SYMBOL_EVENT ? WRITTEN : READ;
}

/* ---- Both ---- */

static void check_constraints(Compiler *compiler, Symbol *symbol, TypeSymbols parameters,
                              bool may_vary) {
    for (uint32_t i = 0; i < parameters.count; i++) {
        TypeSymbols constraints = symbol_constraint_types(compiler, parameters.items[i]);
        for (uint32_t j = 0; j < constraints.count; j++) {
            check_access(compiler, symbol, constraints.items[j], "CS0703", "constraint type");
            if (may_vary) check_variance(compiler, symbol, constraints.items[j], WRITTEN);
        }
    }
}

/* `member` has the signature: it is `symbol` itself, or a delegate's Invoke. */
static void check_member(Compiler *compiler, Symbol *symbol, Symbol *member, bool may_vary) {
    AccessCodes codes = access_codes(symbol);
    ParameterSymbols parameters = symbol_parameters(member);
    check_access(compiler, symbol, member->type, codes.result, "type");
    if (may_vary) check_variance(compiler, symbol, member->type, use_of_result(member));
    for (uint32_t i = 0; i < parameters.count; i++) {
        const Symbol *parameter = &parameters.items[i]->symbol;
        check_access(compiler, symbol, parameter->type, codes.parameter, "parameter type");
        if (may_vary)
            check_variance(compiler, symbol, parameter->type,
                           parameter->ref_kind ? VARIANT : WRITTEN);
    }
    if (as_method(member))
        check_constraints(compiler, symbol, as_method(member)->type_parameters, may_vary);
}

void check_signature(Compiler *compiler, Symbol *symbol) {
    TypeSymbol *type = as_type(symbol);
    if (!type) {
        bool in_interface = as_type(symbol->container)->kind == TYPE_SYMBOL_INTERFACE;
        bool is_fixed = SYMBOL_IS(symbol, SYMBOL_STATIC) && !SYMBOL_IS(symbol, SYMBOL_OVERRIDABLE);
        if (!SYMBOL_IS(symbol, SYMBOL_EXPLICIT))
            check_member(compiler, symbol, symbol, in_interface && !is_fixed);
        return;
    }
    check_constraints(compiler, symbol, type->arguments, false);
    if (type->kind == TYPE_SYMBOL_DELEGATE)
        check_member(compiler, symbol, &symbol_delegate_invoke(compiler, type)->symbol, true);
    if (type->base) check_access(compiler, symbol, type->base, "CS0060", "base class");
    for (uint32_t i = 0; type->kind == TYPE_SYMBOL_INTERFACE && i < type->interfaces.count; i++) {
        check_access(compiler, symbol, type->interfaces.items[i], "CS0061", "base interface");
        check_variance(compiler, symbol, type->interfaces.items[i], READ);
    }
}
