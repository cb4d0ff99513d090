/* Writes types, constants and signatures as C# source. */
#include <math.h>

#include "compiler/print/printer.h"

const char *spell_joined(Printer *printer, const char *first, const char *second) {
    if (!*first || !*second) return *first ? first : second;
    return text_format(printer->arena, "%s, %s", first, second);
}

const char *spell_type_list(Printer *printer, TypeSymbols types) {
    const char *list = "";
    for (uint32_t i = 0; i < types.count; i++)
        list = spell_joined(printer, list, spell_type(printer, types.items[i]));
    return types.count ? text_format(printer->arena, "<%s>", list) : "";
}

/* Whether its simple name means this namespace or type here. */
static bool is_in_scope(Printer *printer, Symbol *symbol, uint32_t arity) {
    Diagnostics *diagnostics = printer->compiler->diagnostics;
    uint32_t mark = diagnostics->list.count;
    Symbol *found = symbol_lookup_namespace_or_type(printer->compiler, printer->scope, symbol->name,
                                                    arity, printer->compiler->location);
    bool is_ambiguous = diagnostics->list.count > mark;
    diagnostics_truncate(diagnostics, mark);
    if (!found || is_ambiguous) return false;
    return found == symbol ||
           (found->definition == symbol->definition && found->container == symbol->container);
}

static const char *spell_qualified(Printer *printer, Symbol *symbol, uint32_t arity) {
    const char *name = naming_identifier(printer, symbol->name);
    Symbol *container = symbol->container;
    if (is_in_scope(printer, symbol, arity)) return name;
    if (!container->container) return text_format(printer->arena, "global::%s", name);
    return text_format(printer->arena, "%s.%s",
                       as_type(container) ? spell_type(printer, as_type(container))
                                          : spell_qualified(printer, container, 0),
                       name);
}

static const char *spell_array(Printer *printer, TypeSymbol *type) {
    Buffer ranks = {0};
    for (; type->kind == TYPE_SYMBOL_ARRAY; type = type->element) {
        buffer_byte(&ranks, '[');
        buffer_repeat(&ranks, ',', type->rank - 1U);
        buffer_byte(&ranks, ']');
    }
    const char *element = spell_type(printer, type);
    return text_format(printer->arena, "%s%s", element, buffer_finish(&ranks, printer->arena));
}

static const char *spell_tuple(Printer *printer, const TypeSymbol *type, TypeSymbols elements) {
    const char *list = "";
    for (uint32_t i = 0; i < elements.count; i++) {
        const char *element = spell_type(printer, elements.items[i]);
        if (type->element_names && type->element_names[i])
            element = text_format(printer->arena, "%s %s", element,
                                  naming_identifier(printer, type->element_names[i]));
        list = spell_joined(printer, list, element);
    }
    return text_format(printer->arena, "(%s)", list);
}

/* A class is declared once for its shape. A delegate type is declared for each construction, since
   a parameter with a default value cannot be generic. */
static const char *spell_unspeakable(Printer *printer, TypeSymbol *type) {
    bool is_class = type->kind == TYPE_SYMBOL_CLASS;
    TypeSymbol *declared = is_class ? symbol_type_definition(type) : type->plain;
    if (!naming_of(printer, declared)) {
        bool keeps_name = printer->style == PRINTED_NAMES_ROSLYN && is_class;
        naming_set(printer, declared,
                   keeps_name
                       ? declared->symbol.name
                       : naming_numbered(printer, is_class ? "Anonymous" : "AnonymousDelegate"));
        VECTOR_PUSH(printer->arena, &printer->unspeakable, declared);
    }
    const char *arguments = spell_type_list(printer, type->arguments);
    return text_format(printer->arena, "%s%s", naming_of(printer, declared), arguments);
}

const char *spell_type(Printer *printer, TypeSymbol *type) {
    if (type->kind == TYPE_SYMBOL_PARAMETER) return naming_identifier(printer, type->symbol.name);
    if (type->kind == TYPE_SYMBOL_ARRAY) return spell_array(printer, type);
    if (type->known != KNOWN_NONE && type->known <= KNOWN_DECIMAL)
        return symbol_display_type(printer->compiler, type);
    if (type->known == KNOWN_NULLABLE)
        return text_format(printer->arena, "%s?", spell_type(printer, type->arguments.items[0]));
    if (SYMBOL_IS(type, SYMBOL_ANONYMOUS)) return spell_unspeakable(printer, type);
    TypeSymbols elements = symbol_tuple_elements(printer->compiler, type);
    if (elements.count > 1) return spell_tuple(printer, type, elements);
    TypeSymbols own = {type->arity ? type->arguments.items + type->arguments.count - type->arity
                                   : NULL,
                       type->arity, 0};
    const char *name = spell_qualified(printer, &type->symbol, type->arity);
    return text_format(printer->arena, "%s%s", name, spell_type_list(printer, own));
}

static const char *constraints_of(Printer *printer, TypeSymbol *parameter) {
    uint8_t flags = parameter->generic_flags;
    const char *list = flags & GENERIC_UNMANAGED ? "unmanaged"
                       : flags & GENERIC_STRUCT  ? "struct"
                       : flags & GENERIC_CLASS   ? "class"
                                                 : "";
    TypeSymbols types = symbol_constraint_types(printer->compiler, parameter);
    for (uint32_t i = 0; i < types.count; i++)
        if (types.items[i]->known != KNOWN_VALUE_TYPE && types.items[i]->known != KNOWN_OBJECT)
            list = spell_joined(printer, list, spell_type(printer, types.items[i]));
    if (flags & GENERIC_NEW && !(flags & (GENERIC_STRUCT | GENERIC_UNMANAGED)))
        list = spell_joined(printer, list, "new()");
    return flags & GENERIC_ALLOWS_REF_STRUCT ? spell_joined(printer, list, "allows ref struct")
                                             : list;
}

const char *spell_constraints(Printer *printer, TypeSymbols type_parameters) {
    const char *clauses = "";
    for (uint32_t i = 0; i < type_parameters.count; i++) {
        const char *list = constraints_of(printer, type_parameters.items[i]);
        if (*list)
            clauses = text_format(printer->arena, "%s where %s : %s", clauses,
                                  spell_type(printer, type_parameters.items[i]), list);
    }
    return clauses;
}

const char *spell_environment(Printer *printer, const Environment *environment) {
    return text_format(printer->arena, "%s%s", naming_of(printer, environment),
                       spell_type_list(printer, environment->type_parameters));
}

static const char *spell_string(Printer *printer, Utf16 string, char quote) {
    Buffer text = {0};
    buffer_byte(&text, quote);
    for (size_t i = 0; i < string.length; i++) {
        uint16_t unit = string.units[i];
        if (unit < ' ' || unit > '~') buffer_format(&text, "\\u%04X", unit);
        else buffer_format(&text, unit == '\\' || unit == quote ? "\\%c" : "%c", unit);
    }
    buffer_byte(&text, quote);
    return buffer_finish(&text, printer->arena);
}

static const char *spell_real(Printer *printer, const Constant *constant) {
    bool is_float = constant->kind == KNOWN_SINGLE;
    double value = constant->real;
    if (isfinite(value)) return text_format(printer->arena, is_float ? "%.9Gf" : "%.17Gd", value);
    return text_format(printer->arena, "%s.%s", is_float ? "float" : "double",
                       isnan(value) ? "NaN"
                       : value > 0  ? "PositiveInfinity"
                                    : "NegativeInfinity");
}

static const char *spell_constant(Printer *printer, TypeSymbol *type, const Constant *constant) {
    uint16_t unit = (uint16_t)constant->integer;
    switch (constant->kind) {
    case KNOWN_OBJECT: return "default";
    case KNOWN_STRING: return spell_string(printer, constant->string, '"');
    case KNOWN_CHAR: return spell_string(printer, (Utf16){&unit, 1}, '\'');
    case KNOWN_SINGLE:
    case KNOWN_DOUBLE: return spell_real(printer, constant);

    default: break;
    }
    const char *number = constant_display(printer->arena, constant);
    if (type->known == KNOWN_NULLABLE) type = type->arguments.items[0];
    return type->kind == TYPE_SYMBOL_ENUM
               ? text_format(printer->arena, "(%s)(%s)", spell_type(printer, type), number)
               : number;
}

const char *spell_parameters(Printer *printer, MethodSymbol *method) {
    const char *list = "";
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        ParameterSymbol *parameter = method->parameters.items[i];
        const Symbol *symbol = &parameter->symbol;
        const char *modifier = SYMBOL_IS(symbol, SYMBOL_PARAMS) ? "params "
                               : SYMBOL_IS(symbol, SYMBOL_SCOPED) && symbol->ref_kind != REF_OUT
                                   ? "scoped "
                                   : "";
        const char *text =
            text_format(printer->arena, "%s%s%s %s", modifier, symbol_ref_prefix(symbol->ref_kind),
                        spell_type(printer, symbol->type), naming_parameter(printer, method, i));
        if (SYMBOL_IS(symbol, SYMBOL_OPTIONAL))
            text = text_format(printer->arena, "%s = %s", text,
                               spell_constant(printer, symbol->type,
                                              symbol_default_value(printer->compiler, parameter)));
        list = spell_joined(printer, list, text);
    }
    return list;
}

const char *spell_arguments(Printer *printer, const MethodSymbol *method) {
    const char *list = "";
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        RefKind kind = method->parameters.items[i]->symbol.ref_kind;
        list = spell_joined(printer, list,
                            text_format(printer->arena, "%s%s",
                                        symbol_ref_prefix(kind == REF_READONLY ? REF_IN : kind),
                                        naming_parameter(printer, method, i)));
    }
    return list;
}
