/* The attributes that are written on declarations. */
#include "compiler/bind/constant.h"
#include "compiler/bind/declare.h"

/* System.AttributeTargets */
enum {
    TARGET_CLASS = 0x4,
    TARGET_STRUCT = 0x8,
    TARGET_ENUM = 0x10,
    TARGET_CONSTRUCTOR = 0x20,
    TARGET_METHOD = 0x40,
    TARGET_PROPERTY = 0x80,
    TARGET_FIELD = 0x100,
    TARGET_EVENT = 0x200,
    TARGET_INTERFACE = 0x400,
    TARGET_PARAMETER = 0x800,
    TARGET_DELEGATE = 0x1000,
    TARGET_RETURN = 0x2000,
    TARGET_TYPE_PARAMETER = 0x4000,
};

Syntax *attribute_syntax_named(Syntax *attributes, const char *name) {
    size_t length = strlen(name);
    SYNTAX_EACH (attribute, attributes) {
        Name written = attribute->call.target->name;
        if (written && strncmp(written, name, length) == 0 &&
            (!written[length] || string_equal(written + length, "Attribute")))
            return attribute;
    }
    return NULL;
}

/* ---- The attribute's class ---- */

static bool is_attribute_class(Compiler *compiler, Symbol *symbol) {
    return as_type(symbol) && as_type(symbol)->kind == TYPE_SYMBOL_CLASS &&
           symbol_derives_from(compiler, as_type(symbol),
                               symbol_known_type(compiler, KNOWN_ATTRIBUTE));
}

static Symbol *lookup_class(Compiler *compiler, NameScope scope, Symbol *container,
                            Syntax *syntax) {
    uint32_t arity = syntax_count(syntax->member.type_arguments);
    return container ? symbol_lookup_qualified(compiler, scope, container, syntax->name, arity)
                     : symbol_lookup_namespace_or_type(compiler, scope, syntax->name, arity,
                                                       syntax_location(syntax));
}

/* `[X]` means X or XAttribute, whichever is an attribute; `[@X]` means only X. */
static Syntax *choose_spelling(Compiler *compiler, NameScope scope, Syntax *written) {
    if (!written->name || written->source->text.chars[written->focus] == '@') return written;
    Symbol *container = symbol_resolve_qualifier(compiler, scope, written);
    Syntax *longer = syntax_copy(compiler->arena, written);
    longer->name = names_format(compiler->names, "%sAttribute", written->name);
    Symbol *plain = lookup_class(compiler, scope, container, written);
    Symbol *suffixed = lookup_class(compiler, scope, container, longer);
    if (!is_attribute_class(compiler, plain)) return suffixed || !plain ? longer : written;
    if (is_attribute_class(compiler, suffixed))
        REPORT(compiler, syntax_location(written), "CS1614",
               "'%s' is ambiguous between '%s' and '%s'; write '@%s' or '%s'", written->name,
               written->name, longer->name, written->name, longer->name);
    return written;
}

static Attribute *bind_attribute(Compiler *compiler, NameScope scope, Syntax *syntax) {
    TypeSymbol *type =
        symbol_resolve_type(compiler, scope, choose_spelling(compiler, scope, syntax->call.target));
    if (type->has_error) return NULL;
    if (!is_attribute_class(compiler, &type->symbol) || SYMBOL_IS(type, SYMBOL_ABSTRACT)) {
        bool is_abstract = is_attribute_class(compiler, &type->symbol);
        REPORT(compiler, syntax_location(syntax->call.target), is_abstract ? "CS0653" : "CS0616",
               "'%s' is %s attribute class", symbol_display_type(compiler, type),
               is_abstract ? "an abstract" : "not an");
        return NULL;
    }
    Attribute *attribute = ARENA_NEW(compiler->arena, Attribute);
    attribute->type = type;
    return bind_attribute_arguments(compiler, scope, syntax, attribute) ? attribute : NULL;
}

/* ---- Where it applies ---- */

static uint32_t target_of(const Symbol *symbol) {
    static const uint16_t of_type[] = {[TYPE_SYMBOL_CLASS] = TARGET_CLASS,
                                       [TYPE_SYMBOL_STRUCT] = TARGET_STRUCT,
                                       [TYPE_SYMBOL_INTERFACE] = TARGET_INTERFACE,
                                       [TYPE_SYMBOL_ENUM] = TARGET_ENUM,
                                       [TYPE_SYMBOL_DELEGATE] = TARGET_DELEGATE,
                                       [TYPE_SYMBOL_PARAMETER] = TARGET_TYPE_PARAMETER};
    switch (symbol->kind) {
    case SYMBOL_TYPE: return of_type[as_type(symbol)->kind];
    case SYMBOL_METHOD:
        return symbol->name && symbol->name[0] == '.' ? TARGET_CONSTRUCTOR : TARGET_METHOD;
    case SYMBOL_FIELD: return TARGET_FIELD;
    case SYMBOL_PROPERTY: return TARGET_PROPERTY;
    case SYMBOL_EVENT: return TARGET_EVENT;
    default: return TARGET_PARAMETER;
    }
}

/* One list can serve several symbols, such as a property and its backing field. */
static bool is_meant_for(const Symbol *symbol, const Syntax *attribute) {
    static const char words[][10] = {
        [SYMBOL_TYPE] = "type",         [SYMBOL_METHOD] = "method", [SYMBOL_FIELD] = "field",
        [SYMBOL_PROPERTY] = "property", [SYMBOL_EVENT] = "event",   [SYMBOL_PARAMETER] = "param"};
    if (!attribute->name) return !SYMBOL_IS(symbol, SYMBOL_IMPLICIT);
    if (string_equal(attribute->name, "return")) return target_of(symbol) == TARGET_METHOD;
    if (target_of(symbol) == TARGET_TYPE_PARAMETER) return string_equal(attribute->name, "typevar");
    return string_equal(attribute->name, words[symbol->kind]);
}

static Attribute *find_usage(Compiler *compiler, TypeSymbol *type) {
    Attribute *usage = NULL;
    for (; type && !usage; type = symbol_base_type(compiler, type))
        usage = symbol_find_attribute(compiler, &type->symbol, "AttributeUsageAttribute");
    return usage;
}

static bool allows_multiple(const Attribute *usage) {
    for (uint32_t i = 0; usage && i < usage->arguments.count; i++) {
        const AttributeArgument *argument = &usage->arguments.items[i];
        if (argument->member && string_equal(argument->member->name, "AllowMultiple"))
            return argument->constant->integer != 0;
    }
    return false;
}

static void check_usage(Compiler *compiler, Symbol *symbol, Attribute *attribute, Syntax *syntax) {
    Attribute *usage = find_usage(compiler, attribute->type);

    Location location = syntax_location(syntax->call.target);
    uint32_t target = attribute->is_on_return ? TARGET_RETURN : target_of(symbol);
    Problem problem = usage && !(usage->arguments.items[0].constant->integer & target)
                          ? (Problem){"CS0592", "it is not valid on this kind of declaration"}
                          : check_attribute(compiler, symbol, attribute);
    if (problem.code)
        REPORT(compiler, location, problem.code, "Attribute '%s': %s", syntax->call.target->name,
               problem.text);
    for (Attribute *other = symbol->attributes; other; other = other->next)
        if (other->type == attribute->type && other->is_on_return == attribute->is_on_return &&
            !allows_multiple(usage))
            REPORT(compiler, location, "CS0579", "Duplicate '%s' attribute",
                   syntax->call.target->name);
}

static void bind_attribute_list(Compiler *compiler, Symbol *symbol, Imports *imports,
                                Syntax *attributes) {
    Attribute **link = &symbol->attributes;
    while (*link) link = &(*link)->next;
    SYNTAX_EACH (syntax, attributes) {
        if (!is_meant_for(symbol, syntax)) continue;
        /* Only in an enum member's own value do its siblings have the underlying type. */
        Symbol *within = symbol->kind == SYMBOL_FIELD ? symbol->container : symbol;
        Attribute *attribute = bind_attribute(compiler, (NameScope){within, imports}, syntax);
        if (!attribute) continue;
        attribute->is_on_return = syntax->name && string_equal(syntax->name, "return");
        check_usage(compiler, symbol, attribute, syntax);
        *link = attribute;
        link = &attribute->next;
    }
}

static Syntax *attributes_of_part(TypePart part) {
    return part.syntax->kind == SYNTAX_DELEGATE ? part.syntax->function.attributes
                                                : part.syntax->type.attributes;
}

static void bind_type_attributes(Compiler *compiler, TypeSymbol *type) {
    Symbol *symbol = &type->symbol;
    if (type->kind == TYPE_SYMBOL_PARAMETER && symbol->syntax)
        bind_attribute_list(compiler, symbol, symbol->imports,
                            symbol->syntax->variables.attributes);
    for (uint32_t i = 0; type->declaration && i < type->declaration->parts.count; i++) {
        TypePart part = type->declaration->parts.items[i];
        bind_attribute_list(compiler, symbol, part.imports, attributes_of_part(part));
    }
}

Attribute *symbol_attributes(Compiler *compiler, Symbol *symbol) {
    symbol = symbol->definition;
    if (symbol->has_attributes) return symbol->attributes;
    symbol->has_attributes = true;
    if (SYMBOL_IS(symbol, SYMBOL_IMPORTED))
        symbol->attributes = import_attributes(compiler, symbol, NULL);
    else if (symbol->kind == SYMBOL_TYPE) bind_type_attributes(compiler, as_type(symbol));
    else bind_attribute_list(compiler, symbol, symbol->imports, symbol->attribute_syntax);
    return symbol->attributes;
}

Attribute *symbol_find_attribute(Compiler *compiler, Symbol *symbol, const char *name) {
    if (SYMBOL_IS(symbol, SYMBOL_IMPORTED))
        return import_attributes(compiler, symbol->definition, name);
    Attribute *attribute = symbol_attributes(compiler, symbol);
    while (attribute && !string_equal(attribute->type->symbol.name, name))
        attribute = attribute->next;
    return attribute;
}

static void add_global(Compiler *compiler, Imports *imports, Syntax *syntax) {
    Attribute *attribute =
        bind_attribute(compiler, (NameScope){&imports->space->symbol, imports}, syntax);
    if (!attribute) return;
    Attribute **link = string_equal(syntax->name, "module") ? &compiler->module_attributes
                                                            : &compiler->assembly_attributes;
    while (*link) link = &(*link)->next;
    *link = attribute;
}

void attributes_bind_global(Compiler *compiler) {
    for (uint32_t i = 0, unit = 0; i < compiler->all_imports.count; i++) {
        Imports *imports = compiler->all_imports.items[i];
        if (imports->parent) continue;
        SYNTAX_EACH (syntax, compiler->units.items[unit++]->unit.attributes)
            add_global(compiler, imports, syntax);
    }
}

/* ---- [Obsolete] ---- */

typedef struct ObsoleteUse {
    Symbol *symbol, *within;
    Location location;
} ObsoleteUse;

static bool is_marked_obsolete(const Symbol *symbol) {
    const TypeDeclaration *type = as_type(symbol) ? as_type(symbol)->declaration : NULL;
    for (uint32_t i = 0; type && i < type->parts.count; i++)
        if (attribute_syntax_named(attributes_of_part(type->parts.items[i]), "Obsolete"))
            return true;
    return attribute_syntax_named(symbol->attribute_syntax, "Obsolete") != NULL;
}

void symbol_check_obsolete(Compiler *compiler, Symbol *symbol, Symbol *within, Location location) {
    if (!is_marked_obsolete(symbol)) return;
    if (compiler->is_declaring) {
        VECTOR_PUSH(compiler->arena, &compiler->obsolete_uses,
                    (ObsoleteUse){symbol, within, location});
        return;
    }
    for (; within; within = within->container)
        if (is_marked_obsolete(within) || (as_method(within) && as_method(within)->associated &&
                                           is_marked_obsolete(as_method(within)->associated)))
            return;
    Attribute *attribute = symbol_find_attribute(compiler, symbol, "ObsoleteAttribute");
    if (!attribute || attribute->constructor->parameters.count != 2) return;
    const Constant *message = attribute->arguments.items[0].constant;
    if (message->kind != KNOWN_STRING || !attribute->arguments.items[1].constant->integer) return;
    REPORT(compiler, location, "CS0619", "'%s' is obsolete: %s", symbol_display(compiler, symbol),
           constant_display(compiler->arena, message));
}

void attributes_check_deferred(Compiler *compiler) {
    while (compiler->obsolete_uses.count) {
        ObsoleteUse use = VECTOR_POP(&compiler->obsolete_uses);
        symbol_check_obsolete(compiler, use.symbol, use.within, use.location);
    }
}
