/* Finds what the compiler generated, and follows references to their definitions. */
#include "bench/explain/model.h"

#include "bench/report/names.h"

static size_t slots_for(const Image *image, TableId table) {
    return (size_t)image_row_count(image, table) + 1;
}

void model_add(Model *model, const Image *image, bool is_reported) {
    Arena *arena = model->arena;
    Assembly *assembly = ARENA_NEW(arena, Assembly);
    *assembly = (Assembly){
        .model = model,
        .image = image,
        .is_reported = is_reported,
        .points = {.arena = arena},
        .functions = ARENA_ARRAY(arena, Function *, slots_for(image, TABLE_METHOD)),
        .variables = ARENA_ARRAY(arena, Variable *, slots_for(image, TABLE_FIELD)),
        .environments = ARENA_ARRAY(arena, Environment *, slots_for(image, TABLE_TYPE_DEF)),
        .references = ARENA_ARRAY(arena, Definition, slots_for(image, TABLE_MEMBER_REF))};
    VECTOR_PUSH(arena, &model->assemblies, assembly);
    text_map_put(arena, &model->assemblies_by_name, text_of(image_assembly_name(image)), assembly);
}

/* ---- References ---- */

Definition model_type(Assembly *assembly, Token type) {
    const Image *image = assembly->image;
    type = image_type_definition(image, type);
    if (token_table(type) == TABLE_TYPE_DEF) return (Definition){assembly, type};
    if (token_table(type) != TABLE_TYPE_REF) return (Definition){0};
    Token scope = image_cell(image, type, COLUMN_TYPE_REF_SCOPE);
    Text name = text_of(image_name(image, type));
    Definition found = {0};
    if (token_table(scope) == TABLE_TYPE_REF) {
        found = model_type(assembly, scope);
        if (found.assembly)
            found.token = image_find_nested(found.assembly->image, found.token, name);
    } else if (token_table(scope) == TABLE_ASSEMBLY_REF) {
        found.assembly =
            text_map_get(&assembly->model->assemblies_by_name, text_of(image_name(image, scope)));
        if (found.assembly)
            found.token =
                image_find_type(found.assembly->image, text_of(image_namespace(image, type)), name);
    }
    return found.token ? found : (Definition){0};
}

/* Tokens differ between assemblies, so signatures are compared as they read. */
static const char *signature_text(Arena *arena, Definition method) {
    const Image *image = method.assembly->image;
    const Signature *signature = signature_of(arena, image, method.token);
    Buffer text = {0};
    buffer_format(&text, "%u", signature->generic_count);
    for (uint32_t i = 0; i < signature->count; i++)
        buffer_format(&text, ",%s", names_signature(arena, image, signature->types[i], 0));
    return buffer_finish(&text, arena);
}

static bool is_same_method(Definition a, Definition b) {
    if (a.assembly != b.assembly) {
        Arena *arena = a.assembly->model->arena;
        return string_equal(signature_text(arena, a), signature_text(arena, b));
    }
    Bytes first = image_signature(a.assembly->image, a.token);
    Bytes second = image_signature(b.assembly->image, b.token);
    return first.length == second.length && memcmp(first.data, second.data, first.length) == 0;
}

static uint64_t member_key(Token type, const char *name) {
    return hash_combine(hash_bytes(name, strlen(name)), type);
}

static void index_members(Definition type, TokenRange members) {
    Arena *arena = type.assembly->model->arena;
    Map *index = &type.assembly->members;
    TOKEN_EACH (member, members) {
        uint64_t key = member_key(type.token, image_name(type.assembly->image, member));
        if (!map_get(index, key)) map_put(arena, index, key, ARENA_NEW(arena, Tokens));
        Tokens *namesakes = map_get(index, key);
        VECTOR_PUSH(arena, namesakes, member);
    }
}

static const Tokens *members_named(Definition type, const char *name) {
    Assembly *assembly = type.assembly;
    if (!map_get(&assembly->members, type.token)) {
        map_put(assembly->model->arena, &assembly->members, type.token,
                ARENA_NEW(assembly->model->arena, Tokens));
        index_members(type, image_fields(assembly->image, type.token));
        index_members(type, image_methods(assembly->image, type.token));
    }
    return map_get(&assembly->members, member_key(type.token, name));
}

static Definition find_member(Assembly *assembly, Token reference) {
    const Image *image = assembly->image;
    Definition type = model_type(assembly, image_owner(image, reference));
    const Tokens *namesakes =
        type.assembly ? members_named(type, image_name(image, reference)) : NULL;
    bool is_field = signature_summary(image_signature(image, reference)).kind == SIGNATURE_FIELD;
    for (uint32_t i = 0; namesakes && i < namesakes->count; i++) {
        Definition found = {type.assembly, namesakes->items[i]};
        if (is_field == (token_table(found.token) == TABLE_FIELD) &&
            (is_field || is_same_method(found, (Definition){assembly, reference})))
            return found;
    }
    return (Definition){.token = reference};
}

Token model_uninstantiated(const Assembly *assembly, Token method) {
    return token_table(method) == TABLE_METHOD_SPEC
               ? image_cell(assembly->image, method, COLUMN_METHOD_SPEC_METHOD)
               : method;
}

Definition model_member(Assembly *assembly, Token member) {
    member = model_uninstantiated(assembly, member);
    if (token_table(member) != TABLE_MEMBER_REF) return (Definition){assembly, member};
    Definition *known = &assembly->references[token_row(member)];
    if (!known->token) *known = find_member(assembly, member);
    return *known;
}

Function *model_function(Assembly *assembly, Token method) {
    Definition found = model_member(assembly, method);
    if (!found.assembly || token_table(found.token) != TABLE_METHOD) return NULL;
    Function **function = &found.assembly->functions[token_row(found.token)];
    if (!*function) {
        const char *name = image_name(found.assembly->image, found.token);
        GeneratedKind kind = generated_name(text_of(name)).kind;
        *function = ARENA_NEW(assembly->model->arena, Function);
        **function = (Function){.assembly = found.assembly, .token = found.token};
        if (kind == GENERATED_LAMBDA || kind == GENERATED_LOCAL_FUNCTION) (*function)->kind = kind;
    }
    return *function;
}

Variable *model_variable(Assembly *assembly, Token field) {
    Definition found = model_member(assembly, field);
    if (found.assembly != assembly || token_table(found.token) != TABLE_FIELD) return NULL;
    return assembly->variables[token_row(found.token)];
}

/* ---- Generated types ---- */

static Variable *declare_variable(Assembly *assembly, Token field, VariableKind kind) {
    Arena *arena = assembly->model->arena;
    const char *name = image_name(assembly->image, field);
    GeneratedName generated = generated_name(text_of(name));
    if (generated.kind == GENERATED_DELEGATE_CACHE) kind = VARIABLE_CACHE;
    else if (generated.source.length) name = text_copy(arena, generated.source);
    if (generated.kind == GENERATED_THIS) kind = VARIABLE_THIS;
    Variable *variable = ARENA_NEW(arena, Variable);
    *variable = (Variable){.kind = kind,
                           .name = kind == VARIABLE_THIS ? "this" : name,
                           .argument = -1,
                           .is_this = kind == VARIABLE_THIS};
    return assembly->variables[token_row(field)] = variable;
}

static Environment *environment_of_type(Assembly *assembly, const SigType *type) {
    if (type->element == ELEMENT_GENERICINST) type = type->inner;
    bool is_defined = type->element == ELEMENT_CLASS && token_table(type->token) == TABLE_TYPE_DEF;
    return is_defined ? assembly->environments[token_row(type->token)] : NULL;
}

static void declare_environment(Assembly *assembly, Token type) {
    const Image *image = assembly->image;
    Arena *arena = assembly->model->arena;
    Environment *environment = assembly->environments[token_row(type)];
    environment->name = image_name(image, type);
    environment->is_struct =
        image_type_is(image, image_cell(image, type, COLUMN_TYPE_DEF_EXTENDS), "System.ValueType");
    TOKEN_EACH (field, image_fields(image, type)) {
        Variable *variable = declare_variable(assembly, field, VARIABLE_CAPTURED);
        const SigType *field_type = signature_of(arena, image, field)->result;
        variable->environment = environment;
        variable->type_name = names_signature(arena, image, field_type, type);
        variable->layout = layout_of_type(assembly, field_type, type);
        variable->link = environment_of_type(assembly, field_type);
        if (generated_name(text_of(image_name(image, field))).kind == GENERATED_ENVIRONMENT_LINK ||
            variable->link) {
            variable->kind = VARIABLE_LINK;
            variable->is_this = false;
        }
        VECTOR_PUSH(arena, &environment->variables, variable);
        if (variable->link) VECTOR_PUSH(arena, &environment->links, variable->link);
        if (variable->is_this) environment->instance = variable;
        if (variable->kind <= VARIABLE_THIS && variable->layout.holds_object)
            VECTOR_PUSH(arena, &environment->objects, variable);
    }
    environment->layout = layout_of_environment(environment);
    TOKEN_EACH (method, image_methods(image, type))
        model_function(assembly, method)->environment = environment;
}

static VariableKind kind_in_machine(const char *name) {
    if (string_equal(name, "<>1__state") || string_equal(name, "$PC")) return VARIABLE_STATE;
    if (string_equal(name, "<>2__current") || string_equal(name, "$current"))
        return VARIABLE_CURRENT;
    if (string_equal(name, "<>w__disposeMode") || string_equal(name, "$disposing"))
        return VARIABLE_DISPOSING;
    return VARIABLE_HOISTED;
}

static void declare_machine(Assembly *assembly, Token type) {
    const Image *image = assembly->image;
    Function *move_next = NULL;
    TOKEN_EACH (method, image_methods(image, type))
        if (string_equal(image_name(image, method), "MoveNext"))
            move_next = model_function(assembly, method);
    if (!move_next) return;
    move_next->kind = GENERATED_STATE_MACHINE;
    TOKEN_EACH (method, image_methods(image, type)) {
        const char *name = image_name(image, method);
        Function *function = model_function(assembly, method);
        if (string_equal(name, ".ctor")) function->machine = move_next;
        /* An iterator's `finally` block, which Dispose shares with MoveNext. */
        if (*name != '<' || !strstr(name, "__Finally")) continue;
        function->parent = move_next;
        VECTOR_PUSH(assembly->model->arena, &move_next->inner, function);
    }
    /* An enumerable's copy of a parameter counts as the parameter itself. */
    TextMap parameters = {0};
    TOKEN_EACH (field, image_fields(image, type)) {
        const char *name = image_name(image, field);
        GeneratedName generated = generated_name(text_of(name));
        bool is_parameter =
            generated.kind == GENERATED_NONE || generated.kind == GENERATED_PARAMETER;
        Variable *variable = is_parameter ? text_map_get(&parameters, generated.source) : NULL;
        if (!variable) variable = declare_variable(assembly, field, kind_in_machine(name));
        if (is_parameter)
            text_map_put(assembly->model->arena, &parameters, generated.source, variable);
        variable->machine = move_next;
        assembly->variables[token_row(field)] = variable;
    }
}

static GeneratedKind kind_of(const Image *image, Token token) {
    return generated_name(text_of(image_name(image, token))).kind;
}

void model_declare(Assembly *assembly) {
    const Image *image = assembly->image;
    TOKEN_EACH (type, image_rows(image, TABLE_TYPE_DEF))
        if (kind_of(image, type) == GENERATED_ENVIRONMENT)
            assembly->environments[token_row(type)] =
                ARENA_NEW(assembly->model->arena, Environment);
    TOKEN_EACH (field, image_rows(image, TABLE_FIELD))
        if (kind_of(image, field) == GENERATED_DELEGATE_CACHE)
            declare_variable(assembly, field, VARIABLE_CACHE);
    TOKEN_EACH (type, image_rows(image, TABLE_TYPE_DEF)) {
        if (assembly->environments[token_row(type)]) declare_environment(assembly, type);
        else if (kind_of(image, type) == GENERATED_STATE_MACHINE) declare_machine(assembly, type);
    }
    TOKEN_EACH (method, image_rows(image, TABLE_METHOD))
        if (*image_name(image, method) == '<') model_function(assembly, method);
}
