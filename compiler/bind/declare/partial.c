/* Partial members. The implementing part becomes the member; the defining part only adds to it. */
#include "compiler/bind/declare.h"

bool partial_is_defining(const Syntax *member) {
    if ((member->modifiers & (MODIFIER_PARTIAL | MODIFIER_EXTERN)) != MODIFIER_PARTIAL)
        return false;
    switch (member->kind) {
    case SYNTAX_METHOD:
    case SYNTAX_CONSTRUCTOR: return !member->function.body;
    case SYNTAX_PROPERTY:
    case SYNTAX_INDEXER: return !accessors_have_body(member);
    default: return member->kind == SYNTAX_EVENT_FIELD;
    }
}

uint32_t partial_ordinal_count(const Syntax *member) {
    if (!(member->modifiers & MODIFIER_PARTIAL)) return 0;
    switch (member->kind) {
    case SYNTAX_METHOD:
    case SYNTAX_CONSTRUCTOR: return 1;
    case SYNTAX_PROPERTY:
    case SYNTAX_INDEXER:
    case SYNTAX_EVENT: return 1 + syntax_count(member->property.accessors);
    case SYNTAX_EVENT_FIELD: return 3 * syntax_count(member->variables.variables);
    default: return 0;
    }
}

/* Moves the member to the place of its defining part, which is being declared. */
static void renumber(Symbol *member) {
    TypeDeclaration *owner = as_type(member->container)->declaration;
    AccessorPair accessors = symbol_accessors(member);
    if (member->kind != SYMBOL_EVENT) member->ordinal = owner->next_ordinal++;
    if (accessors.first) accessors.first->symbol.ordinal = owner->next_ordinal++;
    if (accessors.second) accessors.second->symbol.ordinal = owner->next_ordinal++;
    if (member->kind == SYMBOL_EVENT) member->ordinal = owner->next_ordinal++;
}

static Symbol *find_other_part(Compiler *compiler, Symbol *member) {
    for (Symbol *other = symbol_members_named(compiler, member->container, member->name); other;
         other = other->next_named)
        if (SYMBOL_IS(other, SYMBOL_PARTIAL) && symbol_same_shape(compiler, member, other))
            return other;
    return NULL;
}

static void take_default_values(ParameterSymbols parameters, ParameterSymbols defined) {
    for (uint32_t i = 0; i < parameters.count; i++) {
        Symbol *parameter = &parameters.items[i]->symbol;
        parameters.items[i]->default_syntax = defined.items[i]->default_syntax;
        parameter->flags &= ~(uint32_t)SYMBOL_OPTIONAL;
        parameter->flags |= defined.items[i]->symbol.flags;
        if (!parameter->attribute_syntax)
            parameter->attribute_syntax = defined.items[i]->symbol.attribute_syntax;
    }
}

static void merge_parts(Compiler *compiler, Symbol *member, Symbol *defining) {
    bool is_method = member->kind == SYMBOL_METHOD;
    if (SYMBOL_IS(member, SYMBOL_DEFINED))
        REPORT(compiler, defining->location, is_method ? "CS0756" : "CS9250",
               "A partial member may have only one defining declaration");
    else if (!symbol_same_type(member->type, symbol_comparable_type(compiler, member, defining)))
        REPORT(compiler, member->location, is_method ? "CS8817" : "CS9255",
               "Both declarations of a partial member must have the same type");
    else if (SYMBOL_IS(member, SYMBOL_STATIC) != SYMBOL_IS(defining, SYMBOL_STATIC))
        REPORT(compiler, member->location, "CS0763",
               "Both declarations of a partial member must be static, or neither");
    else if (member->access != defining->access)
        REPORT(compiler, member->location, "CS8799",
               "Both declarations of a partial member must have the same accessibility");
    member->flags |= SYMBOL_DEFINED;
    renumber(member);
    if (!member->attribute_syntax) member->attribute_syntax = defining->attribute_syntax;
    if (is_method)
        take_default_values(as_method(member)->parameters, as_method(defining)->parameters);

    PropertySymbol *property = as_property(member);
    if (!property) return;
    take_default_values(property->parameters, as_property(defining)->parameters);
    if (!as_property(defining)->initializer || property->initializer) return;
    property->initializer = as_property(defining)->initializer;
    if (property->backing_field)
        VECTOR_PUSH(compiler->arena, &as_type(member->container)->declaration->initialized, member);
}

/* Only a void method with no access modifier and no `out` parameter can go unimplemented. */
static void check_unimplemented(Compiler *compiler, Symbol *member) {
    MethodSymbol *method = as_method(member);
    const char *code = member->kind == SYMBOL_PROPERTY ? "CS9248" : "CS9275";
    if (method && method->kind == METHOD_SYMBOL_ORDINARY) {
        code = NULL;
        for (uint32_t i = 0; i < method->parameters.count; i++)
            if (method->parameters.items[i]->symbol.ref_kind == REF_OUT) code = "CS8797";
        if (member->type->known != KNOWN_VOID) code = "CS8796";
        if (member->syntax->modifiers & MODIFIERS_ACCESS) code = "CS8795";
    }
    if (code)
        REPORT(compiler, member->location, code, "Partial member '%s' must have an implementation",
               symbol_display(compiler, member));
    member->flags |= SYMBOL_DEFINED;
}

void partial_check_defined(Compiler *compiler, const Symbol *member) {
    if (SYMBOL_IS(member, SYMBOL_PARTIAL) && !SYMBOL_IS(member, SYMBOL_DEFINED))
        REPORT(compiler, member->location,
               member->syntax->kind == SYNTAX_METHOD ? "CS0759"
               : as_property(member)                 ? "CS9249"
                                                     : "CS9276",
               "Partial member '%s' has no defining declaration", symbol_display(compiler, member));
}

bool partial_merge(Compiler *compiler, Symbol *member, bool is_defining) {
    if (!SYMBOL_IS(member, SYMBOL_PARTIAL)) return false;
    if (!SYMBOL_IS(member->container, SYMBOL_PARTIAL)) {
        REPORT(compiler, member->location, "CS0751",
               "A partial member must be declared within a partial type");
        member->flags |= SYMBOL_DEFINED;
        return false;
    }
    Symbol *other = find_other_part(compiler, member);
    if (other && is_defining) merge_parts(compiler, other, member);
    else if (other)
        REPORT(compiler, member->location, member->kind == SYMBOL_METHOD ? "CS0757" : "CS9251",
               "A partial member may have only one implementing declaration");
    else if (is_defining) check_unimplemented(compiler, member);
    return other != NULL;
}
