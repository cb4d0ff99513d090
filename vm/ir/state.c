#include "vm/ir/state.h"

#include "vm/ir/graph.h"

/* Baseline code runs about this many calls and loop passes in the time that optimizing takes. */
enum { HOT_METHOD = 10000, EAGERLY_HOT_METHOD = 1 };

void *state_allocate(Runtime *runtime, size_t size) {
    void *memory = loader_allocate(&runtime->loader, size);
    if (!memory) memory_exhausted();
    return memory;
}

void ir_start(Runtime *runtime) {
    IrShared *shared = runtime->shared = ARENA_NEW(&runtime->arena, IrShared);
    shared->pending_tail_step = state_allocate(runtime, sizeof(Handle));
    VECTOR_PUSH(&runtime->arena, &shared->questions, (Question){0}); /* 0 means "not asked yet" */
}

void ir_stop(Runtime *runtime) {
    if (runtime->shared) arena_free(&runtime->shared->scratch);
}

MethodState *state_of(Runtime *runtime, Method *method) {
    if (method->state) return method->state;
    MethodState *state = method->state = state_allocate(runtime, sizeof *state);
    state->countdown = runtime->options.tiering == TIERING_EAGER ? EAGERLY_HOT_METHOD : HOT_METHOD;
    state->origin = method;
    return state;
}

bool ir_entry_is_final(const Method *method) {
    return method->state && method->state->is_final;
}

TargetProfile *state_profile(Runtime *runtime, Method *method, uint32_t offset, bool creates) {
    Map *profiles = &state_of(runtime, method)->profiles;
    if (creates && !map_get(profiles, offset))
        map_put(&runtime->arena, profiles, offset, ARENA_NEW(&runtime->arena, TargetProfile));
    return map_get(profiles, offset);
}

Method *state_library_method(Runtime *runtime, const char *class, const char *name) {
    Loader *loader = &runtime->loader;
    Type *owner = loader_find_type(loader, "Hoist", class);
    Method *method = owner ? type_find_method(loader, owner, name, ANY_PARAMETER_COUNT) : NULL;
    assert(method);
    return method;
}

uint32_t ir_parameter_types(const Method *method, uint8_t *types) {
    uint32_t count = 0;
    if (!method->is_static && types) types[0] = type_is_value(method->owner) ? IR_PTR : IR_REF;
    count += !method->is_static;
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        const Type *type = method->parameters.items[i];
        bool is_split = state_is_split(type);
        for (uint32_t j = 0; j < (is_split ? type->leaf_count : 1); j++, count++)
            if (types)
                types[count] = ir_type_of(is_split ? type->leaves[j].storage : type->storage);
    }
    if (!method->result || method->result->storage != STORAGE_STRUCT) return count;
    if (types) types[count] = IR_PTR;
    return count + 1;
}

IrType ir_result_type(const Method *method) {
    if (!method->result || method->result->storage == STORAGE_STRUCT) return IR_VOID;
    return ir_type_of(method->result->storage);
}

/* ---- Derived methods ---- */

static uint64_t derived_key(Role role, uint32_t detail) {
    return (uint64_t)role << 32 | detail;
}

static Method *find_derived(Runtime *runtime, Method *origin, Role role, uint32_t detail) {
    return map_get(&state_of(runtime, origin)->derived, derived_key(role, detail));
}

Method *state_derive(Runtime *runtime, Method *origin, Role role, uint32_t detail, Type *result,
                     TypeList parameters) {
    Method *method = find_derived(runtime, origin, role, detail);
    if (method) return method;
    method =
        method_synthesize(&runtime->loader, origin->owner, origin->name, true, result, parameters);
    if (!method) memory_exhausted();
    MethodState *state = state_of(runtime, method);
    state->role = role;
    state->detail = detail;
    state->origin = origin;
    map_put(&runtime->arena, &origin->state->derived, derived_key(role, detail), method);
    return method;
}

/* A method that takes `first`, if there is one, and then the origin's parameters. */
static Method *derive_with(Runtime *runtime, Method *origin, Role role, uint32_t detail,
                           Type *first) {
    Method *derived = find_derived(runtime, origin, role, detail);
    if (derived) return derived;
    TypeList parameters = {ARENA_ARRAY(&runtime->arena, Type *, origin->parameters.count + 1), 0};
    if (first) parameters.items[parameters.count++] = first;
    for (uint32_t i = 0; i < origin->parameters.count; i++)
        parameters.items[parameters.count++] = origin->parameters.items[i];
    return state_derive(runtime, origin, role, detail, origin->result, parameters);
}

static Method *derive_thunk(Runtime *runtime, Method *origin, Role role, uint32_t detail) {
    return derive_with(runtime, origin, role, detail,
                       loader_known_type(&runtime->loader, KNOWN_OBJECT));
}

Method *state_static_form(Runtime *runtime, Method *origin, Role role) {
    return derive_with(runtime, origin, role, 0,
                       origin->is_static ? NULL : method_this_type(&runtime->loader, origin));
}

Method *state_static_thunk(Runtime *runtime, Method *method) {
    return derive_thunk(runtime, method, ROLE_STATIC_THUNK, 0);
}

Method *state_failing_method(Runtime *runtime, Method *declared, const Type *receiver) {
    Failure failure = runtime->loader.failure;
    Method *method = derive_thunk(runtime, declared, ROLE_FAILURE, receiver->handle);
    method->state->failure = failure;
    return method;
}

Method *ir_boxed_entry(Runtime *runtime, Method *method) {
    if (method->is_static || !type_is_value(method->owner)) return method;
    return derive_thunk(runtime, method, ROLE_BOX_THUNK, 0);
}

Method *ir_multicast_method(Runtime *runtime, Type *delegate) {
    Map *known = &runtime->shared->multicast_methods;
    Method *method = map_get(known, delegate->handle);
    if (method) return method;
    Method *invoke = type_find_method(&runtime->loader, delegate, "Invoke", ANY_PARAMETER_COUNT);
    map_put(&runtime->arena, known, delegate->handle,
            method = derive_thunk(runtime, invoke, ROLE_MULTICAST, 0));
    return method;
}

Method *ir_repeating_method(Runtime *runtime, Method *method) {
    Loader *loader = &runtime->loader;
    TypeList parameters = {NULL, method->parameters.count + 2};
    parameters.items = ARENA_ARRAY(&runtime->arena, Type *, parameters.count);
    parameters.items[0] = loader_known_type(loader, KNOWN_OBJECT);
    parameters.items[1] = loader_known_type(loader, KNOWN_INT64);
    for (uint32_t i = 2; i < parameters.count; i++)
        parameters.items[i] = method->parameters.items[i - 2];
    return state_derive(runtime, method, ROLE_REPEAT, 0, loader_known_type(loader, KNOWN_VOID),
                        parameters);
}

Method *ir_filter_method(Runtime *runtime, Method *method, uint32_t clause) {
    Loader *loader = &runtime->loader;
    Type *integer = loader_known_type(loader, KNOWN_INT32);
    Type *parameters[] = {type_byref_to(loader, integer), loader_known_type(loader, KNOWN_OBJECT)};
    return state_derive(runtime, method, ROLE_FILTER, clause, integer, (TypeList){parameters, 2});
}

Method *ir_closure_method(Runtime *runtime, const Closure *closure) {
    Method *method = loader_address(&runtime->loader, closure->method);
    return method->state ? method->state->origin : method;
}

Object *ir_closure_target(Runtime *runtime, const Closure *closure) {
    const Method *method = loader_address(&runtime->loader, closure->method);
    return method->state && method->state->role == ROLE_MULTICAST ? NULL : closure->target;
}
