/* Imports the members of library types, one name at a time, with their constants and attributes. */
#include "compiler/bind/constant.h"
#include "compiler/bind/import/importer.h"

static Accessibility member_access(uint32_t flags) {
    switch (flags & MEMBER_ACCESS_MASK) {
    case MEMBER_ACCESS_PUBLIC: return ACCESS_PUBLIC;
    case MEMBER_ACCESS_FAMILY:
    case MEMBER_ACCESS_FAMILY_OR_ASSEMBLY: return ACCESS_PROTECTED;
    default: return ACCESS_PRIVATE;
    }
}

static bool is_visible(const Image *image, Token member) {
    return member && member_access(image_flags(image, member)) != ACCESS_PRIVATE;
}

static void *new_member(Compiler *compiler, size_t size, SymbolKind kind, TypeSymbol *owner,
                        Token token) {
    Importer *importer = compiler->importer;
    Symbol *member = symbol_new(compiler, size, kind, &owner->symbol,
                                compiler_name(compiler, image_name(importer->image, token)));
    member->token = token;
    member->flags = SYMBOL_IMPORTED;
    map_put(compiler->arena, &importer->symbols, token, member);
    return member;
}

/* ---- Types of variables ---- */

typedef struct TupleNames {
    AttributeValue *next, *end;
} TupleNames;

/* The attribute lists the names of every tuple in the type, outer ones first. */
static TypeSymbol *with_tuple_names(Compiler *compiler, TypeSymbol *type, TupleNames *names) {
    if (type->kind == TYPE_SYMBOL_ARRAY)
        return symbol_array_of(compiler, with_tuple_names(compiler, type->element, names),
                               type->rank);
    uint32_t count = symbol_tuple_elements(compiler, type).count;
    Name *own = ARENA_ARRAY(compiler->arena, Name, count);
    for (uint32_t i = 0; i < count && names->next < names->end; i++, names->next++)
        if (!names->next->is_null) own[i] = names_intern(compiler->names, names->next->text);
    if (!type->arguments.count) return type;
    TypeSymbol **arguments = ARENA_ARRAY(compiler->arena, TypeSymbol *, type->arguments.count);
    for (uint32_t i = 0; i < type->arguments.count; i++)
        arguments[i] = with_tuple_names(compiler, type->arguments.items[i], names);
    type = symbol_construct(compiler, type, arguments);
    if (!count) return type;
    return symbol_tuple_of(compiler, symbol_tuple_elements(compiler, type).items, own, count);
}

TypeSymbol *import_tuple_names(Compiler *compiler, TypeSymbol *type, ImportMarks marks) {
    if (!marks.tuple_names) return type;
    AttributeValue list = import_attribute_arguments(compiler, marks.tuple_names).fixed.items[0];
    TupleNames names = {list.items, list.items + list.count};
    return with_tuple_names(compiler, type, &names);
}

static void set_type(Compiler *compiler, Symbol *variable, const Symbol *context,
                     const SigType *type, ImportMarks marks) {
    variable->type = import_signature_type(compiler, context, type);
    if (sig_type_unmodified(type)->element == ELEMENT_BYREF)
        variable->ref_kind = marks.is_readonly ? REF_READONLY : REF_REF;
    if (marks.is_required) variable->flags |= SYMBOL_REQUIRED;
    variable->type = import_tuple_names(compiler, variable->type, marks);
}

/* ---- Methods ---- */

static void import_parameter(Compiler *compiler, MethodSymbol *method, const SigType *type,
                             Token row) {
    const Image *image = compiler->importer->image;
    Name name = compiler_name(compiler, image_string(image, row, COLUMN_PARAM_NAME));
    Symbol *symbol = &symbol_add_parameter(compiler, method, name, NULL, REF_NONE)->symbol;
    ImportMarks marks = row ? import_marks(compiler, row) : (ImportMarks){0};
    uint32_t flags = image_cell(image, row, COLUMN_PARAM_FLAGS);
    symbol->token = row;
    symbol->flags = SYMBOL_IMPORTED | (marks.is_params ? SYMBOL_PARAMS : 0) |
                    (marks.is_scoped ? SYMBOL_SCOPED : 0) |
                    (flags & PARAM_FLAG_OPTIONAL ? SYMBOL_OPTIONAL : 0);
    set_type(compiler, symbol, &method->symbol, type, marks);
    if (!symbol->ref_kind) return;
    bool is_out = (flags & (PARAM_FLAG_IN | PARAM_FLAG_OUT)) == PARAM_FLAG_OUT;
    symbol->ref_kind = is_out                 ? REF_OUT
                       : marks.is_readonly    ? REF_IN
                       : marks.needs_location ? REF_READONLY
                                              : REF_REF;
}

static uint32_t method_modifiers(const TypeSymbol *owner, uint32_t flags) {
    uint32_t modifiers = flags & METHOD_FLAG_STATIC ? SYMBOL_STATIC : 0;
    if (!(flags & METHOD_FLAG_VIRTUAL)) return modifiers;
    if (flags & METHOD_FLAG_ABSTRACT) modifiers |= SYMBOL_ABSTRACT;
    if (!(flags & METHOD_FLAG_NEW_SLOT) && owner->kind != TYPE_SYMBOL_INTERFACE)
        return modifiers | SYMBOL_OVERRIDE | (flags & METHOD_FLAG_FINAL ? SYMBOL_SEALED : 0);
    if (flags & METHOD_FLAG_FINAL) return modifiers | SYMBOL_IMPLEMENTS;
    return flags & METHOD_FLAG_ABSTRACT ? modifiers : modifiers | SYMBOL_VIRTUAL;
}

static MethodSymbolKind method_kind(Compiler *compiler, Name name, uint32_t flags) {
    if (name == compiler->constructor_name) return METHOD_SYMBOL_CONSTRUCTOR;
    if (!(flags & METHOD_FLAG_SPECIAL_NAME))
        return string_equal(name, "Finalize") ? METHOD_SYMBOL_DESTRUCTOR : METHOD_SYMBOL_ORDINARY;
    if (string_equal(name, "op_Implicit") || string_equal(name, "op_Explicit") ||
        string_equal(name, "op_CheckedExplicit"))
        return METHOD_SYMBOL_CONVERSION;
    return METHOD_SYMBOL_OPERATOR; /* accessors are corrected by their property or event */
}

static MethodSymbol *import_method(Compiler *compiler, TypeSymbol *owner, Token token) {
    const Image *image = compiler->importer->image;
    MethodSymbol *method = map_get(&compiler->importer->symbols, token);
    if (method) return method;
    method = new_member(compiler, sizeof *method, SYMBOL_METHOD, owner, token);
    Symbol *symbol = &method->symbol;
    uint32_t flags = image_cell(image, token, COLUMN_METHOD_FLAGS);
    const Signature *signature = signature_of(compiler->arena, image, token);
    method->unconstructed = method;
    method->kind = method_kind(compiler, symbol->name, flags);
    symbol->access = member_access(flags);
    symbol->flags |= method_modifiers(owner, flags);
    if (owner->kind == TYPE_SYMBOL_STRUCT || SYMBOL_IS(owner, SYMBOL_STATIC)) {
        ImportMarks marks = import_marks(compiler, token);
        symbol->flags |=
            (marks.is_extension ? SYMBOL_EXTENSION : 0) | (marks.is_readonly ? SYMBOL_READONLY : 0);
    }
    if (signature->generic_count) {
        TypeSymbols generics = {0};
        TOKEN_EACH (row, image_generic_params(image, token))
            VECTOR_PUSH(compiler->arena, &generics,
                        import_type_parameter(compiler, symbol, row, generics.count));
        symbol_set_type_parameters(method, generics);
    }
    Token result = image_param(image, token, 0);
    set_type(compiler, symbol, symbol, signature->result,
             result ? import_marks(compiler, result) : (ImportMarks){0});
    if (signature->result->element == ELEMENT_MODREQ && !symbol->ref_kind)
        symbol->flags |= SYMBOL_INIT_ONLY;
    for (uint32_t i = 0; i < signature->count; i++)
        import_parameter(compiler, method, signature->types[i], image_param(image, token, i + 1));
    return method;
}

/* ---- Fields, properties and events ---- */

static Symbol *import_field(Compiler *compiler, TypeSymbol *owner, Token token) {
    const Image *image = compiler->importer->image;
    Symbol *field = map_get(&compiler->importer->symbols, token);
    if (field) return field;
    field = new_member(compiler, sizeof(FieldSymbol), SYMBOL_FIELD, owner, token);
    uint32_t flags = image_flags(image, token);
    ImportMarks marks = import_marks(compiler, token);
    const SigType *type = signature_of(compiler->arena, image, token)->result;
    field->access = member_access(flags);
    if (flags & FIELD_FLAG_STATIC) field->flags |= SYMBOL_STATIC;
    if (flags & FIELD_FLAG_LITERAL || marks.decimal) field->flags |= SYMBOL_CONST;
    else if (flags & FIELD_FLAG_INIT_ONLY) field->flags |= SYMBOL_READONLY;
    if (type->element == ELEMENT_MODREQ) field->flags |= SYMBOL_VOLATILE;
    set_type(compiler, field, field, type, marks);
    return field;
}

/* The owner takes the accessor's modifiers, and the wider access of the two. */
static MethodSymbol *import_accessor(Compiler *compiler, Symbol *owner, uint32_t semantics,
                                     MethodSymbolKind kind) {
    const Image *image = compiler->importer->image;
    Token token = image_accessor(image, owner->token, semantics);
    if (!is_visible(image, token)) return NULL;
    MethodSymbol *accessor = import_method(compiler, as_type(owner->container), token);
    accessor->kind = kind;
    accessor->associated = owner;
    owner->flags |= accessor->symbol.flags & (SYMBOL_STATIC | SYMBOL_OVERRIDABLE | SYMBOL_SEALED);
    if (accessor->symbol.access > owner->access) owner->access = accessor->symbol.access;
    return accessor;
}

static Symbol *import_property(Compiler *compiler, TypeSymbol *owner, Token token) {
    const Image *image = compiler->importer->image;
    PropertySymbol *property = map_get(&compiler->importer->symbols, token);
    if (property) return &property->symbol;
    property = new_member(compiler, sizeof *property, SYMBOL_PROPERTY, owner, token);
    Symbol *symbol = &property->symbol;
    symbol->access = ACCESS_PRIVATE;
    property->getter = import_accessor(compiler, symbol, SEMANTICS_GETTER, METHOD_SYMBOL_GETTER);
    property->setter = import_accessor(compiler, symbol, SEMANTICS_SETTER, METHOD_SYMBOL_SETTER);
    const Signature *signature = signature_of(compiler->arena, image, token);
    set_type(compiler, symbol, symbol, signature->result, import_marks(compiler, token));
    MethodSymbol *accessor = property->getter ? property->getter : property->setter;
    if (accessor && signature->count) {
        symbol->name = compiler->indexer_name;
        property->parameters = accessor->parameters;
        property->parameters.count = signature->count;
    }
    return symbol;
}

static Symbol *import_event(Compiler *compiler, TypeSymbol *owner, Token token) {
    EventSymbol *event = map_get(&compiler->importer->symbols, token);
    if (event) return &event->symbol;
    event = new_member(compiler, sizeof *event, SYMBOL_EVENT, owner, token);
    Symbol *symbol = &event->symbol;
    symbol->access = ACCESS_PRIVATE;
    event->adder = import_accessor(compiler, symbol, SEMANTICS_ADD, METHOD_SYMBOL_ADDER);
    event->remover = import_accessor(compiler, symbol, SEMANTICS_REMOVE, METHOD_SYMBOL_REMOVER);
    if (event->adder) symbol->type = event->adder->parameters.items[0]->symbol.type;
    return symbol;
}

/* ---- Lookup ---- */

static bool has_name(const Image *image, Token row, Column column, const char *name) {
    const char *own = image_string(image, row, column);
    return own[0] == name[0] && string_equal(own, name);
}

/* An accessor is complete only once its property or event is imported. */
static void import_owner_of_accessors(Compiler *compiler, TypeSymbol *type, Name name) {
    const Image *image = compiler->importer->image;
    const char *rest = strchr(name, '_');
    if (!rest || text_starts_with(name_text(name), "op_")) return;
    TOKEN_EACH (row, image_properties(image, type->symbol.token))
        if (has_name(image, row, COLUMN_PROPERTY_NAME, rest + 1))
            import_property(compiler, type, row);
    TOKEN_EACH (row, image_events(image, type->symbol.token))
        if (has_name(image, row, COLUMN_EVENT_NAME, rest + 1)) import_event(compiler, type, row);
}

typedef void MemberSink(Compiler *compiler, Symbol *member);

static void offer(Compiler *compiler, MemberSink *sink, Symbol *member, Name name) {
    /* A signature with a pointer in it is imported with the error type. */
    if (member->access != ACCESS_PRIVATE && !symbol_mentions_error(member) &&
        (!name || member->name == name))
        sink(compiler, member);
}

/* Gives `sink` the visible members of this name, or all of them for NULL. */
static void import_members(Compiler *compiler, TypeSymbol *type, Name name, MemberSink *sink) {
    const Image *image = compiler->importer->image;
    Token token = type->symbol.token;
    TOKEN_EACH (row, image_properties(image, token))
        if (!name || has_name(image, row, COLUMN_PROPERTY_NAME, name) ||
            (name == compiler->indexer_name &&
             signature_summary(image_signature(image, row)).count))
            offer(compiler, sink, import_property(compiler, type, row), name);
    TOKEN_EACH (row, image_events(image, token))
        if (!name || has_name(image, row, COLUMN_EVENT_NAME, name))
            offer(compiler, sink, import_event(compiler, type, row), name);
    TOKEN_EACH (row, image_fields(image, token))
        if ((!name || has_name(image, row, COLUMN_FIELD_NAME, name)) && is_visible(image, row) &&
            !(image_flags(image, row) & FIELD_FLAG_SPECIAL_NAME))
            sink(compiler, import_field(compiler, type, row));
    if (name) import_owner_of_accessors(compiler, type, name);
    TOKEN_EACH (row, image_methods(image, token))
        if ((!name || has_name(image, row, COLUMN_METHOD_NAME, name)) && is_visible(image, row))
            offer(compiler, sink, &import_method(compiler, type, row)->symbol, name);
    for (Token row = image_first_nested(image, token); row; row = image_next_nested(image, row))
        if ((!name || import_type_is_named(image, row, name)) &&
            import_type_access(image_flags(image, row)) != ACCESS_PRIVATE)
            sink(compiler, &import_type(compiler, row)->symbol);
}

void import_members_named(Compiler *compiler, TypeSymbol *type, Name name) {
    if (import_is_first_search(compiler, type->symbol.token, name))
        import_members(compiler, type, name, symbol_publish);
}

void import_all_members(Compiler *compiler, TypeSymbol *type) {
    if (type->declaration->has_all_members) return;
    type->declaration->has_all_members = true;
    import_members(compiler, type, NULL, symbol_enlist);
}

/* ---- Constants and attributes ---- */

static const Constant *decimal_constant(Compiler *compiler, Token attribute) {
    const AttributeValue *parts = import_attribute_arguments(compiler, attribute).fixed.items;
    Constant *constant = ARENA_NEW(compiler->arena, Constant);
    constant->kind = KNOWN_DECIMAL;
    constant->decimal = (DecimalValue){.scale = (uint8_t)parts[0].integer,
                                       .is_negative = parts[1].integer != 0,
                                       .high = (uint32_t)parts[2].integer,
                                       .middle = (uint32_t)parts[3].integer,
                                       .low = (uint32_t)parts[4].integer};
    return constant;
}

static const Constant *primitive_constant(Compiler *compiler, ElementType element, int64_t integer,
                                          double real) {
    KnownType kind = known_type_of_element(element);
    if (kind == KNOWN_SINGLE || kind == KNOWN_DOUBLE)
        return constant_real(compiler->arena, kind, real);
    return constant_integer(compiler->arena, kind, integer);
}

const Constant *import_constant(Compiler *compiler, Symbol *symbol) {
    const Image *image = compiler->importer->image;
    Token row = image_constant(image, symbol->token);
    if (!row) {
        Token decimal = import_marks(compiler, symbol->token).decimal;
        return decimal ? decimal_constant(compiler, decimal) : NULL;
    }
    ElementType element = (ElementType)image_cell(image, row, COLUMN_CONSTANT_ELEMENT);
    Bytes value = image_blob(image, row, COLUMN_CONSTANT_VALUE);
    if (element == ELEMENT_CLASS) return constant_zero(compiler->arena, KNOWN_OBJECT);
    if (element == ELEMENT_STRING)
        return constant_string(compiler->arena, utf16_from_bytes(compiler->arena, value));
    Cursor cursor = cursor_at(value, 0);
    if (element == ELEMENT_R4 || element == ELEMENT_R8)
        return primitive_constant(compiler, element, 0, cursor_real(&cursor, value.length));
    return primitive_constant(compiler, element, (int64_t)cursor_integer(&cursor, value.length), 0);
}

static TypeSymbol *type_named(Compiler *compiler, Text name) {
    Text space = name;
    while (space.length && space.chars[space.length - 1] != '.') space.length--;
    name = (Text){name.chars + space.length, name.length - space.length};
    if (space.length) space.length--;
    Token token = image_find_type(compiler->importer->image, space, name);
    return token ? import_type(compiler, token) : compiler->error_type;
}

static AttributeArgument import_argument(Compiler *compiler, TypeSymbol *type,
                                         const AttributeValue *value) {
    AttributeArgument argument = {.type = type};
    if (value->is_null) {
        argument.constant = constant_zero(compiler->arena, KNOWN_OBJECT);
    } else if (value->element == ELEMENT_CLASS) {
        argument.type_value = type_named(compiler, value->text);
    } else if (value->element == ELEMENT_STRING) {
        argument.constant =
            constant_string(compiler->arena, utf16_from_text(compiler->arena, value->text));
    } else if (value->element == ELEMENT_SZARRAY) {
        argument.element_count = value->count;
        argument.elements = ARENA_ARRAY(compiler->arena, AttributeArgument, value->count);
        for (uint32_t i = 0; i < value->count; i++)
            argument.elements[i] = import_argument(compiler, type->element, &value->items[i]);
    } else {
        argument.constant =
            primitive_constant(compiler, value->element, value->integer, value->real);
    }
    return argument;
}

static Attribute *import_attribute(Compiler *compiler, Token row) {
    const Image *image = compiler->importer->image;
    Attribute *attribute = ARENA_NEW(compiler->arena, Attribute);
    attribute->type = import_type(compiler, attribute_type(image, row));
    attribute->constructor = import_method(compiler, attribute->type,
                                           image_cell(image, row, COLUMN_ATTRIBUTE_CONSTRUCTOR));
    AttributeArguments values = import_attribute_arguments(compiler, row);
    for (uint32_t i = 0; i < values.fixed.count; i++)
        VECTOR_PUSH(compiler->arena, &attribute->arguments,
                    import_argument(compiler,
                                    attribute->constructor->parameters.items[i]->symbol.type,
                                    &values.fixed.items[i]));
    for (uint32_t i = 0; i < values.named.count; i++) {
        const AttributeValue *value = &values.named.items[i];
        Symbol *member = symbol_members_named(compiler, &attribute->type->symbol,
                                              names_intern(compiler->names, value->name));
        if (!member) continue;
        VECTOR_PUSH(compiler->arena, &attribute->arguments,
                    import_argument(compiler, member->type, value));
        VECTOR_LAST(&attribute->arguments).member = member;
    }
    return attribute;
}

Attribute *import_attributes(Compiler *compiler, Symbol *symbol, const char *name) {
    const Image *image = compiler->importer->image;
    Attribute *first = NULL, **link = &first;
    if (!symbol->token) return NULL;
    TOKEN_EACH (row, attributes_of(image, symbol->token)) {
        if (name && !string_equal(image_name(image, attribute_type(image, row)), name)) continue;
        *link = import_attribute(compiler, row);
        link = &(*link)->next;
    }
    return first;
}
