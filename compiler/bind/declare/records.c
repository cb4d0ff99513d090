/* Declares the members that a record has without writing them. Lowering gives them bodies. */
#include "compiler/bind/declare.h"

static bool has_record_base(const TypeSymbol *record) {
    return SYMBOL_IS(record->base, SYMBOL_RECORD);
}

bool symbol_is_copy_constructor(const MethodSymbol *method) {
    const TypeSymbol *owner = as_type(method->symbol.container);
    return method->kind == METHOD_SYMBOL_CONSTRUCTOR && SYMBOL_IS(owner, SYMBOL_RECORD) &&
           owner->kind == TYPE_SYMBOL_CLASS && method->parameters.count == 1 &&
           !method->parameters.items[0]->symbol.ref_kind &&
           symbol_same_type(method->parameters.items[0]->symbol.type, owner);
}

/* What derived records extend is protected and virtual, unless there can be none. */
static void make_extensible(const TypeSymbol *record, Symbol *member) {
    member->access = ACCESS_PROTECTED;
    if (has_record_base(record)) member->flags |= SYMBOL_OVERRIDE;
    else if (SYMBOL_IS(record, SYMBOL_SEALED)) member->access = ACCESS_PRIVATE;
    else member->flags |= SYMBOL_VIRTUAL;
}

/* ---- Properties ---- */

static bool writes_member(const TypeSymbol *record, Name name) {
    for (uint32_t i = 0; i < record->declaration->parts.count; i++)
        SYNTAX_EACH (member, record->declaration->parts.items[i].syntax->type.members) {
            if (member->kind == SYNTAX_PROPERTY && member->name == name &&
                !member->property.explicit_interface)
                return true;
            SYNTAX_EACH (field, member->kind == SYNTAX_FIELD ? member->variables.variables : NULL)
                if (field->name == name) return true;
        }
    return false;
}

static Symbol *find_variable(Compiler *compiler, TypeSymbol *record, TypeSymbol *start, Name name) {
    for (TypeSymbol *level = start; level; level = symbol_base_type(compiler, level)) {
        Symbol *member = symbol_members_named(compiler, &level->symbol, name);
        if ((as_field(member) || as_property(member)) &&
            symbol_is_accessible(compiler, member, &record->symbol, NULL))
            return member;
    }
    return NULL;
}

static PropertySymbol *new_property(Compiler *compiler, TypeSymbol *record, Name name,
                                    TypeSymbol *type) {
    PropertySymbol *property =
        SYMBOL_NEW(compiler, PropertySymbol, SYMBOL_PROPERTY, &record->symbol, name);
    property->symbol.type = type;
    property->symbol.flags = SYMBOL_IMPLICIT;
    return property;
}

static void attach_property(Compiler *compiler, PropertySymbol *property) {
    symbol_attach(compiler, &property->getter->symbol);
    if (property->setter) symbol_attach(compiler, &property->setter->symbol);
    symbol_attach(compiler, &property->symbol);
}

static void add_equality_contract(Compiler *compiler, TypeSymbol *record) {
    Name name = compiler_name(compiler, "EqualityContract");
    if (record->kind == TYPE_SYMBOL_STRUCT || writes_member(record, name)) return;
    PropertySymbol *property =
        new_property(compiler, record, name, symbol_known_type(compiler, KNOWN_TYPE));
    make_extensible(record, &property->symbol);
    property->getter = declare_new_accessor(compiler, &property->symbol, METHOD_SYMBOL_GETTER);
    property->getter->body_kind = BODY_RECORD_EQUALITY_CONTRACT;
    property->getter->symbol.flags |= SYMBOL_GENERATED;
    attach_property(compiler, property);
}

static void add_positional_property(Compiler *compiler, TypeSymbol *record,
                                    ParameterSymbol *parameter) {
    Name name = parameter->symbol.name;
    Symbol *inherited = find_variable(compiler, record, record->base, name);
    if (writes_member(record, name) || (inherited && !SYMBOL_IS(inherited, SYMBOL_ABSTRACT)))
        return;
    PropertySymbol *property = new_property(compiler, record, name, parameter->symbol.type);
    symbol_set_syntax(&property->symbol, parameter->symbol.syntax, parameter->symbol.imports);
    property->symbol.attribute_syntax = parameter->symbol.attribute_syntax;
    if (inherited) property->symbol.flags |= SYMBOL_OVERRIDE;
    property->positional = parameter;
    property->getter = declare_new_accessor(compiler, &property->symbol, METHOD_SYMBOL_GETTER);
    property->setter = declare_new_accessor(compiler, &property->symbol, METHOD_SYMBOL_SETTER);
    declare_automatic(property->getter);
    declare_automatic(property->setter);
    if (record->kind == TYPE_SYMBOL_CLASS || SYMBOL_IS(record, SYMBOL_READONLY))
        property->setter->symbol.flags |= SYMBOL_INIT_ONLY;
    declare_backing_field(compiler, property);
    attach_property(compiler, property);
    VECTOR_PUSH(compiler->arena, &record->declaration->initialized, &property->symbol);
}

static ParameterSymbols positional_parameters(const TypeSymbol *record) {
    const MethodSymbol *constructor = record->declaration->primary_constructor;
    return constructor ? constructor->parameters : (ParameterSymbols){0};
}

void declare_record_properties(Compiler *compiler, TypeSymbol *record) {
    add_equality_contract(compiler, record);
    ParameterSymbols parameters = positional_parameters(record);
    for (uint32_t i = 0; i < parameters.count; i++)
        add_positional_property(compiler, record, parameters.items[i]);
}

/* ---- Methods ---- */

static MethodSymbol *draft(Compiler *compiler, TypeSymbol *record, BodyKind body, const char *name,
                           KnownType result, uint32_t flags) {
    MethodSymbol *method = symbol_new_method(compiler, &record->symbol, METHOD_SYMBOL_ORDINARY,
                                             compiler_name(compiler, name));
    method->body_kind = body;
    method->symbol.type = result ? symbol_known_type(compiler, result) : record;
    method->symbol.flags = flags | SYMBOL_GENERATED | SYMBOL_IMPLICIT;
    return method;
}

static MethodSymbol *taking(Compiler *compiler, MethodSymbol *method, const char *name,
                            TypeSymbol *type) {
    symbol_add_parameter(compiler, method, compiler_name(compiler, name), type, REF_NONE);
    return method;
}

/* What is wrong with a method that the user wrote in place of one that the record would have. */
static Problem replacement_problem(Compiler *compiler, const MethodSymbol *method,
                                   const Symbol *written) {
    const Symbol *symbol = &method->symbol;
    if (!symbol_same_type(written->type, symbol->type) && !SYMBOL_IS(written, SYMBOL_OVERRIDE))
        return (Problem){"CS8874", text_format(compiler->arena, "it must return '%s'",
                                               symbol_display_type(compiler, symbol->type))};
    if (SYMBOL_IS(symbol, SYMBOL_OVERRIDE) && !SYMBOL_IS(written, SYMBOL_OVERRIDE))
        return (Problem){"CS8869", "it must override the inherited method"};
    if (SYMBOL_IS(symbol, SYMBOL_VIRTUAL) && !SYMBOL_IS(written, SYMBOL_OVERRIDABLE))
        return (Problem){"CS8872", "it must allow overriding, since the record is not sealed"};
    if (method->body_kind == BODY_RECORD_GET_HASH_CODE && SYMBOL_IS(written, SYMBOL_SEALED) &&
        !SYMBOL_IS(symbol->container, SYMBOL_SEALED))
        return (Problem){"CS8870", "it cannot be sealed, since the record is not"};
    if (method->kind != METHOD_SYMBOL_ORDINARY || written->access == symbol->access)
        return NO_PROBLEM;
    if (symbol->access == ACCESS_PUBLIC) return (Problem){"CS8873", "it must be public"};
    return symbol->access == ACCESS_PROTECTED ? (Problem){"CS8875", "it must be protected"}
                                              : (Problem){"CS8879", "it must be private"};
}

/* Adds the method unless the user wrote one like it. Writing one that is final is an error. */
static void offer(Compiler *compiler, MethodSymbol *method, bool is_final) {
    Symbol *symbol = &method->symbol;
    Symbol *written = symbol_members_named(compiler, symbol->container, symbol->name);
    while (written && !symbol_same_shape(compiler, symbol, written)) written = written->next_named;
    if (!written) symbol_attach(compiler, symbol);
    else if (is_final)
        report_problem(compiler, written, (Problem){"CS0111", "a record already has this member"});
    else report_problem(compiler, written, replacement_problem(compiler, method, written));
}

static void add_printing(Compiler *compiler, TypeSymbol *record) {
    MethodSymbol *to_string =
        draft(compiler, record, BODY_RECORD_TO_STRING, "ToString", KNOWN_STRING, SYMBOL_OVERRIDE);
    Symbol *inherited = symbol_overridden(compiler, &to_string->symbol);
    if (!inherited || !SYMBOL_IS(inherited, SYMBOL_SEALED)) offer(compiler, to_string, false);

    MethodSymbol *print =
        draft(compiler, record, BODY_RECORD_PRINT_MEMBERS, "PrintMembers", KNOWN_BOOLEAN, 0);
    make_extensible(record, &print->symbol);
    offer(compiler,
          taking(compiler, print, "builder", symbol_known_type(compiler, KNOWN_STRING_BUILDER)),
          false);
}

static void add_operator(Compiler *compiler, TypeSymbol *record, BodyKind body, const char *name) {
    MethodSymbol *method = draft(compiler, record, body, name, KNOWN_BOOLEAN, SYMBOL_STATIC);
    method->kind = METHOD_SYMBOL_OPERATOR;
    offer(compiler, taking(compiler, taking(compiler, method, "left", record), "right", record),
          true);
}

static void add_equals(Compiler *compiler, TypeSymbol *record, BodyKind body, TypeSymbol *other,
                       uint32_t flags) {
    MethodSymbol *method = draft(compiler, record, body, "Equals", KNOWN_BOOLEAN, flags);
    const char *name = body == BODY_RECORD_EQUALS_OBJECT ? "obj" : "other";
    offer(compiler, taking(compiler, method, name, other), body != BODY_RECORD_EQUALS);
}

static void add_equality(Compiler *compiler, TypeSymbol *record) {
    add_operator(compiler, record, BODY_RECORD_INEQUALITY, "op_Inequality");
    add_operator(compiler, record, BODY_RECORD_EQUALITY, "op_Equality");
    offer(compiler,
          draft(compiler, record, BODY_RECORD_GET_HASH_CODE, "GetHashCode", KNOWN_INT32,
                SYMBOL_OVERRIDE),
          false);
    add_equals(compiler, record, BODY_RECORD_EQUALS_OBJECT,
               symbol_known_type(compiler, KNOWN_OBJECT), SYMBOL_OVERRIDE);
    if (has_record_base(record))
        add_equals(compiler, record, BODY_RECORD_EQUALS_BASE, record->base,
                   SYMBOL_OVERRIDE | SYMBOL_SEALED);
    add_equals(compiler, record, BODY_RECORD_EQUALS, record,
               SYMBOL_IS(record, SYMBOL_SEALED) ? 0 : SYMBOL_VIRTUAL);
}

static void add_copying(Compiler *compiler, TypeSymbol *record) {
    bool is_sealed = SYMBOL_IS(record, SYMBOL_SEALED),
         is_abstract = SYMBOL_IS(record, SYMBOL_ABSTRACT);
    uint32_t flags = has_record_base(record)    ? SYMBOL_OVERRIDE
                     : is_sealed || is_abstract ? 0
                                                : SYMBOL_VIRTUAL;
    offer(compiler,
          draft(compiler, record, is_abstract ? BODY_NONE : BODY_RECORD_CLONE, "<Clone>$",
                KNOWN_NONE, flags | (is_abstract ? SYMBOL_ABSTRACT : 0)),
          true);

    MethodSymbol *constructor =
        draft(compiler, record, BODY_RECORD_COPY_CONSTRUCTOR, ".ctor", KNOWN_VOID, 0);
    constructor->kind = METHOD_SYMBOL_CONSTRUCTOR;
    constructor->symbol.access = is_sealed ? ACCESS_PRIVATE : ACCESS_PROTECTED;
    offer(compiler, taking(compiler, constructor, "original", record), false);
}

static void add_deconstruct(Compiler *compiler, TypeSymbol *record) {
    ParameterSymbols parameters = positional_parameters(record);
    if (!parameters.count) return;
    MethodSymbol *method =
        draft(compiler, record, BODY_RECORD_DECONSTRUCT, "Deconstruct", KNOWN_VOID, 0);
    for (uint32_t i = 0; i < parameters.count; i++) {
        const Symbol *parameter = &parameters.items[i]->symbol;
        Symbol *member = find_variable(compiler, record, record, parameter->name);
        if (parameter->ref_kind == REF_REF || parameter->ref_kind == REF_OUT)
            REPORT(compiler, syntax_location(parameter->syntax), "CS0631",
                   "ref and out are not valid in this context");
        else if (member && (SYMBOL_IS(member, SYMBOL_STATIC) ||
                            !symbol_same_type(member->type, parameter->type) ||
                            (as_property(member) && !symbol_getter(compiler, as_property(member)))))
            REPORT(compiler, parameter->location, "CS8866",
                   "Record member '%s' must be a readable instance property or field of type '%s' "
                   "to match the positional parameter",
                   symbol_display(compiler, member),
                   symbol_display_type(compiler, parameter->type));
        symbol_add_parameter(compiler, method, parameter->name, parameter->type, REF_OUT);
    }
    offer(compiler, method, false);
}

void declare_record_methods(Compiler *compiler, TypeSymbol *record) {
    compiler->location = record->symbol.location;
    add_printing(compiler, record);
    add_equality(compiler, record);
    if (record->kind == TYPE_SYMBOL_CLASS) add_copying(compiler, record);
    add_deconstruct(compiler, record);
}
