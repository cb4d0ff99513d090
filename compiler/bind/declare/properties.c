/* Declares properties, indexers and events, with their accessors and backing fields. */
#include "compiler/bind/declare.h"

AccessorPair symbol_accessors(const Symbol *member) {
    const PropertySymbol *property = as_property(member);
    const EventSymbol *event = as_event(member);
    if (property) return (AccessorPair){property->getter, property->setter};
    return event ? (AccessorPair){event->adder, event->remover} : (AccessorPair){0};
}

const char *symbol_indexer_name(const PropertySymbol *indexer) {
    const MethodSymbol *accessor = indexer->getter ? indexer->getter : indexer->setter;
    if (!accessor) return "Item";
    const char *dot = strrchr(accessor->symbol.name, '.');
    return (dot ? dot + 1 : accessor->symbol.name) + strlen("get_");
}

/* In metadata an indexer is called Item, unless it says otherwise or overrides one that does. */
static const char *metadata_name(Compiler *compiler, Symbol *owner) {
    if (owner->name != compiler->indexer_name) return owner->name;
    PropertySymbol *overridden = as_property(symbol_overridden(compiler, owner));
    if (overridden) return symbol_indexer_name(overridden);
    Syntax *attribute = attribute_syntax_named(owner->attribute_syntax, "IndexerName");
    Syntax *name =
        attribute && attribute->call.arguments ? attribute->call.arguments->unary.operand : NULL;
    if (!name || name->kind != SYNTAX_LITERAL || name->literal.kind != LITERAL_STRING)
        return "Item";
    Buffer text = {0};
    buffer_utf16(&text, name->literal.string);
    return buffer_finish(&text, compiler->arena);
}

MethodSymbol *declare_new_accessor(Compiler *compiler, Symbol *owner, MethodSymbolKind kind) {
    static const char prefixes[][8] = {"get", "set", "add", "remove"};
    Name name = names_format(compiler->names, "%s_%s", prefixes[kind - METHOD_SYMBOL_GETTER],
                             metadata_name(compiler, owner));
    MethodSymbol *accessor = symbol_new_method(compiler, owner->container, kind, name);
    Symbol *symbol = &accessor->symbol;
    accessor->associated = owner;
    symbol->access = owner->access;
    symbol->flags = owner->flags & ~(uint32_t)(SYMBOL_REQUIRED | SYMBOL_GENERATED);
    symbol->location = owner->location;
    symbol->imports = owner->imports;
    PropertySymbol *property = as_property(owner);
    for (uint32_t i = 0; property && i < property->parameters.count; i++)
        declare_parameter_copy(compiler, accessor, property->parameters.items[i]);
    if (kind == METHOD_SYMBOL_GETTER) {
        symbol->type = owner->type;
        symbol->ref_kind = owner->ref_kind;
    } else {
        symbol->type = symbol_known_type(compiler, KNOWN_VOID);
        Name value = compiler_name(compiler, "value");
        for (uint32_t i = 0; i < accessor->parameters.count; i++)
            if (accessor->parameters.items[i]->symbol.name == value)
                REPORT(compiler, accessor->parameters.items[i]->symbol.location, "CS0316",
                       "The name 'value' is taken by the setter's own parameter");
        symbol_add_parameter(compiler, accessor, value, owner->type, REF_NONE);
    }
    return accessor;
}

static FieldSymbol *new_backing_field(Compiler *compiler, Symbol *owner, Name name) {
    FieldSymbol *field = SYMBOL_NEW(compiler, FieldSymbol, SYMBOL_FIELD, owner->container, name);
    field->symbol.access = ACCESS_PRIVATE;
    field->symbol.flags = (owner->flags & SYMBOL_STATIC) | SYMBOL_GENERATED | SYMBOL_IMPLICIT;
    field->symbol.type = owner->type;
    field->symbol.location = owner->location;
    field->symbol.imports = owner->imports;
    field->symbol.attribute_syntax = owner->attribute_syntax;
    field->associated = owner;
    return field;
}

void declare_backing_field(Compiler *compiler, PropertySymbol *property) {
    Name name = names_format(compiler->names, "<%s>k__BackingField", property->symbol.name);
    FieldSymbol *field = new_backing_field(compiler, &property->symbol, name);
    const Syntax *syntax = property->symbol.syntax;
    bool uses_field =
        syntax && syntax->kind == SYNTAX_PROPERTY && syntax->modifiers & MODIFIER_USES_FIELD;
    bool is_frozen = SYMBOL_IS(property, SYMBOL_READONLY) ||
                     (SYMBOL_IS(field->symbol.container, SYMBOL_READONLY) &&
                      !SYMBOL_IS(property, SYMBOL_STATIC));
    bool has_set = property->setter && !SYMBOL_IS(property->setter, SYMBOL_INIT_ONLY);
    if (is_frozen || (!has_set && !uses_field)) field->symbol.flags |= SYMBOL_READONLY;
    property->backing_field = field;
    symbol_enlist(compiler, &field->symbol);
}

void declare_automatic(MethodSymbol *accessor) {
    accessor->body_kind = BODY_AUTO_ACCESSOR;
    accessor->symbol.flags |= SYMBOL_GENERATED;
    if (accessor->kind == METHOD_SYMBOL_GETTER && !SYMBOL_IS(accessor, SYMBOL_STATIC) &&
        as_type(accessor->symbol.container)->kind == TYPE_SYMBOL_STRUCT)
        accessor->symbol.flags |= SYMBOL_READONLY;
}

/* ---- Properties ---- */

bool accessors_have_body(const Syntax *property) {
    SYNTAX_EACH (accessor, property->property.accessors)
        if (accessor->function.body) return true;
    return false;
}

static void restrict_accessor(Compiler *compiler, MethodSymbol *accessor, Syntax *syntax) {
    Symbol *symbol = &accessor->symbol, *owner = accessor->associated;
    uint32_t allowed = SYMBOL_IS(owner, SYMBOL_EXPLICIT) ? 0 : MODIFIERS_ACCESS;
    if (as_type(symbol->container)->kind == TYPE_SYMBOL_STRUCT) allowed |= MODIFIER_READONLY;
    declare_modifiers(compiler, symbol, syntax->modifiers, allowed, owner->access);
    if (!(syntax->modifiers & allowed & MODIFIERS_ACCESS)) return;
    if (symbol->access >= owner->access ||
        (symbol->access == ACCESS_INTERNAL && owner->access == ACCESS_PROTECTED))
        REPORT(compiler, symbol->location, "CS0273",
               "The accessibility of '%s' must be more restrictive than that of '%s'",
               symbol_display(compiler, symbol), symbol_display(compiler, owner));
    else if (symbol->access == ACCESS_PRIVATE && SYMBOL_IS(owner, SYMBOL_ABSTRACT))
        REPORT(compiler, symbol->location, "CS0442",
               "'%s': abstract properties cannot have private accessors",
               symbol_display(compiler, symbol));
    if (symbol->access == ACCESS_PRIVATE) symbol->flags &= ~(uint32_t)SYMBOL_VIRTUAL;
}

static void declare_property_accessors(Compiler *compiler, PropertySymbol *property,
                                       bool may_be_automatic) {
    SYNTAX_EACH (syntax, property->symbol.syntax->property.accessors) {
        bool is_getter = syntax->token == TOKEN_GET;
        MethodSymbol **slot = is_getter ? &property->getter : &property->setter;
        if (*slot || syntax->token == TOKEN_ADD || syntax->token == TOKEN_REMOVE) {
            REPORT(compiler, syntax_focus(syntax), *slot ? "CS1007" : "CS1014",
                   "A property has at most one get and one set or init accessor");
            continue;
        }
        MethodSymbol *accessor = declare_new_accessor(
            compiler, &property->symbol, is_getter ? METHOD_SYMBOL_GETTER : METHOD_SYMBOL_SETTER);
        *slot = accessor;
        symbol_set_syntax(&accessor->symbol, syntax, property->symbol.imports);
        if (syntax->token == TOKEN_INIT) accessor->symbol.flags |= SYMBOL_INIT_ONLY;
        restrict_accessor(compiler, accessor, syntax);
        accessor->symbol.attribute_syntax = syntax->function.attributes;
        if (may_be_automatic && !syntax->function.body) declare_automatic(accessor);
        else declare_body(compiler, accessor, syntax);
    }
}

static void attach_accessors(Compiler *compiler, const Symbol *owner) {
    AccessorPair pair = symbol_accessors(owner);
    if (pair.first && pair.second &&
        pair.second->symbol.location.offset < pair.first->symbol.location.offset)
        pair = (AccessorPair){pair.second, pair.first};
    if (pair.first) symbol_attach(compiler, &pair.first->symbol);
    if (pair.second) symbol_attach(compiler, &pair.second->symbol);
}

static void declare_indexer_parameters(Compiler *compiler, PropertySymbol *indexer) {
    Symbol *symbol = &indexer->symbol;
    MethodSymbol *holder =
        symbol_new_method(compiler, symbol->container, METHOD_SYMBOL_GETTER, symbol->name);
    holder->symbol.imports = symbol->imports;
    declare_parameters(compiler, holder, symbol->syntax->property.parameters);
    indexer->parameters = holder->parameters;
    for (uint32_t i = 0; i < holder->parameters.count; i++) {
        Symbol *parameter = &holder->parameters.items[i]->symbol;
        parameter->container = symbol;
        if (parameter->ref_kind == REF_REF || parameter->ref_kind == REF_OUT)
            REPORT(compiler, syntax_location(parameter->syntax), "CS0631",
                   "ref and out are not valid in this context");
    }
    if (!holder->parameters.count)
        REPORT(compiler, symbol->location, "CS1551", "Indexers must have at least one parameter");
}

static bool is_automatic(const MethodSymbol *accessor) {
    return accessor && accessor->body_kind == BODY_AUTO_ACCESSOR;
}

void declare_property(Compiler *compiler, TypeSymbol *type, Syntax *syntax, Imports *imports) {
    bool is_indexer = syntax->kind == SYNTAX_INDEXER, is_defining = partial_is_defining(syntax);
    PropertySymbol *property = SYMBOL_NEW(compiler, PropertySymbol, SYMBOL_PROPERTY, &type->symbol,
                                          is_indexer ? compiler->indexer_name : syntax->name);
    Symbol *symbol = &property->symbol;
    symbol_set_syntax(symbol, syntax, imports);
    symbol->attribute_syntax = syntax->property.attributes;
    TypeSymbol *interface =
        declare_member_modifiers(compiler, symbol, syntax->modifiers,
                                 syntax->property.explicit_interface, accessors_have_body(syntax));
    symbol->type = declare_variable_type(compiler, symbol, syntax->property.type);
    property->initializer = syntax->property.value;
    if (is_indexer) declare_indexer_parameters(compiler, property);
    declare_property_accessors(compiler, property,
                               !is_indexer && !is_defining &&
                                   !SYMBOL_IS(symbol, SYMBOL_ABSTRACT | SYMBOL_EXTERN));
    if (interface) declare_explicit_implementation(compiler, symbol, interface);
    if (partial_merge(compiler, symbol, is_defining)) return;

    if (is_automatic(property->getter) || is_automatic(property->setter) ||
        (!is_indexer && syntax->modifiers & MODIFIER_USES_FIELD))
        declare_backing_field(compiler, property);
    symbol_attach(compiler, symbol);
    attach_accessors(compiler, symbol);
    if (property->initializer && property->backing_field)
        VECTOR_PUSH(compiler->arena, &type->declaration->initialized, symbol);
}

/* ---- Events ---- */

static EventSymbol *new_event(Compiler *compiler, TypeSymbol *type, Syntax *syntax,
                              Imports *imports) {
    EventSymbol *event =
        SYMBOL_NEW(compiler, EventSymbol, SYMBOL_EVENT, &type->symbol, syntax->name);
    symbol_set_syntax(&event->symbol, syntax, imports);
    return event;
}

static void declare_field_like_event(Compiler *compiler, EventSymbol *event, Syntax *declaration) {
    Symbol *symbol = &event->symbol;
    TypeDeclaration *owner = as_type(symbol->container)->declaration;
    symbol->attribute_syntax = declaration->variables.attributes;
    declare_member_modifiers(compiler, symbol, declaration->modifiers, NULL, false);
    symbol->type = declare_variable_type(compiler, symbol, declaration->variables.type);
    event->initializer = symbol->syntax->variable.value;
    event->adder = declare_new_accessor(compiler, symbol, METHOD_SYMBOL_ADDER);
    event->remover = declare_new_accessor(compiler, symbol, METHOD_SYMBOL_REMOVER);
    if (partial_merge(compiler, symbol, true)) return;
    attach_accessors(compiler, symbol);
    symbol_attach(compiler, symbol);
    if (SYMBOL_IS(symbol, SYMBOL_ABSTRACT | SYMBOL_EXTERN)) return;

    event->adder->body_kind = event->remover->body_kind = BODY_EVENT_ACCESSOR;
    event->adder->symbol.flags |= SYMBOL_GENERATED;
    event->remover->symbol.flags |= SYMBOL_GENERATED;
    event->backing_field = new_backing_field(compiler, symbol, symbol->name);
    symbol_enlist_unnumbered(compiler, &event->backing_field->symbol);
    if (event->initializer) VECTOR_PUSH(compiler->arena, &owner->initialized, symbol);
}

static void declare_event_accessors(Compiler *compiler, EventSymbol *event) {
    Symbol *symbol = &event->symbol;
    SYNTAX_EACH (syntax, symbol->syntax->property.accessors) {
        bool is_adder = syntax->token == TOKEN_ADD;
        MethodSymbol **slot = is_adder ? &event->adder : &event->remover;
        if (*slot || (!is_adder && syntax->token != TOKEN_REMOVE)) {
            REPORT(compiler, syntax_focus(syntax), *slot ? "CS1007" : "CS1055",
                   "An event has one add and one remove accessor");
            continue;
        }
        *slot = declare_new_accessor(compiler, symbol,
                                     is_adder ? METHOD_SYMBOL_ADDER : METHOD_SYMBOL_REMOVER);
        symbol_set_syntax(&(*slot)->symbol, syntax, symbol->imports);
        if (!syntax->function.body)
            REPORT(compiler, syntax_focus(syntax), "CS0073",
                   "An add or remove accessor must have a body");
        else declare_body(compiler, *slot, syntax);
    }
    if (event->adder && event->remover) return;
    REPORT(compiler, symbol->location, "CS0065", "'%s' must have both add and remove accessors",
           symbol_display(compiler, symbol));
    if (!event->adder) event->adder = declare_new_accessor(compiler, symbol, METHOD_SYMBOL_ADDER);
    if (!event->remover)
        event->remover = declare_new_accessor(compiler, symbol, METHOD_SYMBOL_REMOVER);
}

void declare_event(Compiler *compiler, TypeSymbol *type, Syntax *syntax, Imports *imports) {
    if (syntax->kind == SYNTAX_EVENT_FIELD) {
        SYNTAX_EACH (variable, syntax->variables.variables)
            declare_field_like_event(compiler, new_event(compiler, type, variable, imports),
                                     syntax);
        return;
    }
    EventSymbol *event = new_event(compiler, type, syntax, imports);
    Symbol *symbol = &event->symbol;
    symbol->attribute_syntax = syntax->property.attributes;
    TypeSymbol *interface = declare_member_modifiers(compiler, symbol, syntax->modifiers,
                                                     syntax->property.explicit_interface, true);
    symbol->type = declare_variable_type(compiler, symbol, syntax->property.type);
    if (SYMBOL_IS(symbol, SYMBOL_ABSTRACT))
        REPORT(compiler, symbol->location, "CS8712", "An abstract event cannot have accessors");
    declare_event_accessors(compiler, event);
    if (interface) declare_explicit_implementation(compiler, symbol, interface);
    partial_merge(compiler, symbol, false);
    symbol_attach(compiler, symbol);
    attach_accessors(compiler, symbol);
}
