/* From tokens and signatures to types, methods and fields, in a generic context. */
#include "vm/types/internal.h"

/* ---- Types ---- */

static Type *generic_argument(Loader *loader, Context *context, const SigType *variable) {
    bool of_method = variable->element == ELEMENT_MVAR;
    TypeList arguments = of_method ? context->method_arguments : context->type_arguments;
    context->was_used = true;
    if (variable->number < arguments.count) return arguments.items[variable->number];
    return loader_fail(loader, FAILURE_BAD_IMAGE, "there is no type parameter %s%u here",
                       of_method ? "!!" : "!", variable->number);
}

static Type *named_type(Loader *loader, Module *module, const SigType *type) {
    if (token_table(type->token) == TABLE_TYPE_SPEC)
        return loader_fail(loader, FAILURE_BAD_IMAGE, "a signature names a TypeSpec as a class");
    return type_named(loader, module, type->token, type->element == ELEMENT_VALUETYPE);
}

static Type *reject_generic_definition(Loader *loader, Type *type) {
    if (!type || type->arguments.count == 0) return type;
    return loader_fail(loader, FAILURE_BAD_TYPE, "the generic type %s needs type arguments",
                       type->name);
}

static bool resolve_all(Loader *loader, Context *context, const SigType **types, TypeList list) {
    for (uint32_t i = 0; i < list.count; i++) {
        if (!(list.items[i] = context_signature_type(loader, context, types[i]))) return false;
        if (list.items[i]->known == KNOWN_VOID)
            return loader_fail(loader, FAILURE_BAD_IMAGE, "only a method's result can be void");
    }
    return true;
}

static Type *generic_instance(Loader *loader, Context *context, const SigType *type) {
    Type *definition = named_type(loader, context->module, type->inner);
    if (!definition || definition->is_missing) return definition;
    Type *few[4];
    uint32_t count = type->argument_count;
    TypeList arguments = {count <= COUNT_OF(few) ? few : ARENA_ARRAY(&loader->arena, Type *, count),
                          count};
    if (!resolve_all(loader, context, type->arguments, arguments)) return NULL;
    return type_instantiate(loader, definition, arguments);
}

Type *context_signature_type(Loader *loader, Context *context, const SigType *type) {
    type = sig_type_unmodified(type);
    switch (type->element) {
    case ELEMENT_CLASS:
    case ELEMENT_VALUETYPE:
        return reject_generic_definition(loader, named_type(loader, context->module, type));
    case ELEMENT_GENERICINST: return generic_instance(loader, context, type);
    case ELEMENT_VAR:
    case ELEMENT_MVAR: return generic_argument(loader, context, type);
    case ELEMENT_SZARRAY:
        return type_vector_of(loader, context_signature_type(loader, context, type->inner));
    case ELEMENT_ARRAY:
        return type_array_of(loader, context_signature_type(loader, context, type->inner),
                             type->shape->rank);
    case ELEMENT_BYREF:
        return type_byref_to(loader, context_signature_type(loader, context, type->inner));
    case ELEMENT_PTR:
        return type_pointer_to(loader, context_signature_type(loader, context, type->inner));
    case ELEMENT_FNPTR: return type_pointer_to(loader, loader_known_type(loader, KNOWN_VOID));
    case ELEMENT_TYPEDBYREF:
        return type_stand_in(loader, "typedref", true,
                             (Failure){FAILURE_UNSUPPORTED, "typed references are not supported"});
    default: return loader_known_type(loader, loader_primitive_of(type->element));
    }
}

bool context_type_list(Loader *loader, Context *context, const Signature *signature, Arena *arena,
                       TypeList *list) {
    *list = (TypeList){ARENA_ARRAY(arena, Type *, signature->count), signature->count};
    return resolve_all(loader, context, signature->types, *list);
}

/* Tokens whose meaning took nothing from the context are remembered by their module. */
typedef void *Resolver(Loader *loader, Context *context, Token token);

static void *resolve_once(Loader *loader, Context *context, Token token, Resolver *resolver) {
    void *meaning = map_get(&context->module->resolved, token);
    if (meaning) return meaning;
    bool was_used = context->was_used;
    context->was_used = false;
    meaning = resolver(loader, context, token);
    if (meaning && !context->was_used)
        map_put(&loader->arena, &context->module->resolved, token, meaning);
    context->was_used |= was_used;
    return meaning;
}

static void *resolve_type_spec(Loader *loader, Context *context, Token token) {
    SCRATCH_ARENA(scratch);
    const SigType *signature = signature_of_type_spec(&scratch, context->module->image, token);
    Type *type = context_signature_type(loader, context, signature);
    arena_free(&scratch);
    return type;
}

static void *wrong_token(Loader *loader, Token token, const char *wanted) {
    return loader_fail(loader, FAILURE_BAD_IMAGE, "the token %08X does not name %s", token, wanted);
}

static bool names_row_of(const Context *context, Token token, TableId table) {
    return token_table(token) == table && image_has_row(context->module->image, token);
}

static bool is_type_name(const Context *context, Token token) {
    return names_row_of(context, token, TABLE_TYPE_DEF) ||
           names_row_of(context, token, TABLE_TYPE_REF);
}

Type *context_type(Loader *loader, Context *context, Token token) {
    if (names_row_of(context, token, TABLE_TYPE_SPEC))
        return resolve_once(loader, context, token, resolve_type_spec);
    if (!is_type_name(context, token)) return wrong_token(loader, token, "a type");
    return reject_generic_definition(loader, type_named(loader, context->module, token, false));
}

static Type *require_usable(Loader *loader, Type *type) {
    if (!type) return NULL;
    if (type->is_missing) return loader_fail_as(loader, type_absence(loader, type));
    return type_check_constraints(loader, type) ? type : NULL;
}

Type *resolve_type(Loader *loader, const Method *context, Token token) {
    Context inside = context_of_method(context);
    return require_usable(loader, context_type(loader, &inside, token));
}

bool resolve_locals(Loader *loader, const Method *context, Token token, Arena *arena,
                    TypeList *locals) {
    *locals = (TypeList){0};
    if (!token) return true;
    Context inside = context_of_method(context);
    return context_type_list(loader, &inside, signature_of(arena, inside.module->image, token),
                             arena, locals);
}

/* ---- Matching a MemberRef with a definition ---- */

/* Signatures are compared as written, so that passing over an overload makes no types.
   Modifiers are ignored: they never change how a member is called. */
typedef struct Match {
    Loader *loader;
    Module *referrer;
    const Type *candidate_owner; /* as the definition of the MemberRef's parent sees it */
} Match;

static bool is_named(const SigType *type) {
    return type->element == ELEMENT_CLASS || type->element == ELEMENT_VALUETYPE;
}

static bool same_named_type(const Match *match, const SigType *wanted, const SigType *found) {
    Module *home = match->candidate_owner->module;
    const Type *type = named_type(match->loader, match->referrer, wanted);
    if (!type) return false;
    if (!is_named(found))
        return type->known != KNOWN_NONE && type->known == loader_primitive_of(found->element);
    if (token_table(found->token) == TABLE_TYPE_DEF)
        return type->module == home && type->token == found->token;
    return type == named_type(match->loader, home, found);
}

static bool same_type(const Match *match, const SigType *wanted, const SigType *found);

static bool same_types(const Match *match, const SigType **wanted, const SigType **found,
                       uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (!same_type(match, wanted[i], found[i])) return false;
    return true;
}

static bool same_type(const Match *match, const SigType *wanted, const SigType *found) {
    wanted = sig_type_unmodified(wanted);
    found = sig_type_unmodified(found);
    if (is_named(wanted)) return same_named_type(match, wanted, found);
    if (wanted->element != found->element) return false;
    TypeList arguments = match->candidate_owner->arguments;
    switch (wanted->element) {
    case ELEMENT_VAR:
        return found->number < arguments.count &&
               arguments.items[found->number]->kind == TYPE_KIND_PARAMETER &&
               arguments.items[found->number]->index == wanted->number;
    case ELEMENT_MVAR: return wanted->number == found->number;
    case ELEMENT_GENERICINST:
        return wanted->argument_count == found->argument_count &&
               same_type(match, wanted->inner, found->inner) &&
               same_types(match, wanted->arguments, found->arguments, wanted->argument_count);
    case ELEMENT_ARRAY:
        return wanted->shape->rank == found->shape->rank &&
               same_type(match, wanted->inner, found->inner);
    case ELEMENT_SZARRAY:
    case ELEMENT_BYREF:
    case ELEMENT_PTR: return same_type(match, wanted->inner, found->inner);
    default: return true;
    }
}

/* A protected member is visible here; the verifier checks who uses it. */
static bool is_exported(const Match *match, Token member) {
    const Type *owner = match->candidate_owner;
    return !owner->module->is_core || match->referrer->is_core ||
           (image_flags(owner->module->image, member) & MEMBER_ACCESS_MASK) >= MEMBER_ACCESS_FAMILY;
}

static bool is_match(const Match *match, const Signature *wanted, Token member) {
    const Image *image = match->candidate_owner->module->image;
    SignatureSummary summary = signature_summary(image_signature(image, member));
    if (summary.kind != wanted->kind || !is_exported(match, member)) return false;
    if (summary.kind != SIGNATURE_FIELD &&
        (summary.count != wanted->count - wanted->extra_count ||
         summary.has_this != wanted->has_this || summary.generic_count != wanted->generic_count))
        return false;
    SCRATCH_ARENA(scratch);
    const Signature *found = signature_of(&scratch, image, member);
    bool matches = same_types(match, wanted->types, found->types, found->count) &&
                   same_type(match, wanted->result, found->result);
    arena_free(&scratch);
    return matches;
}

/* The parameters of a method that does not exist, as far as they can be told. */
static void write_wanted_parameters(Loader *loader, Context context, const Signature *wanted,
                                    Buffer *out) {
    TypeList placeholders = {0};
    placeholders.items = ARENA_ARRAY(&loader->arena, Type *, TYPE_DEEPEST_NESTING);
    while (placeholders.count < wanted->generic_count &&
           placeholders.count < TYPE_DEEPEST_NESTING) {
        const char *name = text_format(&loader->arena, "!!%u", placeholders.count);
        placeholders.items[placeholders.count] = type_stand_in(loader, name, false, (Failure){0});
        placeholders.count++;
    }
    context.method_arguments = placeholders;
    TypeList parameters;
    buffer_byte(out, '(');
    if (context_type_list(loader, &context, wanted, &loader->arena, &parameters))
        type_list_write(parameters, NAME_LISTING, out);
    buffer_byte(out, ')');
}

/* Says nothing where the name is right and only the signature differs. */
static void write_nearest_name(const Type *type, const char *name, bool is_field, Buffer *out) {
    const Image *image = type->module->image;
    Suggestion suggestion = {.wanted = text_of(name)};
    TOKEN_EACH (member,
                is_field ? image_fields(image, type->token) : image_methods(image, type->token)) {
        if ((image_flags(image, member) & MEMBER_ACCESS_MASK) == MEMBER_ACCESS_PUBLIC)
            suggestion_consider(&suggestion, image_name(image, member));
    }
    if (suggestion.best && !string_equal(suggestion.best, name))
        buffer_format(out, "; did you mean '%s'?", suggestion.best);
}

static void *fail_to_find(Loader *loader, Module *referrer, const Type *parent, const char *name,
                          const Signature *wanted) {
    bool is_field = wanted->kind == SIGNATURE_FIELD;
    Buffer text = {0};
    type_write_name(parent->definition, NAME_LISTING, &text);
    buffer_format(&text, "::%s", name);
    Context context = {.module = referrer, .type_arguments = parent->definition->arguments};
    if (!is_field) write_wanted_parameters(loader, context, wanted, &text);
    write_nearest_name(parent->definition, name, is_field, &text);
    return loader_fail(loader, is_field ? FAILURE_MISSING_FIELD : FAILURE_MISSING_METHOD,
                       "%s has no %s %s",
                       parent->module->is_core ? "hoist's library" : parent->module->name,
                       is_field ? "field" : "method", buffer_finish(&text, &loader->arena));
}

/* Searches the parent and then its bases. Returns a Field or a Method, as `wanted` says. */
static void *find_member(Loader *loader, Module *referrer, Type *parent, const char *name,
                         const Signature *wanted) {
    bool is_field = wanted->kind == SIGNATURE_FIELD;
    Type *owner = parent, *open = parent->definition;
    for (; owner; owner = owner->base, open = open->base) {
        Match match = {loader, referrer, open};
        Token member = 0;
        while (
            (member = (is_field ? type_next_field : type_next_method)(loader, owner, name, member)))
            if (is_match(&match, wanted, member))
                return is_field ? (void *)field_in(loader, owner, member)
                                : (void *)method_in(loader, owner, member);
        if (string_equal(name, ".ctor")) break;
        if (!type_load_bases(loader, owner) || !type_load_bases(loader, open)) return NULL;
    }
    return fail_to_find(loader, referrer, parent, name, wanted);
}

static void *resolve_member_ref(Loader *loader, Context *context, Token token) {
    const Image *image = context->module->image;
    Token parent_token = image_cell(image, token, COLUMN_MEMBER_REF_PARENT);
    if (token_table(parent_token) == TABLE_METHOD || token_table(parent_token) == TABLE_MODULE_REF)
        return loader_fail(loader, FAILURE_UNSUPPORTED,
                           "varargs and members of other modules are not supported");
    Type *parent = context_type(loader, context, parent_token);
    if (!parent) return NULL;
    if (type_is_stand_in(parent)) return loader_fail_as(loader, parent->failure);
    /* The verifier would see one member, and each instance would run another. */
    if (parent->kind == TYPE_KIND_PARAMETER)
        return loader_fail(loader, FAILURE_BAD_IMAGE,
                           "a member cannot be named through the type parameter %s", parent->name);
    SCRATCH_ARENA(scratch);
    const Signature *wanted = signature_of(&scratch, image, token);
    const char *name = image_name(image, token);
    void *member = type_is_array(parent) && wanted->kind != SIGNATURE_FIELD
                       ? array_method(loader, parent, name, wanted->count)
                       : find_member(loader, context->module, parent, name, wanted);
    arena_free(&scratch);
    return member;
}

/* ---- Methods and fields ---- */

static bool is_field_token(const Context *context, Token token) {
    if (!names_row_of(context, token, TABLE_MEMBER_REF))
        return names_row_of(context, token, TABLE_FIELD);
    return signature_summary(image_signature(context->module->image, token)).kind ==
           SIGNATURE_FIELD;
}

Method *context_method(Loader *loader, Context *context, Token token) {
    if (names_row_of(context, token, TABLE_METHOD))
        return module_method(loader, context->module, token);
    if (!names_row_of(context, token, TABLE_MEMBER_REF) || is_field_token(context, token))
        return wrong_token(loader, token, "a method");
    return resolve_once(loader, context, token, resolve_member_ref);
}

/* A MethodDef or Field token cannot say what a generic owner's arguments are. */
static bool check_owner(Loader *loader, Token token, Type *owner) {
    if (token_table(token) != TABLE_MEMBER_REF && !reject_generic_definition(loader, owner))
        return false;
    return require_usable(loader, owner);
}

static Method *plain_method(Loader *loader, Context *context, Token token) {
    Method *method = context_method(loader, context, token);
    return method && check_owner(loader, token, method->owner) ? method : NULL;
}

static void *resolve_method_spec(Loader *loader, Context *context, Token token) {
    const Image *image = context->module->image;
    Method *method =
        plain_method(loader, context, image_cell(image, token, COLUMN_METHOD_SPEC_METHOD));
    if (!method) return NULL;
    SCRATCH_ARENA(scratch);
    TypeList arguments;
    bool is_resolved = context_type_list(loader, context, signature_of(&scratch, image, token),
                                         &scratch, &arguments);
    for (uint32_t i = 0; is_resolved && i < arguments.count; i++)
        if (arguments.items[i]->is_missing)
            is_resolved = require_usable(loader, arguments.items[i]);
    method = is_resolved ? method_instantiate(loader, method, arguments) : NULL;
    arena_free(&scratch);
    return method;
}

static Method *method_or_definition(Loader *loader, const Method *context, Token token) {
    Context inside = context_of_method(context);
    Method *method = names_row_of(&inside, token, TABLE_METHOD_SPEC)
                         ? resolve_once(loader, &inside, token, resolve_method_spec)
                         : plain_method(loader, &inside, token);
    return method && method_load_signature(loader, method) ? method : NULL;
}

Method *resolve_method(Loader *loader, const Method *context, Token token) {
    Method *method = method_or_definition(loader, context, token);
    if (!method || !method->arguments.count || token_table(token) == TABLE_METHOD_SPEC)
        return method;
    return loader_fail(loader, FAILURE_BAD_IMAGE, "the generic method %s needs type arguments",
                       method->name);
}

Field *resolve_field(Loader *loader, const Method *context, Token token) {
    Context inside = context_of_method(context);
    if (!is_field_token(&inside, token)) return wrong_token(loader, token, "a field");
    Field *field;
    if (token_table(token) == TABLE_MEMBER_REF) {
        field = resolve_once(loader, &inside, token, resolve_member_ref);
    } else {
        Token owner_token = image_owner(inside.module->image, token);
        if (!owner_token) return wrong_token(loader, token, "a field of any type");
        Type *owner = module_type(loader, inside.module, owner_token);
        field = owner ? field_in(loader, owner, token) : NULL;
    }
    return field && check_owner(loader, token, field->owner) ? field : NULL;
}

bool resolve_member(Loader *loader, const Method *context, Token token, Member *member) {
    Context inside = context_of_method(context);
    *member = (Member){0};
    if (is_type_name(&inside, token)) /* `typeof(List<>)` names a definition */
        member->type = require_usable(loader, type_named(loader, inside.module, token, false));
    else if (token_table(token) == TABLE_TYPE_SPEC)
        member->type = resolve_type(loader, context, token);
    else if (is_field_token(&inside, token)) member->field = resolve_field(loader, context, token);
    else member->method = method_or_definition(loader, context, token);
    return member->type || member->field || member->method;
}
