/* Looks up the types that a listing names, and makes their tokens and signatures. */
#include "asm/link/linker.h"
#include "vm/image/attribute.h"

Token linker_assembly_ref(Linker *linker, Text name) {
    const IlManifestItem *declared = text_map_get(&linker->assembly_refs, name);
    return builder_assembly_ref(linker->builder, declared ? declared->name : name);
}

Token linker_module_ref(Linker *linker, Text name) {
    return BUILDER_INTERN(linker->builder, TABLE_MODULE_REF, builder_string(linker->builder, name));
}

/* ---- Names ---- */

static Text assembly_of_library_type(Linker *linker, Token type) {
    Token attribute = attribute_find(linker->library, type, "Hoist.DefinedInAttribute");
    AttributeArguments arguments = {0};
    if (attribute && attribute_decode(linker->arena, linker->library, attribute, &arguments))
        return arguments.fixed.items[0].text;
    /* A listing for the old framework has its `object` and `string` in mscorlib. */
    bool is_old = element_of_system_type(text_of(image_name(linker->library, type))) &&
                  text_map_get(&linker->assembly_refs, TEXT("mscorlib"));
    return is_old ? TEXT("mscorlib") : TEXT("System.Runtime");
}

static Token find_library_type(const Linker *linker, const IlTypeName *name) {
    const Image *library = linker->library;
    if (name->enclosing)
        return name->enclosing->library_type
                   ? image_find_nested(library, name->enclosing->library_type, name->text)
                   : 0;
    Token type =
        image_find_type(library, linker_namespace(name->text), linker_simple_name(name->text));
    return (image_flags(library, type) & TYPE_VISIBILITY_MASK) == TYPE_FLAG_PUBLIC ? type : 0;
}

static bool is_base_of_values(Text name) {
    return text_is(name, "System.ValueType") || text_is(name, "System.Enum");
}

/* A definition decides; only for a type from elsewhere is the listing believed. */
static bool is_value_type(const Linker *linker, const IlTypeName *name) {
    if (!name->enclosing && is_base_of_values(name->text)) return false;
    if (name->definition) {
        const IlTypeName *base = linker_name_of(name->definition->merged.base);
        if (base) return is_base_of_values(base->text);
        return !name->definition->is_declared && name->is_called_value_type;
    }
    if (!name->library_type) return name->is_called_value_type;
    Token base = image_cell(linker->library, name->library_type, COLUMN_TYPE_DEF_EXTENDS);
    return image_type_is(linker->library, base, "System.ValueType") ||
           image_type_is(linker->library, base, "System.Enum");
}

/* II.23.2.16: a signature has the short form of a primitive type, however it was written. */
static ElementType element_of(const Linker *linker, const IlTypeName *name) {
    bool is_system = name->library_type && text_is(linker_namespace(name->text), "System");
    ElementType primitive = is_system ? element_of_system_type(linker_simple_name(name->text)) : 0;
    return primitive ? primitive : is_value_type(linker, name) ? ELEMENT_VALUETYPE : ELEMENT_CLASS;
}

static void report_missing_class(Linker *linker, const IlTypeName *name, Location location) {
    const LinkedClass *around = name->enclosing ? name->enclosing->definition : &linker->root;
    bool wants_hint = around && linker->listing->gaps.count < MOST_HINTS;
    Suggestion suggestion = {.wanted = name->text};
    for (uint32_t i = 0; wants_hint && i < around->nested.count; i++)
        suggestion_consider(&suggestion, text_copy(linker->arena, around->nested.items[i]->name));
    const char *hint = listing_hint(linker->listing, suggestion);
    if (text_starts_with(name->text, "System."))
        hint = "; name its assembly in brackets, as in [System.Runtime]";
    listing_add_gap(linker->listing, location, "the class %s%s",
                    listing_describe_type_name(linker->listing, name), hint);
}

static Token scope_of(Linker *linker, const IlTypeName *name) {
    if (name->enclosing) return name->enclosing->definition ? MODULE_TOKEN : name->enclosing->token;
    if (name->scope_is_module) return linker_module_ref(linker, name->scope);
    if (name->scope.length) return linker_assembly_ref(linker, name->scope);
    if (!name->library_type) return MODULE_TOKEN;
    return linker_assembly_ref(linker, assembly_of_library_type(linker, name->library_type));
}

static bool is_foreign(const IlTypeName *name) {
    return name->scope.length || name->library_type ||
           (name->enclosing && is_foreign(name->enclosing));
}

static void resolve_name(Linker *linker, IlTypeName *name, Location location, bool is_reported) {
    if (name->token) return;
    name->definition = linker_find_class(linker, name);
    if (name->definition) {
        name->token = name->definition->token;
    } else {
        if (name->enclosing) resolve_name(linker, name->enclosing, location, false);
        name->library_type = find_library_type(linker, name);
        Text space = name->enclosing ? TEXT("") : linker_namespace(name->text);
        name->token = builder_type_ref(linker->builder, scope_of(linker, name), space,
                                       space.length ? linker_simple_name(name->text) : name->text);
        if (is_reported && !is_foreign(name)) report_missing_class(linker, name, location);
    }
    name->element = element_of(linker, name);
}

static IlTypeName *name_of_primitive(Linker *linker, ElementType element) {
    if (!linker->primitive_names[element]) {
        const char *text =
            text_format(linker->arena, "System.%s", element_info[element].system_name);
        linker->primitive_names[element] =
            listing_type_name(linker->listing, (IlTypeName){.text = text_of(text)});
    }
    return linker->primitive_names[element];
}

const IlTypeName *linker_resolve(Linker *linker, const IlType *type) {
    IlTypeName *name = element_info[type->element].system_name[0]
                           ? name_of_primitive(linker, type->element)
                           : linker_name_of(type);
    if (name) resolve_name(linker, name, type->location, true);
    return name;
}

/* ---- Signatures ---- */

static bool find_parameter(IlGenericParameters generics, Text name, uint32_t *number) {
    for (*number = 0; *number < generics.count; ++*number)
        if (text_equal(generics.items[*number].name, name)) return true;
    return false;
}

static uint32_t number_of_parameter(Linker *linker, const IlType *type) {
    Text name = type->parameter_name;
    if (!name.length) return type->number;
    bool is_methods = type->element == ELEMENT_MVAR;
    IlGenericParameters generics = {0};
    if (is_methods && linker->method) generics = linker->method->method->generics;
    if (!is_methods && linker->class) generics = linker->class->merged.generics;
    const LinkedClass *owner = is_methods ? NULL : linker->referenced_class;
    uint32_t number;
    if (owner && find_parameter(owner->merged.generics, name, &number)) return number;
    if (find_parameter(generics, name, &number)) return number;
    /* An implied class's parameters are named as they turn up. */
    if (find_parameter(generics, TEXT(""), &number)) generics.items[number].name = name;
    else
        diagnostics_error(linker->listing->diagnostics, type->location, LISTING_UNKNOWN_NAME,
                          "this %s has no generic parameter '%.*s'",
                          is_methods ? "method" : "class", TEXT_ARGS(name));
    return number;
}

const SigType **linker_sig_types(Linker *linker, IlTypes types) {
    const SigType **list = ARENA_ARRAY(&linker->scratch, const SigType *, types.count);
    for (uint32_t i = 0; i < types.count; i++) list[i] = linker_sig_type(linker, types.items[i]);
    return list;
}

const SigType *linker_sig_type(Linker *linker, const IlType *type) {
    if (element_info[type->element].system_name[0]) return sig_type_primitive(type->element);
    SigType *made = ARENA_NEW(&linker->scratch, SigType);
    made->element = type->element;
    if (type->inner) made->inner = linker_sig_type(linker, type->inner);
    switch (type->element) {
    case ELEMENT_CLASS:
        made->element = linker_resolve(linker, type)->element;
        if (!element_info[made->element].system_name[0]) made->token = type->name->token;
        break;
    case ELEMENT_GENERICINST:
        made->arguments = linker_sig_types(linker, type->arguments);
        made->argument_count = type->arguments.count;
        break;
    case ELEMENT_VAR:
    case ELEMENT_MVAR: made->number = number_of_parameter(linker, type); break;
    case ELEMENT_MODREQ:
    case ELEMENT_MODOPT: made->token = linker_type_token(linker, type->modifier); break;
    case ELEMENT_ARRAY: made->shape = type->shape; break;
    case ELEMENT_FNPTR: {
        Signature signature = linker_signature(linker, type->method);
        made->method = arena_copy(&linker->scratch, &signature, sizeof signature);
        break;
    }
    default: break;
    }
    return made;
}

Signature linker_signature(Linker *linker, const IlSignature *signature) {
    const SigType *result = linker_sig_type(linker, signature->result);
    return (Signature){signature->kind,
                       signature->has_this,
                       signature->explicit_this,
                       signature->generic_count,
                       signature->parameters.count,
                       signature->extra_count,
                       linker_sig_types(linker, signature->parameters),
                       result};
}

Token linker_type_token(Linker *linker, const IlType *type) {
    const IlTypeName *name = linker_resolve(linker, type);
    if (name && type->element != ELEMENT_GENERICINST) return name->token;
    return builder_type_spec(linker->builder, linker_sig_type(linker, type));
}
