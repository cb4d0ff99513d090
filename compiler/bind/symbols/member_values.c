/* The values of constant fields, enum members and optional parameters, computed on first use. */
#include "compiler/bind/constant.h"
#include "compiler/bind/declare.h"

/* How many constants may wait for each other's values at once. */
enum { DEEPEST_CONSTANT_CHAIN = 2000 };

static const Constant *successor(Compiler *compiler, FieldSymbol *member, const Constant *value) {
    if (!value) return NULL;
    const Constant *next =
        constant_integer(compiler->arena, value->kind, (int64_t)((uint64_t)value->integer + 1));
    bool has_wrapped =
        known_is_unsigned(value->kind) ? next->integer == 0 : next->integer < value->integer;
    if (!has_wrapped) return next;
    REPORT(compiler, member->symbol.location, "CS0543",
           "'%s': the enumerator value is too large to fit in its type",
           symbol_display(compiler, &member->symbol));
    return NULL;
}

/* Counts on from the nearest member that has a value, in a loop, since enums can be long. */
static const Constant *implicit_enum_value(Compiler *compiler, FieldSymbol *member) {
    TypeSymbol *enumeration = as_type(member->symbol.container);
    FieldSymbol **members = (FieldSymbol **)enumeration->declaration->members.items;
    uint32_t position = member->symbol.ordinal;
    if (position == 0) return constant_integer(compiler->arena, enumeration->element->known, 0);
    uint32_t known = position - 1;
    while (known > 0 && !members[known]->initializer && members[known]->state == UNRESOLVED)
        known--;
    const Constant *value = NULL;
    for (; known < position; known++) value = symbol_field_constant(compiler, members[known]);
    return successor(compiler, member, value);
}

static const Constant *compute_constant(Compiler *compiler, FieldSymbol *field) {
    TypeSymbol *owner = as_type(field->symbol.container);
    if (SYMBOL_IS(field, SYMBOL_IMPORTED)) return import_constant(compiler, &field->symbol);
    bool is_enum_member = owner->kind == TYPE_SYMBOL_ENUM;
    if (!field->initializer) return is_enum_member ? implicit_enum_value(compiler, field) : NULL;
    return bind_constant_value(compiler, &field->symbol,
                               is_enum_member ? owner->element : field->symbol.type,
                               field->initializer);
}

const Constant *symbol_field_constant(Compiler *compiler, FieldSymbol *field) {
    if (!SYMBOL_IS(field, SYMBOL_CONST)) return NULL;
    field = as_field(field->symbol.definition);
    if (field->state == RESOLVING) {
        REPORT(compiler, field->symbol.location, "CS0110",
               "The evaluation of the constant value for '%s' involves a circular definition",
               symbol_display(compiler, &field->symbol));
    } else if (field->state == UNRESOLVED && !field->constant) {
        field->state = RESOLVING;
        if (++compiler->constants_in_progress > DEEPEST_CONSTANT_CHAIN)
            REPORT(compiler, field->symbol.location, "HOIST1102",
                   "More than %d constants wait for later ones; declare them in order of use",
                   DEEPEST_CONSTANT_CHAIN);
        else field->constant = compute_constant(compiler, field);
        compiler->constants_in_progress--;
        field->state = RESOLVED;
    }
    return field->constant;
}

static const Constant *value_from_attribute(Compiler *compiler, ParameterSymbol *parameter) {
    Attribute *attribute =
        symbol_find_attribute(compiler, &parameter->symbol, "DefaultParameterValueAttribute");
    return attribute && attribute->arguments.count ? attribute->arguments.items[0].constant : NULL;
}

const Constant *symbol_default_value(Compiler *compiler, ParameterSymbol *parameter) {
    static const Constant unknown = {.kind = KNOWN_OBJECT};
    parameter = as_parameter(parameter->symbol.definition);
    if (parameter->default_value) return parameter->default_value;
    parameter->default_value = &unknown;
    const Constant *value = NULL;
    if (SYMBOL_IS(parameter, SYMBOL_IMPORTED))
        value = import_constant(compiler, &parameter->symbol);
    else if (parameter->default_syntax)
        value = bind_constant_value(compiler, &parameter->symbol, parameter->symbol.type,
                                    parameter->default_syntax);
    else value = value_from_attribute(compiler, parameter);
    if (value) parameter->default_value = value;
    return parameter->default_value;
}
