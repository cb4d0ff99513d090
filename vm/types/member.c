/* Making, interning and finding methods and fields. */
#include "vm/image/attribute.h"
#include "vm/types/internal.h"

/* ---- Finding members by name ---- */

/* A large type that is searched often gets an index, so that many searches stay linear. */
enum { SEARCHES_BEFORE_INDEX = 16, SMALLEST_INDEXED = 64 };

typedef VECTOR(Token) Tokens;

static void index_members(Loader *loader, Type *type, TokenRange members) {
    TOKEN_EACH (member, members) {
        Text name = text_of(image_name(type->module->image, member));
        Tokens *tokens = text_map_get(type->member_index, name);
        if (!tokens) {
            tokens = ARENA_NEW(&loader->arena, Tokens);
            text_map_put(&loader->arena, type->member_index, name, tokens);
        }
        VECTOR_PUSH(&loader->arena, tokens, member);
    }
}

static Token next_member(Loader *loader, Type *type, TokenRange members, const char *name,
                         Token after) {
    const Image *image = type->module->image;
    if (!after && !type->member_index && token_range_count(members) >= SMALLEST_INDEXED &&
        ++type->searches == SEARCHES_BEFORE_INDEX) {
        type->member_index = ARENA_NEW(&loader->arena, TextMap);
        index_members(loader, type, image_fields(image, type->token));
        index_members(loader, type, image_methods(image, type->token));
    }
    if (after) members.first = after + 1;
    if (!type->member_index) {
        TOKEN_EACH (member, members) {
            if (string_equal(image_name(image, member), name)) return member;
        }
        return 0;
    }
    const Tokens *tokens = text_map_get(type->member_index, text_of(name));
    for (uint32_t i = 0; tokens && i < tokens->count; i++)
        if (tokens->items[i] >= members.first && tokens->items[i] < members.end)
            return tokens->items[i];
    return 0;
}

Token type_next_method(Loader *loader, Type *type, const char *name, Token after) {
    TokenRange methods = image_methods(type->module->image, type->token);
    return next_member(loader, type->definition, methods, name, after);
}

Token type_next_field(Loader *loader, Type *type, const char *name, Token after) {
    TokenRange fields = image_fields(type->module->image, type->token);
    return next_member(loader, type->definition, fields, name, after);
}

static uint64_t member_key(const Type *owner, uint32_t member) {
    return (uint64_t)owner->handle << 32 | member;
}

/* ---- Methods ---- */

static Method *method_new(Loader *loader, Type *owner, const char *name, MethodKind kind) {
    Method *method = loader_allocate(loader, sizeof(Method));
    if (!method) return NULL;
    method->handle = loader_handle(loader, method);
    method->kind = (uint8_t)kind;
    method->owner = owner;
    method->module = owner->module;
    method->name = name;
    method->definition = method;
    method->is_open = owner->is_open;
    return method;
}

static MethodKind kind_of_method(Loader *loader, const Method *method) {
    Type *owner = method->owner;
    if (owner->is_delegate && method->is_constructor) return METHOD_KIND_DELEGATE_CONSTRUCTOR;
    if (owner->is_delegate && method->token == type_next_method(loader, owner, "Invoke", 0))
        return method->is_static || method->arguments.count ? METHOD_KIND_UNSUPPORTED
                                                            : METHOD_KIND_DELEGATE_INVOKE;
    if (owner->is_delegate &&
        (string_equal(method->name, "BeginInvoke") || string_equal(method->name, "EndInvoke")))
        return METHOD_KIND_DELEGATE_ASYNCHRONOUS;
    if (method->flags & METHOD_FLAG_ABSTRACT) return METHOD_KIND_ABSTRACT;
    bool has_body = image_cell(method->module->image, method->token, COLUMN_METHOD_RVA);
    if (method->module->is_core) return has_body ? METHOD_KIND_IL : METHOD_KIND_INTERNAL_CALL;
    bool is_foreign = method->flags & METHOD_FLAG_PINVOKE ||
                      method->implementation_flags & (IMPL_CODE_MASK | IMPL_FLAG_INTERNAL_CALL);
    return has_body && !is_foreign ? METHOD_KIND_IL : METHOD_KIND_UNSUPPORTED;
}

static Method *new_method_from_row(Loader *loader, Type *owner, Token token) {
    const Image *image = owner->module->image;
    Method *method = method_new(loader, owner, image_name(image, token), METHOD_KIND_IL);
    if (!method) return NULL;
    method->token = token;
    method->flags = (uint16_t)image_flags(image, token);
    method->implementation_flags = (uint16_t)image_cell(image, token, COLUMN_METHOD_IMPL_FLAGS);
    method->is_static = method->flags & METHOD_FLAG_STATIC;
    method->is_constructor = !method->is_static && string_equal(method->name, ".ctor");
    method->is_virtual = method->flags & METHOD_FLAG_VIRTUAL && !method->is_constructor;
    bool is_sealed = method->flags & METHOD_FLAG_FINAL || owner->is_sealed;
    method->is_final =
        !(method->flags & METHOD_FLAG_ABSTRACT) && (!method->is_virtual || is_sealed);
    method->no_inlining = method->implementation_flags & IMPL_FLAG_NO_INLINING;
    method->aggressive_inlining = method->implementation_flags & IMPL_FLAG_AGGRESSIVE_INLINING;
    return method;
}

/* `arguments` must outlive the method. */
static Method *new_method_instance(Loader *loader, Method *definition, Type *owner,
                                   TypeList arguments) {
    Method *method = new_method_from_row(loader, owner, definition->token);
    if (!method) return NULL;
    method->definition = definition;
    method->kind = definition->kind;
    method->arguments = arguments;
    for (uint32_t i = 0; i < arguments.count; i++) method->is_open |= arguments.items[i]->is_open;
    return method;
}

static Method *new_method_definition(Loader *loader, Type *owner, Token token) {
    Method *method = new_method_from_row(loader, owner, token);
    if (!method || !make_generic_parameters(loader, owner->module, token, &method->arguments))
        return NULL;
    method->is_open |= method->arguments.count > 0;
    method->kind = (uint8_t)kind_of_method(loader, method);
    return method;
}

Method *method_in(Loader *loader, Type *owner, Token token) {
    Method *method = map_get(&loader->members, member_key(owner, token));
    if (method) return method;
    if (owner == owner->definition) {
        method = new_method_definition(loader, owner, token);
    } else {
        Method *definition = method_in(loader, owner->definition, token);
        if (!definition) return NULL;
        method = new_method_instance(loader, definition, owner, definition->arguments);
    }
    if (method) map_put(&loader->arena, &loader->members, member_key(owner, token), method);
    return method;
}

Method *module_method(Loader *loader, Module *module, Token token) {
    Token owner_token = image_owner(module->image, token);
    if (token_table(token) != TABLE_METHOD || !owner_token)
        return loader_fail(loader, FAILURE_BAD_IMAGE, "the token %08X is no type's method", token);
    Type *owner = module_type(loader, module, owner_token);
    return owner ? method_in(loader, owner, token) : NULL;
}

typedef struct MethodShape {
    const Method *generic;
    TypeList arguments;
} MethodShape;

static bool has_method_shape(const void *item, const void *wanted) {
    const Method *method = item;
    const MethodShape *shape = wanted;
    return method->token == shape->generic->token && method->owner == shape->generic->owner &&
           type_list_equal(method->arguments, shape->arguments);
}

Method *method_instantiate(Loader *loader, Method *generic, TypeList arguments) {
    if (!generic || type_list_equal(generic->arguments, arguments)) return generic;
    Method *definition = generic->definition;
    if (type_list_equal(definition->arguments, arguments))
        return method_in(loader, generic->owner, generic->token);
    if (!check_argument_kinds(loader, generic->name, definition->arguments, arguments)) return NULL;
    uint64_t hash = type_list_hash(member_key(generic->owner, generic->token), arguments);
    MethodShape shape = {generic, arguments};
    Method *method = table_find(&loader->generic_methods, hash, has_method_shape, &shape);
    if (method || !loader_has_room_in(loader, &loader->generic_methods, arguments)) return method;
    method =
        new_method_instance(loader, definition, generic->owner, type_list_copy(loader, arguments));
    if (method) table_add(&loader->arena, &loader->generic_methods, hash, method);
    return method;
}

Method *method_synthesize(Loader *loader, Type *owner, const char *name, bool is_static,
                          Type *result, TypeList parameters) {
    Method *method = method_new(loader, owner, name, METHOD_KIND_SYNTHETIC);
    if (!method) return NULL;
    method->flags = MEMBER_ACCESS_PUBLIC | (is_static ? METHOD_FLAG_STATIC : 0);
    method->is_static = is_static;
    method->is_final = method->is_loaded = true;
    method->result = result;
    method->parameters = type_list_copy(loader, parameters);
    return method;
}

static MethodKind array_method_kind(const Type *array, const char *name, uint32_t count) {
    if (string_equal(name, ".ctor") &&
        (count == array->rank || (count == 2U * array->rank && array->kind == TYPE_KIND_ARRAY)))
        return METHOD_KIND_ARRAY_CONSTRUCTOR;
    if (string_equal(name, "Get") && count == array->rank) return METHOD_KIND_ARRAY_GET;
    if (string_equal(name, "Set") && count == array->rank + 1U) return METHOD_KIND_ARRAY_SET;
    if (string_equal(name, "Address") && count == array->rank) return METHOD_KIND_ARRAY_ADDRESS;
    return METHOD_KIND_UNSUPPORTED;
}

Method *array_method(Loader *loader, Type *array, const char *name, uint32_t parameter_count) {
    MethodKind kind = array_method_kind(array, name, parameter_count);
    if (kind == METHOD_KIND_UNSUPPORTED)
        return loader_fail(loader, FAILURE_MISSING_METHOD, "%s has no method %s with %u parameters",
                           type_describe(loader, array), name, parameter_count);
    uint64_t key = member_key(array, parameter_count << 8 | kind);
    Method *method = map_get(&loader->members, key);
    if (method) return method;

    Type *parameters[2 * ARRAY_HIGHEST_RANK];
    for (uint32_t i = 0; i < parameter_count; i++)
        parameters[i] = loader_known_type(loader, KNOWN_INT32);
    if (kind == METHOD_KIND_ARRAY_SET) parameters[array->rank] = array->element;
    Type *result = kind == METHOD_KIND_ARRAY_GET       ? array->element
                   : kind == METHOD_KIND_ARRAY_ADDRESS ? type_byref_to(loader, array->element)
                                                       : loader_known_type(loader, KNOWN_VOID);
    if (!result) return NULL;
    method = method_synthesize(loader, array, name, false, result,
                               (TypeList){parameters, parameter_count});
    if (!method) return NULL;
    method->kind = (uint8_t)kind;
    method->is_constructor = kind == METHOD_KIND_ARRAY_CONSTRUCTOR;
    map_put(&loader->arena, &loader->members, key, method);
    return method;
}

/* ---- Signatures ---- */

bool method_decode_signature(Loader *loader, Method *method) {
    if (method->result) return true;
    SCRATCH_ARENA(scratch);
    const Signature *signature = signature_of(&scratch, method->module->image, method->token);
    Context context = context_of_method(method);
    TypeList parameters;
    if (context_type_list(loader, &context, signature, &loader->arena, &parameters) &&
        (method->result = context_signature_type(loader, &context, signature->result)))
        method->parameters = parameters;
    arena_free(&scratch);
    return method->result;
}

static bool refuse_method(Loader *loader, Method *method, FailureKind kind, const char *problem) {
    return loader_fail(loader, kind, "the method %s %s", method_describe(loader, method), problem);
}

static const char *lack_of_support(const Method *method) {
    if (method->flags & METHOD_FLAG_PINVOKE) return "uses P/Invoke, which is not supported";
    if (method->implementation_flags & IMPL_FLAG_INTERNAL_CALL)
        return "is an internal call, which only hoist's library may have";
    if (method->owner->is_delegate) return "is not supported: a delegate has only Invoke";
    return "has no IL";
}

static bool check_signature(Loader *loader, Method *method) {
    if (method->kind == METHOD_KIND_UNSUPPORTED)
        return refuse_method(loader, method, FAILURE_UNSUPPORTED, lack_of_support(method));
    SignatureSummary summary =
        signature_summary(image_signature(method->module->image, method->token));
    if (summary.kind != SIGNATURE_METHOD || summary.explicit_this)
        return refuse_method(loader, method, FAILURE_UNSUPPORTED,
                             "has varargs or another calling convention that is not supported");
    TypeList parameters = method->parameters;
    bool returns_value = method->result->known != KNOWN_VOID;
    bool is_sound = summary.has_this != method->is_static &&
                    summary.returns_value == returns_value &&
                    !(method->is_constructor && (returns_value || method->arguments.count));
    if (method->kind == METHOD_KIND_DELEGATE_CONSTRUCTOR)
        is_sound &= parameters.count == 2 && parameters.items[0]->known == KNOWN_OBJECT &&
                    parameters.items[1]->known == KNOWN_INTPTR;
    return is_sound || refuse_method(loader, method, FAILURE_BAD_IMAGE,
                                     "has a signature that does not suit its kind");
}

/* Every method passes here before it runs, so this is where constraints are enforced. */
bool method_load_signature(Loader *loader, Method *method) {
    if (method->is_loaded) return true;
    if (!method_decode_signature(loader, method) || !check_signature(loader, method) ||
        !type_check_constraints(loader, method->owner))
        return false;
    if (!method->is_open && !check_constraints(loader, method->definition->arguments,
                                               method->arguments, context_of_method(method)))
        return false;
    return method->is_loaded = true;
}

Type *method_this_type(Loader *loader, const Method *method) {
    Type *owner = method->owner;
    if (owner->known == KNOWN_ARRAY_INTERFACES)
        return type_vector_of(loader, owner->arguments.items[0]);
    return type_is_value(owner) ? type_byref_to(loader, owner) : owner;
}

/* `parameters` may be NULL, and `count` ANY_PARAMETER_COUNT. */
static Method *find_method(Loader *loader, Type *type, const char *name, int count,
                           const TypeList *parameters) {
    for (Token token = 0; (token = type_next_method(loader, type, name, token));) {
        SignatureSummary summary = signature_summary(image_signature(type->module->image, token));
        if (count != ANY_PARAMETER_COUNT && summary.count != (uint32_t)count) continue;
        Method *method = method_in(loader, type, token);
        if (!method || !method_decode_signature(loader, method)) return NULL;
        if (!parameters || type_list_equal(method->parameters, *parameters))
            return method_load_signature(loader, method) ? method : NULL;
    }
    return loader_fail(loader, FAILURE_MISSING_METHOD, "%s has no such method %s",
                       type_describe(loader, type), name);
}

Method *type_find_method(Loader *loader, Type *type, const char *name, int parameter_count) {
    return type ? find_method(loader, type, name, parameter_count, NULL) : NULL;
}

Method *type_find_overload(Loader *loader, Type *type, const char *name, TypeList parameters) {
    return type ? find_method(loader, type, name, (int)parameters.count, &parameters) : NULL;
}

Method *type_nth_method(Loader *loader, Type *type, const char *name, uint32_t index) {
    Token token = type_next_method(loader, type, name, 0);
    for (; token && index; index--) token = type_next_method(loader, type, name, token);
    Method *method = token ? method_in(loader, type, token) : NULL;
    return method && method_load_signature(loader, method) ? method : NULL;
}

Method *type_initializer(Loader *loader, Type *type) {
    if (type->initializer_stage == STAGE_DONE) return type->initializer;
    Token token = type_next_method(loader, type, ".cctor", 0);
    Method *method = token ? method_in(loader, type, token) : NULL;
    if (method && method->is_static && method->arguments.count == 0 &&
        method_load_signature(loader, method) && method->parameters.count == 0 &&
        method->result->known == KNOWN_VOID)
        type->initializer = method;
    type->initializer_stage = STAGE_DONE;
    return type->initializer;
}

/* ---- Fields ---- */

Field *field_in(Loader *loader, Type *owner, Token token) {
    Field *field = map_get(&loader->members, member_key(owner, token));
    if (field) return field;
    const Image *image = owner->module->image;
    SCRATCH_ARENA(scratch);
    Context context = context_of_type(owner);
    Type *type =
        context_signature_type(loader, &context, signature_of(&scratch, image, token)->result);
    arena_free(&scratch);
    if (!type) return NULL;
    if (type->known == KNOWN_VOID)
        return loader_fail(loader, FAILURE_BAD_IMAGE, "a field cannot be void");
    field = loader_allocate(loader, sizeof(Field));
    if (!field) return NULL;
    field->handle = loader_handle(loader, field);
    field->token = token;
    field->owner = owner;
    field->type = type;
    field->name = image_name(image, token);
    field->flags = (uint16_t)image_flags(image, token);
    field->is_static = field->flags & FIELD_FLAG_STATIC;
    field->is_init_only = field->flags & FIELD_FLAG_INIT_ONLY;
    field->is_literal = field->is_static && field->flags & FIELD_FLAG_LITERAL;
    field->has_data = field->is_static && field->flags & FIELD_FLAG_HAS_RVA;
    field->is_thread_static =
        field->is_static && attribute_find(image, token, "System.ThreadStaticAttribute");
    map_put(&loader->arena, &loader->members, member_key(owner, token), field);
    return field;
}

Field *type_find_field(Loader *loader, Type *type, const char *name) {
    if (!type) return NULL;
    Token token = type_next_field(loader, type, name, 0);
    if (token) return field_in(loader, type, token);
    return loader_fail(loader, FAILURE_MISSING_FIELD, "%s has no field %s",
                       type_describe(loader, type), name);
}
