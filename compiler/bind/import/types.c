/* Imports the core library's types, each when its name is first used. Users see only what is
   public or protected. */
#include "compiler/bind/import/importer.h"

/* ---- Finding types. The library has its public ones first, sorted by namespace and name ---- */

static size_t length_without_arity(const char *name) {
    return strcspn(name, "`");
}

static NamespaceSymbol *namespace_of(Compiler *compiler, Token type) {
    Importer *importer = compiler->importer;
    const char *name = image_string(importer->image, type, COLUMN_TYPE_DEF_NAMESPACE);
    NamespaceSymbol *space = map_get(&importer->namespaces, map_key(name));
    if (space) return space;
    space = symbol_find_namespace(compiler, name, true);
    map_put(compiler->arena, &importer->namespaces, map_key(name), space);
    return space;
}

typedef bool RowTest(const Image *image, Token row, const void *wanted);

/* The first row that fails the test, which all before it pass. */
static Token first_failing(const Image *image, TokenRange rows, RowTest *passes,
                           const void *wanted) {
    while (rows.first < rows.end) {
        Token middle = rows.first + token_range_count(rows) / 2;
        if (passes(image, middle, wanted)) rows.first = middle + 1;
        else rows.end = middle;
    }
    return rows.first;
}

static bool is_public(const Image *image, Token type, const void *unused) {
    (void)unused;
    return (image_cell(image, type, COLUMN_TYPE_DEF_FLAGS) & TYPE_VISIBILITY_MASK) ==
           TYPE_FLAG_PUBLIC;
}

static bool is_in_namespace(const Image *image, Token type, const void *name) {
    return image_string(image, type, COLUMN_TYPE_DEF_NAMESPACE) == name;
}

static bool sorts_before(const Image *image, Token type, const void *name) {
    const char *own = image_string(image, type, COLUMN_TYPE_DEF_NAME), *other = name;
    for (; *own && *own == *other; own++) other++;
    return (*own == '`' ? 0 : (uint8_t)*own) < (uint8_t)*other;
}

void import_start(Compiler *compiler, const Image *library) {
    compiler->importer = ARENA_NEW(compiler->arena, Importer);
    compiler->importer->image = library;
    TokenRange rest = {GLOBAL_TYPE_TOKEN + 1, image_rows(library, TABLE_TYPE_DEF).end};
    rest.end = first_failing(library, rest, is_public, NULL);
    while (rest.first < rest.end) {
        NamespaceSymbol *space = namespace_of(compiler, rest.first);
        space->first_library_type = rest.first;
        space->library_types_end = rest.first =
            first_failing(library, rest, is_in_namespace,
                          image_string(library, rest.first, COLUMN_TYPE_DEF_NAMESPACE));
    }
}

static TokenRange types_in(const NamespaceSymbol *space) {
    return (TokenRange){space->first_library_type, space->library_types_end};
}

bool import_type_is_named(const Image *image, Token type, Name name) {
    const char *own = image_string(image, type, COLUMN_TYPE_DEF_NAME);
    return own[0] == name[0] && text_equal((Text){own, length_without_arity(own)}, name_text(name));
}

bool import_is_first_search(Compiler *compiler, Token place, Name name) {
    /* Addresses fit in 48 bits, and rows of TypeDef in 16. */
    uint64_t key = map_key(name) ^ (uint64_t)place << 48;
    Map *sought = &compiler->importer->sought;
    if (map_get(sought, key)) return false;
    map_put_number(compiler->arena, sought, key, 1);
    return true;
}

void import_types_named(Compiler *compiler, NamespaceSymbol *space, Name name) {
    /* No type has the complement of another's row. */
    if (!import_is_first_search(compiler, ~space->first_library_type, name)) return;
    const Image *image = compiler->importer->image;
    TokenRange types = types_in(space);
    for (Token type = first_failing(image, types, sorts_before, name);
         type < types.end && import_type_is_named(image, type, name); type++)
        import_type(compiler, type);
}

void import_extension_classes(Compiler *compiler, NamespaceSymbol *space) {
    if (space->has_library_extensions) return;
    space->has_library_extensions = true;
    TOKEN_EACH (type, types_in(space)) {
        uint32_t flags = image_cell(compiler->importer->image, type, COLUMN_TYPE_DEF_FLAGS);
        if (flags & TYPE_FLAG_ABSTRACT && flags & TYPE_FLAG_SEALED &&
            import_marks(compiler, type).is_extension)
            VECTOR_PUSH(compiler->arena, &space->extension_classes, import_type(compiler, type));
    }
}

/* ---- Types ---- */

ImportMarks import_marks(Compiler *compiler, Token owner) {
    const Image *image = compiler->importer->image;
    ImportMarks marks = {0};
    TOKEN_EACH (attribute, attributes_of(image, owner)) {
        const char *name = image_name(image, attribute_type(image, attribute));
        marks.is_extension |= string_equal(name, "ExtensionAttribute");
        marks.is_readonly |= string_equal(name, "IsReadOnlyAttribute");
        marks.is_ref_like |= string_equal(name, "IsByRefLikeAttribute");
        marks.is_unmanaged |= string_equal(name, "IsUnmanagedAttribute");
        marks.is_params |= string_equal(name, "ParamArrayAttribute") ||
                           string_equal(name, "ParamCollectionAttribute");
        marks.is_scoped |= string_equal(name, "ScopedRefAttribute");
        marks.is_required |= string_equal(name, "RequiredMemberAttribute");
        marks.needs_location |= string_equal(name, "RequiresLocationAttribute");
        if (string_equal(name, "TupleElementNamesAttribute")) marks.tuple_names = attribute;
        if (string_equal(name, "DecimalConstantAttribute")) marks.decimal = attribute;
        if (string_equal(name, "InlineArrayAttribute")) marks.inline_array = attribute;
        if (string_equal(name, "DefinedInAttribute")) marks.defined_in = attribute;
    }
    return marks;
}

AttributeArguments import_attribute_arguments(Compiler *compiler, Token attribute) {
    AttributeArguments arguments = {0};
    attribute_decode(compiler->arena, compiler->importer->image, attribute, &arguments);
    return arguments;
}

TypeSymbol *import_type_parameter(Compiler *compiler, Symbol *owner, Token row, uint32_t position) {
    const Image *image = compiler->importer->image;
    TypeSymbol *parameter = symbol_new_type_parameter(
        compiler, owner, compiler_name(compiler, image_name(image, row)), position);
    parameter->symbol.flags = SYMBOL_IMPORTED;
    parameter->symbol.token = row;
    _Static_assert((int)GENERIC_ALLOWS_REF_STRUCT == (int)GENERIC_FLAG_ALLOWS_REF_STRUCT &&
                       (int)GENERIC_CLASS == (int)GENERIC_FLAG_REFERENCE_TYPE,
                   "the flags are metadata's");
    parameter->generic_flags = (uint8_t)image_flags(image, row);
    if (parameter->generic_flags & GENERIC_STRUCT && import_marks(compiler, row).is_unmanaged)
        parameter->generic_flags |= GENERIC_UNMANAGED;
    return parameter;
}

static TypeSymbolKind kind_of(const Image *image, Token type, uint32_t flags) {
    if (flags & TYPE_FLAG_INTERFACE) return TYPE_SYMBOL_INTERFACE;
    Token base = image_cell(image, type, COLUMN_TYPE_DEF_EXTENDS);
    if (!(flags & TYPE_FLAG_SEALED) || token_table(base) != TABLE_TYPE_DEF)
        return TYPE_SYMBOL_CLASS;
    const char *name = image_string(image, base, COLUMN_TYPE_DEF_NAME);
    if (string_equal(name, "ValueType")) return TYPE_SYMBOL_STRUCT;
    if (string_equal(name, "Enum")) return TYPE_SYMBOL_ENUM;
    return string_equal(name, "MulticastDelegate") ? TYPE_SYMBOL_DELEGATE : TYPE_SYMBOL_CLASS;
}

Accessibility import_type_access(uint32_t flags) {
    switch (flags & TYPE_VISIBILITY_MASK) {
    case TYPE_FLAG_PUBLIC:
    case TYPE_FLAG_NESTED_PUBLIC: return ACCESS_PUBLIC;
    case TYPE_FLAG_NESTED_FAMILY:
    case TYPE_FLAG_NESTED_FAMILY_OR_ASSEMBLY: return ACCESS_PROTECTED;
    default: return ACCESS_PRIVATE;
    }
}

static void import_struct_traits(Compiler *compiler, TypeSymbol *type) {
    ImportMarks marks = import_marks(compiler, type->symbol.token);
    if (marks.is_readonly) type->symbol.flags |= SYMBOL_READONLY;
    if (marks.is_ref_like) type->symbol.flags |= SYMBOL_REF_STRUCT;
    if (marks.inline_array)
        type->declaration->inline_array_length =
            (uint32_t)import_attribute_arguments(compiler, marks.inline_array)
                .fixed.items[0]
                .integer;
}

TypeSymbol *import_type(Compiler *compiler, Token token) {
    Importer *importer = compiler->importer;
    TypeSymbol *type = map_get(&importer->symbols, token);
    if (type) return type;
    const Image *image = importer->image;
    uint32_t flags = image_cell(image, token, COLUMN_TYPE_DEF_FLAGS);
    const char *name = image_string(image, token, COLUMN_TYPE_DEF_NAME);
    bool is_nested = (flags & TYPE_VISIBILITY_MASK) > TYPE_FLAG_PUBLIC;
    Symbol *container = is_nested
                            ? &import_type(compiler, image_enclosing_type(image, token))->symbol
                            : &namespace_of(compiler, token)->symbol;
    type = symbol_new_type(compiler, container, kind_of(image, token, flags),
                           names_intern(compiler->names, (Text){name, length_without_arity(name)}));
    map_put(compiler->arena, &importer->symbols, token, type);

    Symbol *symbol = &type->symbol;
    symbol->token = token;
    symbol->access = import_type_access(flags);
    uint32_t modifiers = (flags & TYPE_FLAG_ABSTRACT ? SYMBOL_ABSTRACT : 0) |
                         (flags & TYPE_FLAG_SEALED ? SYMBOL_SEALED : 0);
    symbol->flags = SYMBOL_IMPORTED |
                    (modifiers == (SYMBOL_ABSTRACT | SYMBOL_SEALED) ? SYMBOL_STATIC : modifiers);
    type->declaration->has_nested_types = true;
    if (strchr(name, '`')) {
        TokenRange rows = image_generic_params(image, token);
        for (uint32_t i = type->arguments.count; i < token_range_count(rows); i++)
            symbol_add_type_parameter(compiler, type,
                                      import_type_parameter(compiler, symbol, rows.first + i, i));
    }
    if (symbol->access != ACCESS_PRIVATE) symbol_recognize(compiler, type);
    if (symbol->access != ACCESS_PRIVATE && !is_nested) symbol_publish(compiler, symbol);
    if (type->kind == TYPE_SYMBOL_STRUCT) import_struct_traits(compiler, type);
    if (type->kind == TYPE_SYMBOL_ENUM) type->element = import_field_types(compiler, type).items[0];
    return type;
}

TypeSymbol *import_signature_type(Compiler *compiler, const Symbol *context, const SigType *type) {
    type = sig_type_unmodified(type);
    switch (type->element) {
    case ELEMENT_CLASS:
    case ELEMENT_VALUETYPE: return import_type(compiler, type->token);
    case ELEMENT_VAR: return symbol_enclosing_type(context)->arguments.items[type->number];
    case ELEMENT_MVAR: return as_method(context)->type_parameters.items[type->number];
    case ELEMENT_BYREF: return import_signature_type(compiler, context, type->inner);
    case ELEMENT_SZARRAY:
    case ELEMENT_ARRAY:
        return symbol_array_of(compiler, import_signature_type(compiler, context, type->inner),
                               type->element == ELEMENT_ARRAY ? type->shape->rank : 1);
    case ELEMENT_GENERICINST: {
        TypeSymbol **arguments = ARENA_ARRAY(compiler->arena, TypeSymbol *, type->argument_count);
        for (uint32_t i = 0; i < type->argument_count; i++)
            arguments[i] = import_signature_type(compiler, context, type->arguments[i]);
        return symbol_construct(compiler, import_type(compiler, type->inner->token), arguments);
    }
    default: {
        KnownType known = known_type_of_element(type->element);
        return known ? symbol_known_type(compiler, known) : compiler->error_type;
    }
    }
}

static TypeSymbol *type_of_token(Compiler *compiler, const Symbol *context, Token token) {
    if (token_table(token) == TABLE_TYPE_DEF) return import_type(compiler, token);
    return import_signature_type(
        compiler, context,
        signature_of_type_spec(compiler->arena, compiler->importer->image, token));
}

void import_base(Compiler *compiler, TypeSymbol *type) {
    const Image *image = compiler->importer->image;
    Token base = image_cell(image, type->symbol.token, COLUMN_TYPE_DEF_EXTENDS);
    type->base_state = RESOLVED;
    if (base) type->base = type_of_token(compiler, &type->symbol, base);
}

void import_interfaces(Compiler *compiler, TypeSymbol *type) {
    const Image *image = compiler->importer->image;
    TOKEN_EACH (row, image_interface_impls(image, type->symbol.token)) {
        TypeSymbol *interface = type_of_token(
            compiler, &type->symbol, image_cell(image, row, COLUMN_INTERFACE_IMPL_INTERFACE));
        if (interface->is_open)
            interface = import_tuple_names(compiler, interface, import_marks(compiler, row));
        if (interface->symbol.access != ACCESS_PRIVATE)
            VECTOR_PUSH(compiler->arena, &type->interfaces, interface);
    }
}

void import_constraints(Compiler *compiler, TypeSymbol *parameter) {
    const Image *image = compiler->importer->image;
    TOKEN_EACH (row, image_constraints(image, parameter->symbol.token)) {
        TypeSymbol *type = type_of_token(compiler, parameter->symbol.container,
                                         image_cell(image, row, COLUMN_CONSTRAINT_TYPE));
        if (type->known != KNOWN_VALUE_TYPE)
            VECTOR_PUSH(compiler->arena, &parameter->interfaces, type);
    }
}

TypeSymbols import_field_types(Compiler *compiler, TypeSymbol *type) {
    const Image *image = compiler->importer->image;
    TypeSymbols types = {0};
    TOKEN_EACH (field, image_fields(image, type->symbol.token)) {
        if (image_flags(image, field) & FIELD_FLAG_STATIC) continue;
        const SigType *content = signature_of(compiler->arena, image, field)->result;
        VECTOR_PUSH(compiler->arena, &types,
                    sig_type_unmodified(content)->element == ELEMENT_BYREF
                        ? symbol_known_type(compiler, KNOWN_OBJECT)
                        : import_signature_type(compiler, &type->symbol, content));
        if (type->kind == TYPE_SYMBOL_ENUM) break;
    }
    return types;
}

const char *import_assembly_of(Compiler *compiler, TypeSymbol *type) {
    Token attribute = import_marks(compiler, type->symbol.token).defined_in;
    if (!attribute) return "System.Runtime";
    return text_copy(compiler->arena,
                     import_attribute_arguments(compiler, attribute).fixed.items[0].text);
}
