/* Writes attributes (ECMA-335 II.23.3) and constants. */
#include "compiler/bind/constant.h"
#include "compiler/emit/emitter.h"
#include "vm/image/attribute.h"

/* ---- Values ---- */

static void write_text(Buffer *blob, Text text) {
    buffer_blob(blob, (Bytes){(const uint8_t *)text.chars, text.length});
}

static void write_number(Buffer *blob, const Constant *constant) {
    buffer_integer(blob, constant_bits(constant),
                   element_info[element_of_known_type(constant->kind)].size);
}

static void append_type_name(Emitter *emitter, Buffer *name, TypeSymbol *type);

static void append_definition_name(Emitter *emitter, Buffer *name, const TypeSymbol *type) {
    const NamespaceSymbol *space = as_namespace(type->symbol.container);
    if (!space) append_definition_name(emitter, name, as_type(type->symbol.container));
    else buffer_string(name, space->full_name);
    if (!space || *space->full_name) buffer_byte(name, space ? '.' : '+');
    Text own = emit_type_name(emitter, type);
    for (size_t i = 0; i < own.length; i++) {
        if (strchr(",+&*[]\\", own.chars[i])) buffer_byte(name, '\\');
        buffer_byte(name, own.chars[i]);
    }
}

/* Returns the named type at its heart, whose assembly is the whole type's. */
static TypeSymbol *append_unqualified_name(Emitter *emitter, Buffer *name, TypeSymbol *type) {
    if (type->kind == TYPE_SYMBOL_ARRAY) {
        TypeSymbol *named = append_unqualified_name(emitter, name, type->element);
        buffer_byte(name, '[');
        buffer_repeat(name, ',', type->rank - 1U);
        buffer_byte(name, ']');
        return named;
    }
    append_definition_name(emitter, name, type);
    if (type->is_open || !type->arguments.count) return type;
    for (uint32_t i = 0; i < type->arguments.count; i++) {
        buffer_string(name, i ? ",[" : "[[");
        append_type_name(emitter, name, type->arguments.items[i]);
        buffer_byte(name, ']');
    }
    buffer_byte(name, ']');
    return type;
}

static void append_type_name(Emitter *emitter, Buffer *name, TypeSymbol *type) {
    TypeSymbol *named = symbol_type_definition(append_unqualified_name(emitter, name, type));
    while (as_type(named->symbol.container)) named = as_type(named->symbol.container);
    if (SYMBOL_IS(named, SYMBOL_IMPORTED))
        buffer_format(name, ", %s", import_assembly_of(emitter->compiler, named));
}

static void write_type_name(Emitter *emitter, TypeSymbol *type) {
    Buffer name = {0};
    append_type_name(emitter, &name, type);
    write_text(&emitter->blob, buffer_as_text(&name));
    buffer_free(&name);
}

static void write_type_code(Emitter *emitter, TypeSymbol *type) {
    Buffer *blob = &emitter->blob;
    if (type->kind == TYPE_SYMBOL_ARRAY) {
        buffer_byte(blob, ELEMENT_SZARRAY);
        write_type_code(emitter, type->element);
    } else if (type->kind == TYPE_SYMBOL_ENUM) {
        buffer_byte(blob, ATTRIBUTE_CODE_ENUM);
        write_type_name(emitter, type);
    } else {
        buffer_byte(blob, type->known == KNOWN_OBJECT ? ATTRIBUTE_CODE_BOXED
                          : type->known == KNOWN_TYPE ? ATTRIBUTE_CODE_TYPE
                                                      : (int)element_of_known_type(type->known));
    }
}

static void write_string(Emitter *emitter, Utf16 string) {
    Buffer text = {0};
    buffer_utf16(&text, string);
    write_text(&emitter->blob, buffer_as_text(&text));
    buffer_free(&text);
}

static void write_argument(Emitter *emitter, TypeSymbol *declared,
                           const AttributeArgument *argument) {
    Buffer *blob = &emitter->blob;
    const Constant *constant = argument->constant;
    bool is_null = constant && constant->kind == KNOWN_OBJECT;
    if (declared->known == KNOWN_OBJECT) {
        declared = is_null                ? symbol_known_type(emitter->compiler, KNOWN_STRING)
                   : argument->type_value ? symbol_known_type(emitter->compiler, KNOWN_TYPE)
                                          : argument->type;
        write_type_code(emitter, declared);
    }
    if (declared->kind == TYPE_SYMBOL_ARRAY) {
        buffer_integer(blob, is_null ? UINT32_MAX : argument->element_count, 4);
        for (uint32_t i = 0; i < argument->element_count; i++)
            write_argument(emitter, declared->element, &argument->elements[i]);
    } else if (!constant) write_type_name(emitter, argument->type_value);
    else if (is_null) buffer_byte(blob, ATTRIBUTE_NULL_STRING);
    else if (constant->kind == KNOWN_STRING) write_string(emitter, constant->string);
    else write_number(blob, constant);
}

/* ---- Rows ---- */

static Buffer *start_blob(Emitter *emitter) {
    emitter->blob.length = 0;
    buffer_integer(&emitter->blob, ATTRIBUTE_PROLOG, 2);
    return &emitter->blob;
}

static void add_row(Emitter *emitter, Token owner, Token constructor) {
    BUILDER_ADD(emitter->builder, TABLE_ATTRIBUTE, owner, constructor,
                builder_blob(emitter->builder, buffer_as_bytes(&emitter->blob)));
}

/* One of the compiler's own, whose fixed arguments are in the blob. `name` is a string literal. */
static void add_own(Emitter *emitter, Token owner, const char *space, const char *name,
                    const char *signature) {
    Compiler *compiler = emitter->compiler;
    Token constructor = (Token)map_get_number(&emitter->markers, map_key(name));
    if (!constructor) {
        TypeSymbol *type = symbol_find_type(compiler, space, name, 0);
        MethodSymbol *method = type ? symbol_find_method(compiler, type, signature) : NULL;
        if (!method) {
            REPORT(compiler, compiler->location, "HOIST1100",
                   "This needs '%s.%s%s', which hoist's library lacks", space, name, signature);
            return;
        }
        constructor = emit_method_token(emitter, method);
        map_put_number(compiler->arena, &emitter->markers, map_key(name), constructor);
    }
    buffer_integer(&emitter->blob, 0, 2);
    add_row(emitter, owner, constructor);
}

static void add_bare(Emitter *emitter, Token owner, const char *space, const char *name) {
    start_blob(emitter);
    add_own(emitter, owner, space, name, ".ctor/0");
}

void emit_marker(Emitter *emitter, Token owner, const char *name) {
    add_bare(emitter, owner, COMPILER_SERVICES, name);
}

static void add_numbered(Emitter *emitter, Token owner, const char *name, uint32_t number) {
    buffer_integer(start_blob(emitter), number, 4);
    add_own(emitter, owner, COMPILER_SERVICES, name, ".ctor(int)");
}

static void add_decimal(Emitter *emitter, Token owner, DecimalValue value) {
    Buffer *blob = start_blob(emitter);
    buffer_byte(blob, value.scale);
    buffer_byte(blob, value.is_negative ? 0x80 : 0);
    buffer_integer(blob, value.high, 4);
    buffer_integer(blob, value.middle, 4);
    buffer_integer(blob, value.low, 4);
    add_own(emitter, owner, COMPILER_SERVICES, "DecimalConstantAttribute",
            ".ctor(byte,byte,uint,uint,uint)");
}

void emit_constant_row(Emitter *emitter, Token owner, const Constant *constant) {
    if (constant->kind == KNOWN_DECIMAL) {
        add_decimal(emitter, owner, constant->decimal);
        return;
    }
    Constant stored = *constant;
    if (stored.kind == KNOWN_INTPTR) stored.kind = KNOWN_INT32;
    if (stored.kind == KNOWN_UINTPTR) stored.kind = KNOWN_UINT32;
    Buffer *blob = &emitter->blob;
    blob->length = 0;
    if (stored.kind == KNOWN_OBJECT) buffer_integer(blob, 0, 4);
    else if (stored.kind != KNOWN_STRING) write_number(blob, &stored);
    for (size_t i = 0; stored.kind == KNOWN_STRING && i < stored.string.length; i++)
        buffer_integer(blob, stored.string.units[i], 2);
    builder_constant(emitter->builder, owner,
                     stored.kind == KNOWN_OBJECT ? ELEMENT_CLASS
                                                 : element_of_known_type(stored.kind),
                     buffer_as_bytes(blob));
}

/* ---- Attributes that were written ---- */

static uint32_t number_at(const Attribute *attribute, uint32_t position) {
    return (uint32_t)attribute->arguments.items[position].constant->integer;
}

static uint32_t number_named(const Attribute *attribute, const char *name) {
    for (uint32_t i = 0; i < attribute->arguments.count; i++) {
        const Symbol *member = attribute->arguments.items[i].member;
        if (member && string_equal(member->name, name)) return number_at(attribute, i);
    }
    return 0;
}

static void apply_layout(ImageBuilder *builder, Token type, const Attribute *attribute) {
    uint32_t kind = number_at(attribute, 0);
    uint32_t flags =
        builder_get(builder, type, COLUMN_TYPE_DEF_FLAGS) & ~(uint32_t)TYPE_LAYOUT_MASK;
    flags |= kind == LAYOUT_SEQUENTIAL ? TYPE_FLAG_SEQUENTIAL
             : kind == LAYOUT_EXPLICIT ? TYPE_FLAG_EXPLICIT
                                       : 0;
    builder_set(builder, type, COLUMN_TYPE_DEF_FLAGS, flags);
    uint32_t packing = number_named(attribute, "Pack"), size = number_named(attribute, "Size");
    if (packing || size) BUILDER_ADD(builder, TABLE_CLASS_LAYOUT, packing & 0xFF, size, type);
}

/* Some of the library's attributes are ways to set flags, and leave no row (II.21.2.1). */
static bool apply_pseudo_attribute(Emitter *emitter, Token owner, const Attribute *attribute) {
    ImageBuilder *builder = emitter->builder;
    Name name = attribute->type->symbol.name;
    TableId table = token_table(owner);
    if (emitter->compiler->importer && !SYMBOL_IS(attribute->type, SYMBOL_IMPORTED)) return false;
    if (table == TABLE_TYPE_DEF && string_equal(name, "SerializableAttribute"))
        builder_add_flags(builder, owner, COLUMN_TYPE_DEF_FLAGS, TYPE_FLAG_SERIALIZABLE);
    else if (table == TABLE_TYPE_DEF && string_equal(name, "StructLayoutAttribute"))
        apply_layout(builder, owner, attribute);
    else if (table == TABLE_FIELD && string_equal(name, "NonSerializedAttribute"))
        builder_add_flags(builder, owner, COLUMN_FIELD_FLAGS, FIELD_FLAG_NOT_SERIALIZED);
    else if (table == TABLE_FIELD && string_equal(name, "FieldOffsetAttribute"))
        BUILDER_ADD(builder, TABLE_FIELD_LAYOUT, number_at(attribute, 0), owner);
    else if (table == TABLE_METHOD && string_equal(name, "MethodImplAttribute"))
        builder_add_flags(
            builder, owner, COLUMN_METHOD_IMPL_FLAGS,
            attribute->constructor->parameters.count ? number_at(attribute, 0) & 0xFFFC : 0);
    else
        return string_equal(name, "IndexerNameAttribute") ||
               string_equal(name, "OptionalAttribute") ||
               string_equal(name, "DefaultParameterValueAttribute");
    return true;
}

static void add_written(Emitter *emitter, Token owner, const Attribute *attribute) {
    if (apply_pseudo_attribute(emitter, owner, attribute)) return;
    Token constructor = emit_method_token(emitter, attribute->constructor);
    ParameterSymbols parameters = attribute->constructor->parameters;
    Buffer *blob = start_blob(emitter);
    for (uint32_t i = 0; i < parameters.count; i++)
        write_argument(emitter, parameters.items[i]->symbol.type, &attribute->arguments.items[i]);
    buffer_integer(blob, attribute->arguments.count - parameters.count, 2);
    for (uint32_t i = parameters.count; i < attribute->arguments.count; i++) {
        const Symbol *member = attribute->arguments.items[i].member;
        buffer_byte(blob, as_field(member) ? ATTRIBUTE_CODE_FIELD : ATTRIBUTE_CODE_PROPERTY);
        write_type_code(emitter, member->type);
        write_text(blob, name_text(member->name));
        write_argument(emitter, member->type, &attribute->arguments.items[i]);
    }
    add_row(emitter, owner, constructor);
}

static void add_all_written(Emitter *emitter, Token owner, Symbol *symbol, bool is_on_return) {
    for (Attribute *attribute = symbol_attributes(emitter->compiler, symbol); attribute;
         attribute = attribute->next)
        if (attribute->is_on_return == is_on_return) add_written(emitter, owner, attribute);
}

/* ---- Attributes that stand for keywords ---- */

/* Writes the names of every tuple in the type, outer ones first, and returns how many. */
static uint32_t write_tuple_names(Compiler *compiler, Buffer *blob, const TypeSymbol *type) {
    if (type->kind == TYPE_SYMBOL_ARRAY) return write_tuple_names(compiler, blob, type->element);
    uint32_t count =
        type->known == KNOWN_VALUE_TUPLE_1 ? 1 : symbol_tuple_elements(compiler, type).count;
    for (uint32_t i = 0; i < count; i++) {
        if (type->element_names && type->element_names[i])
            write_text(blob, name_text(type->element_names[i]));
        else buffer_byte(blob, ATTRIBUTE_NULL_STRING);
    }
    for (uint32_t i = 0; i < type->arguments.count; i++)
        count += write_tuple_names(compiler, blob, type->arguments.items[i]);
    return count;
}

void emit_tuple_names(Emitter *emitter, Token owner, const TypeSymbol *type) {
    if (type->plain == type) return;
    Buffer names = {0};
    buffer_integer(start_blob(emitter), write_tuple_names(emitter->compiler, &names, type), 4);
    buffer_text(&emitter->blob, buffer_as_text(&names));
    buffer_free(&names);
    add_own(emitter, owner, COMPILER_SERVICES, "TupleElementNamesAttribute", ".ctor/1");
}

static void add_parameter_markers(Emitter *emitter, Token owner, const Symbol *parameter) {
    bool is_params = SYMBOL_IS(parameter, SYMBOL_PARAMS);
    if (is_params && parameter->type->kind == TYPE_SYMBOL_ARRAY)
        add_bare(emitter, owner, "System", "ParamArrayAttribute");
    else if (is_params) emit_marker(emitter, owner, "ParamCollectionAttribute");
    if (parameter->ref_kind == REF_IN) emit_marker(emitter, owner, "IsReadOnlyAttribute");
    if (parameter->ref_kind == REF_READONLY)
        emit_marker(emitter, owner, "RequiresLocationAttribute");
    if ((SYMBOL_IS(parameter, SYMBOL_SCOPED) && parameter->ref_kind != REF_OUT) ||
        (is_params && SYMBOL_IS(parameter->type, SYMBOL_REF_STRUCT)))
        emit_marker(emitter, owner, "ScopedRefAttribute");
}

static void add_type_markers(Emitter *emitter, Token owner, TypeSymbol *type) {
    if (type->generic_flags & GENERIC_UNMANAGED)
        emit_marker(emitter, owner, "IsUnmanagedAttribute");
    if (!type->declaration) return;
    if (SYMBOL_IS(type, SYMBOL_REF_STRUCT)) emit_marker(emitter, owner, "IsByRefLikeAttribute");
    if (type->declaration->inline_array_length && SYMBOL_IS(type, SYMBOL_IMPLICIT))
        add_numbered(emitter, owner, "InlineArrayAttribute",
                     type->declaration->inline_array_length);
    Symbol *indexer =
        symbol_members_named(emitter->compiler, &type->symbol, emitter->compiler->indexer_name);
    if (!indexer) return;
    write_text(start_blob(emitter), emit_property_name(emitter, as_property(indexer)));
    add_own(emitter, owner, "System.Reflection", "DefaultMemberAttribute", ".ctor/1");
}

static void add_state_machine(Emitter *emitter, Token owner, const MethodSymbol *method) {
    const char *name = !SYMBOL_IS(method, SYMBOL_ASYNC)     ? "IteratorStateMachineAttribute"
                       : SYMBOL_IS(method, SYMBOL_ITERATOR) ? "AsyncIteratorStateMachineAttribute"
                                                            : "AsyncStateMachineAttribute";
    start_blob(emitter);
    write_type_name(emitter, symbol_type_definition(method->state_machine));
    add_own(emitter, owner, COMPILER_SERVICES, name, ".ctor/1");
}

void emit_attributes(Emitter *emitter, Token owner, Symbol *symbol) {
    SymbolKind kind = symbol->kind;
    bool is_variable = kind == SYMBOL_FIELD || kind == SYMBOL_PROPERTY;
    if (kind == SYMBOL_TYPE) add_type_markers(emitter, owner, as_type(symbol));
    else if (kind == SYMBOL_PARAMETER) add_parameter_markers(emitter, owner, symbol);
    else if (kind == SYMBOL_METHOD && as_method(symbol)->state_machine)
        add_state_machine(emitter, owner, as_method(symbol));
    if (kind != SYMBOL_TYPE && kind != SYMBOL_METHOD)
        emit_tuple_names(emitter, owner, symbol->type);
    if (is_variable
            ? symbol->ref_kind == REF_READONLY
            : SYMBOL_IS(symbol, SYMBOL_READONLY) && (kind == SYMBOL_TYPE || kind == SYMBOL_METHOD))
        emit_marker(emitter, owner, "IsReadOnlyAttribute");
    if (SYMBOL_IS(symbol, SYMBOL_GENERATED))
        emit_marker(emitter, owner, "CompilerGeneratedAttribute");
    if (SYMBOL_IS(symbol, SYMBOL_EXTENSION)) emit_marker(emitter, owner, "ExtensionAttribute");
    if (SYMBOL_IS(symbol, SYMBOL_REQUIRED)) emit_marker(emitter, owner, "RequiredMemberAttribute");
    add_all_written(emitter, owner, symbol, false);
}

bool emit_result_has_attributes(Emitter *emitter, MethodSymbol *method) {
    Symbol *symbol = &method->symbol;
    for (Attribute *attribute = symbol_attributes(emitter->compiler, symbol); attribute;
         attribute = attribute->next)
        if (attribute->is_on_return) return true;
    return symbol->ref_kind == REF_READONLY || symbol->type->plain != symbol->type;
}

void emit_result_attributes(Emitter *emitter, Token owner, MethodSymbol *method) {
    if (method->symbol.ref_kind == REF_READONLY) emit_marker(emitter, owner, "IsReadOnlyAttribute");
    emit_tuple_names(emitter, owner, method->symbol.type);
    add_all_written(emitter, owner, &method->symbol, true);
}

void emit_module_attributes(Emitter *emitter) {
    enum { SCOPED_REFS_VERSION = 11 };
    add_numbered(emitter, MODULE_TOKEN, "RefSafetyRulesAttribute", SCOPED_REFS_VERSION);
    for (Attribute *each = emitter->compiler->module_attributes; each; each = each->next)
        add_written(emitter, MODULE_TOKEN, each);
    for (Attribute *each = emitter->compiler->assembly_attributes; each; each = each->next)
        add_written(emitter, ASSEMBLY_TOKEN, each);
}
