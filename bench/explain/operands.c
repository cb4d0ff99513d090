/* What a step's value is, and what is done through it. */
#include "bench/explain/flow.h"

enum { MOST_COPIES = 4 };

static bool is_indirect_store(const Step *step) {
    return step->opcode == OP_STOBJ || step->opcode == OP_STFLD || step->opcode == OP_INITOBJ;
}

/* From a use of a struct's address to that of its field's. */
static const Use *past_fields(const Use *use) {
    while (use->step->opcode == OP_LDFLDA && use->step->uses) use = use->step->uses;
    return use;
}

/* Of a struct's method. One that cannot be seen changes nothing, unless it is an enumerator's. */
static bool changes_receiver(Assembly *assembly, Token method) {
    Function *callee = model_function(assembly, method);
    if (!callee) return string_equal(image_name(assembly->image, method), "MoveNext");
    const Slot *receiver = flow_argument(function_flow(callee), 0);
    for (uint32_t i = 0; receiver && i < receiver->loads.count; i++)
        for (const Use *use = receiver->loads.items[i]->uses; use; use = use->next)
            if (is_indirect_store(past_fields(use)->step)) return true;
    return false;
}

/* A struct's address is mostly taken to read it, so only a store through the address, here or in
   a method of the struct, or passing it on as `ref` or `out`, counts as a write. */
static int accesses_through(const Flow *flow, const Use *use) {
    use = past_fields(use);
    const Step *user = use->step;
    if (is_indirect_store(user)) return ACCESS_WRITE;
    if (!step_is_call(user)) return ACCESS_READ;
    Assembly *assembly = flow->function->assembly;
    Token method = model_uninstantiated(assembly, user->token);
    bool has_receiver = user->opcode != OP_NEWOBJ &&
                        signature_summary(image_signature(assembly->image, method)).has_this;
    if (has_receiver && use->operand == 0) {
        if (string_equal(image_name(assembly->image, method), ".ctor")) return ACCESS_WRITE;
        return changes_receiver(assembly, method) ? ACCESS_READ | ACCESS_WRITE : ACCESS_READ;
    }
    const Function *callee = model_function(assembly, method);
    if (!callee) return ACCESS_READ | ACCESS_WRITE;
    const Image *image = callee->assembly->image;
    Token parameter = image_param(image, callee->token, use->operand + !has_receiver);
    bool is_in = image_cell(image, parameter, COLUMN_PARAM_FLAGS) & PARAM_FLAG_IN;
    return is_in ? ACCESS_READ : ACCESS_READ | ACCESS_WRITE;
}

int step_accesses(const Flow *flow, const Step *step) {
    if (step->role != ROLE_ADDRESS) return step->role == ROLE_STORE ? ACCESS_WRITE : ACCESS_READ;
    int accesses = 0;
    for (const Use *use = step->uses; use; use = use->next) accesses |= accesses_through(flow, use);
    return accesses;
}

static bool is_instance_of_user(const Function *function) {
    const Image *image = function->assembly->image;
    const char *owner = image_name(image, image_owner(image, function->token));
    return !(image_flags(image, function->token) & METHOD_FLAG_STATIC) && *owner != '<';
}

bool step_is_this(const Flow *flow, const Step *step) {
    for (int copies = 0; copies < MOST_COPIES && step->role == ROLE_LOAD; copies++) {
        const Slot *slot = step->slot;
        if (slot->variable && slot->variable->is_this) return true;
        if (slot->argument >= 0) return slot->argument == 0 && is_instance_of_user(flow->function);
        if (slot->stores.count != 1) break;
        step = step_last_operand(slot->stores.items[0]);
    }
    return false;
}

static bool loads_cache(const Step *step) {
    return step_variable(step) && step_variable(step)->kind == VARIABLE_CACHE;
}

Token step_delegate_method(const Step *step) {
    for (int copies = 0; copies <= MOST_COPIES; copies++) {
        if (step_makes_delegate(step)) return step->operands[1]->token;
        if (step->role == ROLE_JOIN && loads_cache(step->operands[1])) step = step->operands[1];
        if (step->role != ROLE_LOAD) break;
        const Slot *slot = step->slot;
        if (slot->variable && slot->variable->closures.count == 1)
            step = slot->variable->closures.items[0]->creation;
        else if (slot->stores.count == 1) step = step_last_operand(slot->stores.items[0]);
        else break;
    }
    return 0;
}

Function *step_delegate_function(const Flow *flow, const Step *step) {
    Token method = step_delegate_method(step);
    return method ? model_function(flow->function->assembly, method) : NULL;
}
