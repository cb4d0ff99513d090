#include "bench/explain/framework.h"

static const struct {
    const char *type, *methods;
    Effect effect;
} rows[] = {
#define METHODS(type, effect, methods) {type, methods, EFFECT_##effect},
#include "bench/explain/framework.def"
#undef METHODS
};

static bool has_word(const char *list, Text word) {
    while (*list) {
        Text candidate = {list, strcspn(list, " ")};
        if (text_equal(candidate, word)) return true;
        list += candidate.length + (list[candidate.length] == ' ');
    }
    return false;
}

static Token owner_of(const Image *image, Token member) {
    return image_type_definition(image, image_owner(image, member));
}

static bool find_row(Assembly *assembly, Callee *callee) {
    const Image *image = assembly->image;
    Text type = text_of(
        image_type_name(&assembly->model->scratch, image, owner_of(image, callee->method), '.'));
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (text_starts_with(type, rows[i].type) &&
            has_word(rows[i].methods, text_of(callee->name))) {
            callee->effect = rows[i].effect;
            return true;
        }
    return false;
}

static bool has_code(const Function *function) {
    return function && image_cell(function->assembly->image, function->token, COLUMN_METHOD_RVA);
}

static bool is_abstract(const Function *function) {
    return function &&
           image_flags(function->assembly->image, function->token) & METHOD_FLAG_ABSTRACT;
}

static Callee find_callee(Assembly *assembly, Token method) {
    const Image *image = assembly->image;
    Callee callee = {.name = image_name(image, method),
                     .method = method,
                     .has_receiver = signature_summary(image_signature(image, method)).has_this};
    if (find_row(assembly, &callee)) return callee;
    Text name = text_of(callee.name);
    Function *function = model_function(assembly, method);
    bool is_of_array = !owner_of(image, method);
    if (text_starts_with(name, "add_")) callee.effect = EFFECT_EVENT;
    else if (has_code(function)) callee.function = function;
    else if (is_of_array && !text_is(name, ".ctor"))
        callee.effect = text_is(name, "Set") ? EFFECT_STORE : EFFECT_ELEMENT;
    else if (text_is(name, "Invoke") && !is_abstract(function)) callee.effect = EFFECT_INVOKE;
    else if (text_starts_with(name, "set_"))
        callee.effect = callee.has_receiver ? EFFECT_STORE : EFFECT_PUBLISH;
    else if (text_is(name, ".ctor")) callee.effect = EFFECT_WRAP;
    else callee.function = function;
    return callee;
}

Callee callee_of(Assembly *assembly, const Step *call) {
    Token method = model_uninstantiated(assembly, call->token);
    Callee *known = map_get(&assembly->callees, method);
    if (!known) {
        known = ARENA_NEW(assembly->model->arena, Callee);
        *known = find_callee(assembly, method);
        map_put(assembly->model->arena, &assembly->callees, method, known);
    }
    Callee callee = *known;
    callee.has_receiver &= call->opcode != OP_NEWOBJ;
    return callee;
}

const char *callee_label(Assembly *assembly, Token member) {
    const char *type = image_name(assembly->image, owner_of(assembly->image, member));
    const char *name = image_name(assembly->image, member);
    Text shown = generated_name(text_of(name)).source, owner = {type, strcspn(type, "`")};
    Arena *arena = assembly->model->arena;
    if (text_is(shown, ".ctor")) return text_format(arena, "new %.*s", TEXT_ARGS(owner));
    if (text_starts_with(shown, "add_") || text_starts_with(shown, "get_") ||
        text_starts_with(shown, "set_"))
        shown = text_of(name + 4);
    if (!shown.length) shown = text_of(name);
    return text_format(arena, "%.*s.%.*s", TEXT_ARGS(owner), TEXT_ARGS(shown));
}

/* The name of the generic type that a parameter instantiates; or empty. */
static Text generic_parameter_type(Assembly *assembly, Callee callee, uint32_t operand) {
    const Signature *signature =
        signature_of(&assembly->model->scratch, assembly->image, callee.method);
    uint32_t index = operand - callee.has_receiver;
    if (index >= signature->count || signature->types[index]->element != ELEMENT_GENERICINST)
        return TEXT("");
    return text_of(image_name(assembly->image, signature->types[index]->inner->token));
}

bool callee_takes_comparer(Assembly *assembly, Callee callee, uint32_t operand) {
    return text_ends_with(generic_parameter_type(assembly, callee, operand), "Comparer`1");
}

bool callee_takes_callback(Assembly *assembly, Callee callee, uint32_t operand) {
    Text name = generic_parameter_type(assembly, callee, operand);
    return text_starts_with(name, "Func`") || text_starts_with(name, "Action`");
}
