/* Adds the rows of the listing's classes and members. */
#include "asm/link/linker.h"

/* ---- Declaring ---- */

static uint32_t class_flags(const Linker *linker, const LinkedClass *class) {
    uint32_t flags = class->merged.flags, visibility = flags & TYPE_VISIBILITY_MASK;
    if (class->merged.permissions.count) flags |= TYPE_FLAG_HAS_SECURITY;
    if (class->enclosing == &linker->root || visibility > TYPE_FLAG_PUBLIC) return flags;
    return (flags & ~TYPE_VISIBILITY_MASK) |
           (visibility == TYPE_FLAG_PUBLIC ? TYPE_FLAG_NESTED_PUBLIC : TYPE_FLAG_NESTED_PRIVATE);
}

static void declare_classes(Linker *linker, const LinkedClass *enclosing) {
    for (uint32_t i = 0; i < enclosing->nested.count; i++) {
        LinkedClass *class = enclosing->nested.items[i];
        Text space = enclosing->token ? TEXT("") : linker_namespace(class->name);
        class->token =
            class == linker->global_class
                ? GLOBAL_TYPE_TOKEN
                : builder_type(linker->builder, enclosing->token, class_flags(linker, class), space,
                               space.length ? linker_simple_name(class->name) : class->name, 0);
        VECTOR_PUSH(linker->arena, &linker->classes, class);
        declare_classes(linker, class);
    }
}

static void enter(Linker *linker, LinkedClass *class, const IlMember *member) {
    arena_reset(&linker->scratch);
    linker->class = class;
    linker->method = member && member->table == TABLE_METHOD ? member : NULL;
}

static IlMember **slot_of(Linker *linker, const IlMember *member) {
    return linker_member_slot(linker, linker->class, member->table, member->name,
                              member->signature_cell);
}

/* A fragment takes the place of its outline, and may repeat the fields and properties there. */
static void claim_slot(Linker *linker, IlMember *member) {
    if (member->table != TABLE_EVENT) {
        Signature signature = linker_signature(linker, &member->signature);
        member->signature_cell = builder_signature(linker->builder, &signature);
    }
    IlMember **slot = slot_of(linker, member), *earlier = *slot;
    if (!earlier || linker_is_outline(earlier)) {
        *slot = member;
        if (earlier && linker->listing->entry_point == earlier)
            linker->listing->entry_point = member;
        return;
    }
    bool has_code = member->table == TABLE_METHOD && member->method->body.statements.count;
    if (linker->listing->entry_point == member) linker->listing->entry_point = earlier;
    if (has_code || (member->written_in && member->written_in == earlier->written_in))
        diagnostics_error(linker->listing->diagnostics, member->location, LISTING_DUPLICATE,
                          "'%.*s' is already defined on line %u", TEXT_ARGS(member->name),
                          location_line(earlier->location));
}

static Token add_member(Linker *linker, const IlMember *member) {
    ImageBuilder *builder = linker->builder;
    Token type = linker->class->token;
    uint32_t flags = member->flags, cell = member->signature_cell;
    switch (member->table) {
    case TABLE_FIELD: return builder_field(builder, type, flags, member->name, cell);
    case TABLE_PROPERTY: return builder_property(builder, type, flags, member->name, cell);
    case TABLE_EVENT: return builder_event(builder, type, flags, member->name, 0);
    default:
        if (member->method->permissions.count) flags |= METHOD_FLAG_HAS_SECURITY;
        return builder_method(builder, type, flags, member->method->implementation_flags,
                              member->name, cell);
    }
}

static void declare_members(Linker *linker, LinkedClass *class) {
    IlMembers *members = &class->merged.members;
    for (uint32_t i = 0; i < members->count; i++) {
        enter(linker, class, members->items[i]);
        claim_slot(linker, members->items[i]);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        IlMember *member = members->items[i];
        if (*slot_of(linker, member) != member) continue;
        member->token = add_member(linker, member);
        members->items[kept++] = member;
    }
    members->count = kept;
}

/* A class that is only implied is a struct if the listing says so anywhere. */
static void supply_bases(Linker *linker) {
    Listing *listing = linker->listing;
    for (uint32_t i = 0; i < listing->type_names.count; i++) {
        const IlTypeName *name = listing->type_names.items[i];
        LinkedClass *class = name->is_called_value_type ? linker_find_class(linker, name) : NULL;
        if (!class || class->is_declared) continue;
        class->merged.base =
            listing_named_type(listing, TEXT("System.ValueType"), class->merged.location);
        builder_add_flags(linker->builder, class->token, COLUMN_TYPE_DEF_FLAGS, TYPE_FLAG_SEALED);
    }
    for (uint32_t i = 0; i < linker->classes.count; i++) {
        LinkedClass *class = linker->classes.items[i];
        if (!class->merged.base && class != linker->global_class &&
            !(class->merged.flags & TYPE_FLAG_INTERFACE) && !text_is(class->name, "System.Object"))
            class->merged.base =
                listing_named_type(listing, TEXT("System.Object"), class->merged.location);
    }
}

void linker_declare(Linker *linker) {
    declare_classes(linker, &linker->root);
    supply_bases(linker);
    for (uint32_t i = 0; i < linker->classes.count; i++)
        declare_members(linker, linker->classes.items[i]);
}

/* ---- What definitions share ---- */

void linker_emit_attributes(Linker *linker, Token owner, IlAttributes attributes) {
    for (uint32_t i = 0; i < attributes.count; i++) {
        const IlAttribute *attribute = &attributes.items[i];
        Token parent = attribute->owner ? linker_type_token(linker, attribute->owner) : owner;
        IlReference constructor = *attribute->constructor;
        constructor.arguments.count = 0;
        Token method = linker_member_token(linker, &constructor);
        BUILDER_ADD(linker->builder, TABLE_ATTRIBUTE, parent, method,
                    builder_blob(linker->builder, attribute->value));
    }
}

void linker_emit_permissions(Linker *linker, Token owner, IlPermissions permissions) {
    for (uint32_t i = 0; i < permissions.count; i++)
        BUILDER_ADD(linker->builder, TABLE_SECURITY, permissions.items[i].action, owner,
                    builder_blob(linker->builder, permissions.items[i].value));
}

static void emit_bounds(Linker *linker, TableId table, Token owner, IlBounds bounds) {
    for (uint32_t i = 0; i < bounds.count; i++) {
        Token type = linker_type_token(linker, bounds.items[i]->type);
        linker_emit_attributes(linker, BUILDER_ADD(linker->builder, table, owner, type),
                               bounds.items[i]->attributes);
    }
}

static void emit_generics(Linker *linker, Token owner, IlGenericParameters generics) {
    for (uint32_t i = 0; i < generics.count; i++) {
        const IlGenericParameter *parameter = &generics.items[i];
        Text name = parameter->name.length ? parameter->name
                                           : text_of(text_format(&linker->scratch, "T%u", i));
        Token row = builder_generic_param(linker->builder, owner, i, parameter->flags, name);
        emit_bounds(linker, TABLE_CONSTRAINT, row, parameter->constraints);
        linker_emit_attributes(linker, row, parameter->attributes);
    }
}

static void emit_constant(Linker *linker, Token owner, IlConstant constant) {
    if (constant.element)
        builder_constant(linker->builder, owner, constant.element, constant.value);
}

static void emit_marshalling(Linker *linker, Token owner, Bytes native_type) {
    ImageBuilder *builder = linker->builder;
    if (!native_type.length) return;
    BUILDER_ADD(builder, TABLE_FIELD_MARSHAL, owner, builder_blob(builder, native_type));
    if (token_table(owner) == TABLE_FIELD)
        builder_add_flags(builder, owner, COLUMN_FIELD_FLAGS, FIELD_FLAG_HAS_MARSHAL);
    else builder_add_flags(builder, owner, COLUMN_PARAM_FLAGS, PARAM_FLAG_HAS_MARSHAL);
}

static void emit_overrides(Linker *linker, IlOverrides overrides) {
    for (uint32_t i = 0; i < overrides.count; i++) {
        const IlOverride *override = &overrides.items[i];
        const IlSignature *signature =
            override->body ? &override->body->signature : &linker->method->signature;
        Token body = override->body ? linker_overridden_token(linker, override->body, signature)
                                    : linker->method->token;
        Token declaration = linker_overridden_token(linker, override->declaration, signature);
        BUILDER_ADD(linker->builder, TABLE_METHOD_IMPL, linker->class->token, body, declaration);
    }
}

/* ---- Defining ---- */

static size_t stated_size(Linker *linker, const IlType *type) {
    if (type->element != ELEMENT_CLASS) return element_info[type->element].size;
    const IlTypeName *name = linker_resolve(linker, type);
    return name->definition ? name->definition->merged.size : element_info[name->element].size;
}

/* A field may reach past its label's data into what follows. */
static void emit_field_data(Linker *linker, const IlMember *member) {
    Listing *listing = linker->listing;
    Text label = member->field->data_label;
    const IlData *data = text_map_get(&listing->data_labels, label);
    if (!data) {
        listing_add_gap(listing, member->location, "the data %.*s", TEXT_ARGS(label));
        return;
    }
    size_t size = stated_size(linker, member->signature.result);
    if (size < data->end - data->start) size = data->end - data->start;
    if (size > listing->data.length - data->start)
        listing_add_gap(listing, member->location, "the rest of the %zu bytes at %.*s", size,
                        TEXT_ARGS(label));
    else
        builder_field_data(
            linker->builder, member->token,
            (Bytes){(const uint8_t *)buffer_as_text(&listing->data).chars + data->start, size});
}

static void define_field(Linker *linker, const IlMember *member) {
    const IlField *field = member->field;
    if (field->has_offset)
        BUILDER_ADD(linker->builder, TABLE_FIELD_LAYOUT, field->offset, member->token);
    emit_marshalling(linker, member->token, field->marshalling);
    if (field->data_label.length) emit_field_data(linker, member);
    else if (field->data.length) builder_field_data(linker->builder, member->token, field->data);
}

static void define_method(Linker *linker, const IlMember *member) {
    ImageBuilder *builder = linker->builder;
    const IlMethod *method = member->method;
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        const IlParameter *parameter = &method->parameters.items[i];
        if (!parameter->name.length && !parameter->flags && !parameter->marshalling.length &&
            !parameter->constant.element && !parameter->attributes.count)
            continue;
        Token row = builder_param(builder, member->token, parameter->flags, i, parameter->name);
        emit_marshalling(linker, row, parameter->marshalling);
        emit_constant(linker, row, parameter->constant);
        linker_emit_attributes(linker, row, parameter->attributes);
    }
    if (method->import_module.length) {
        Token module = linker_module_ref(linker, method->import_module);
        Text name = method->import_name.length ? method->import_name : member->name;
        BUILDER_ADD(builder, TABLE_IMPL_MAP, method->import_flags, member->token,
                    builder_string(builder, name), module);
    }
    emit_generics(linker, member->token, method->generics);
    linker_emit_permissions(linker, member->token, method->permissions);
    emit_overrides(linker, method->overrides);
    linker_emit_body(linker, member);
}

static void define_accessors(Linker *linker, const IlMember *member) {
    if (member->table == TABLE_EVENT && member->signature.result)
        builder_set(linker->builder, member->token, COLUMN_EVENT_TYPE,
                    linker_type_token(linker, member->signature.result));
    for (uint32_t i = 0; i < member->accessors.count; i++) {
        IlAccessor accessor = member->accessors.items[i];
        Token method = linker_accessor_token(linker, accessor.method);
        if (method)
            BUILDER_ADD(linker->builder, TABLE_SEMANTICS, accessor.kind, method, member->token);
    }
}

static void define_class(Linker *linker, LinkedClass *class) {
    const IlClass *merged = &class->merged;
    for (uint32_t i = 0; i < merged->members.count; i++) {
        const IlMember *member = merged->members.items[i];
        enter(linker, class, member);
        emit_constant(linker, member->token, member->constant);
        linker_emit_attributes(linker, member->token, member->attributes);
        if (member->table == TABLE_FIELD) define_field(linker, member);
        else if (member->table == TABLE_METHOD) define_method(linker, member);
        else define_accessors(linker, member);
    }
    enter(linker, class, NULL);
    if (merged->base)
        builder_set(linker->builder, class->token, COLUMN_TYPE_DEF_EXTENDS,
                    linker_type_token(linker, merged->base));
    if (merged->has_layout)
        BUILDER_ADD(linker->builder, TABLE_CLASS_LAYOUT, merged->packing, merged->size,
                    class->token);
    emit_bounds(linker, TABLE_INTERFACE_IMPL, class->token, merged->interfaces);
    emit_generics(linker, class->token, merged->generics);
    emit_overrides(linker, merged->overrides);
    linker_emit_attributes(linker, class->token, merged->attributes);
    linker_emit_permissions(linker, class->token, merged->permissions);
}

void linker_define(Linker *linker) {
    for (uint32_t i = 0; i < linker->classes.count; i++)
        define_class(linker, linker->classes.items[i]);
    enter(linker, NULL, NULL);
}
