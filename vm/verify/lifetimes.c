/* Ref safety: no managed pointer, alone or in a ref struct, outlives the frame that it points into.

   Parameters have the contracts that C# declares. Locals have none in IL, and compilers reuse them,
   so what each one holds is followed along the paths of the method. */
#include "vm/verify/verifier.h"

/* Variables from this one on share the last bit of `cells`. */
enum { LAST_CELL = 63 };

static uint8_t narrower(uint8_t a, uint8_t b) {
    return a > b ? a : b;
}

bool lifetime_join(Lifetime *into, Lifetime other) {
    Lifetime old = *into;
    *into = (Lifetime){narrower(old.pointer, other.pointer), narrower(old.content, other.content),
                       narrower(old.demand, other.demand),   old.is_read_only || other.is_read_only,
                       old.is_part || other.is_part,         old.cells | other.cells};
    return into->pointer != old.pointer || into->content != old.content ||
           into->demand != old.demand || into->is_read_only != old.is_read_only ||
           into->is_part != old.is_part || into->cells != old.cells;
}

Lifetime lifetime_of_heap(void) {
    return (Lifetime){.demand = REACH_METHOD - REACH_ANYWHERE};
}

/* ---- Variables ---- */

static Lifetime lifetime_of_argument(const Method *method, uint32_t index, const Type *type) {
    uint32_t first = !method->is_static;
    Contract contract =
        index < first ? contract_of_this(method) : contract_of_parameter(method, index - first);
    if (type->kind != TYPE_KIND_BYREF) return (Lifetime){.content = contract.content};
    return (Lifetime){.pointer = contract.pointer,
                      .content = contract.content,
                      .demand = REACH_METHOD - contract.content,
                      .is_read_only = contract.is_read_only};
}

void lifetimes_start(Verifier *verifier) {
    for (uint32_t i = 0; i < verifier->variable_count; i++)
        if (type_is_ref_like(verifier->variables[i].type))
            verifier->variables[i].lifetime_index = verifier->lifetime_count++;
    Lifetime *lifetimes = ARENA_ARRAY(verifier->arena, Lifetime, verifier->lifetime_count);
    for (uint32_t i = 0; i < verifier->argument_count; i++) {
        const Variable *argument = &verifier->variables[i];
        if (type_is_ref_like(argument->type))
            lifetimes[argument->lifetime_index] =
                lifetime_of_argument(verifier->method, i, argument->type);
    }
    verifier->state.lifetimes = lifetimes;
    verifier->history =
        arena_copy(verifier->arena, lifetimes, verifier->lifetime_count * sizeof(Lifetime));
}

Lifetime lifetime_of_variable(const Verifier *verifier, const Variable *variable) {
    if (!type_is_ref_like(variable->type)) return (Lifetime){0};
    return verifier->state.lifetimes[variable->lifetime_index];
}

static uint64_t cell_bit(uint32_t index) {
    return (uint64_t)1 << (index < LAST_CELL ? index : LAST_CELL);
}

Lifetime lifetime_of_address(const Variable *variable) {
    return (Lifetime){.pointer = REACH_METHOD,
                      .cells =
                          variable->type->is_ref_struct ? cell_bit(variable->lifetime_index) : 0};
}

static void set_variable(Verifier *verifier, uint32_t index, Lifetime lifetime) {
    verifier->state.lifetimes[index] = lifetime;
    verifier->history_grew |= lifetime_join(&verifier->history[index], lifetime);
}

void lifetime_store_variable(Verifier *verifier, const Variable *variable, Value value) {
    if (type_is_ref_like(variable->type))
        set_variable(verifier, variable->lifetime_index, value.lifetime);
}

/* ---- Through pointers ---- */

/* The Reach of a ref struct, or of the one that a pointer points to now. */
static uint8_t content_of(const Verifier *verifier, Value value) {
    if (!value.type || !value.type->is_ref_struct) return REACH_ANYWHERE;
    uint8_t content = value.lifetime.content;
    for (uint32_t i = 0; i < verifier->lifetime_count && value.lifetime.cells; i++)
        if (value.lifetime.cells & cell_bit(i))
            content = narrower(content, verifier->state.lifetimes[i].content);
    return content;
}

Lifetime lifetime_load(const Verifier *verifier, Value holder, const Field *field) {
    const Type *type = field ? field->type : holder.type;
    if (!type_is_ref_like(type)) return (Lifetime){0};
    if (type->is_ref_struct) return (Lifetime){.content = content_of(verifier, holder)};
    return (Lifetime){.pointer = content_of(verifier, holder),
                      .is_read_only = contract_field_is_read_only(field)};
}

static void require_writable(Verifier *verifier, Value pointer) {
    if (pointer.lifetime.is_read_only && type_needs_write_guard(pointer.type) &&
        !verifier->is_trusted)
        verifier_mismatch(verifier, NULL, "a managed pointer that is not readonly");
}

/* The ref struct behind `pointer` takes in something of that reach or, if `replaces`, becomes it.
 */
static void write_content(Verifier *verifier, Value pointer, uint8_t reach, bool replaces) {
    if (reach > REACH_METHOD - pointer.lifetime.demand && !verifier->is_trusted)
        verifier_refuse(verifier,
                        "a managed pointer or span could be stored in a %s that outlives what it "
                        "points to",
                        type_describe(verifier->loader, pointer.type));
    uint64_t cells = pointer.lifetime.cells;
    for (uint32_t i = 0; i < verifier->lifetime_count && cells; i++) {
        if (!(cells & cell_bit(i))) continue;
        Lifetime lifetime = verifier->state.lifetimes[i];
        bool is_only = cells == cell_bit(i) && i < LAST_CELL && pointer.lifetime.demand == 0 &&
                       !pointer.lifetime.is_part;
        lifetime.content = replaces && is_only ? reach : narrower(lifetime.content, reach);
        set_variable(verifier, i, lifetime);
    }
}

void lifetime_store(Verifier *verifier, Value pointer, const Field *field, Value value) {
    if (field && !type_is_ref_like(field->type)) return;
    require_writable(verifier, pointer);
    if (field && value.kind == VALUE_POINTER) {
        if (!contract_field_is_read_only(field)) require_writable(verifier, value);
        write_content(verifier, pointer, value.lifetime.pointer, false);
    } else if (field || pointer.type->is_ref_struct) {
        write_content(verifier, pointer, value.lifetime.content, !field);
    }
}

void lifetime_check_return(Verifier *verifier, Value value) {
    if (verifier->is_trusted || !type_is_ref_like(verifier->method->result)) return;
    bool is_pointer = value.kind == VALUE_POINTER;
    if ((is_pointer ? value.lifetime.pointer : value.lifetime.content) == REACH_METHOD)
        verifier_refuse(verifier,
                        "the result may point to a local variable, stack memory or a scoped "
                        "parameter, none of which outlives the method");
    if (is_pointer && !contract_returns_read_only(verifier->method))
        require_writable(verifier, value);
}

/* ---- Calls ---- */

/* What a callee could make of its arguments. */
typedef struct Inflow {
    uint8_t result;   /* the Reach of what it returns, or assigns to `out` parameters */
    uint8_t stored;   /* the Reach of what it stores in other ref structs */
    Lifetime targets; /* the ref structs to which it could return a pointer */
} Inflow;

static void add_flow(Inflow *inflow, Reach promised, uint8_t actual) {
    if (promised <= REACH_RESULT) inflow->result = narrower(inflow->result, actual);
    if (promised == REACH_ANYWHERE) inflow->stored = narrower(inflow->stored, actual);
}

/* A constructor and an `out` parameter of the core library assign without reading. */
static bool only_assigns(const Call *call, Value argument, Contract contract) {
    return call->method->module->is_core && argument.kind == VALUE_POINTER &&
           contract.content == REACH_RESULT;
}

/* Argument 0 is the receiver. False if there is nothing in that place to follow. */
static bool call_argument(const Call *call, uint32_t index, Value *argument, Contract *contract) {
    if (index == 0) {
        if (!call->receiver || call->receiver->kind != VALUE_POINTER) return false;
        *argument = *call->receiver;
        *contract = contract_of_this(call->method);
        /* `constrained.` only reads a pointer to a reference. */
        contract->is_read_only |= !argument->type->is_ref_struct;
        return true;
    }
    if (!type_is_ref_like(call->method->parameters.items[index - 1])) return false;
    *argument = call->arguments[index - 1];
    *contract = contract_of_parameter(call->method, index - 1);
    if (index == 1 && call->borrows_first) contract->pointer = REACH_RESULT;
    return true;
}

Lifetime lifetime_call(Verifier *verifier, const Call *call) {
    const Method *method = call->method;
    Inflow inflow = {0};
    Value argument;
    Contract contract;
    bool has_outlet = false;
    for (uint32_t i = 0; i <= method->parameters.count; i++) {
        if (!call_argument(call, i, &argument, &contract)) continue;
        if (!only_assigns(call, argument, contract))
            add_flow(&inflow, contract.content, content_of(verifier, argument));
        if (argument.kind != VALUE_POINTER) continue;
        add_flow(&inflow, contract.pointer, argument.lifetime.pointer);
        if (!contract.is_read_only) require_writable(verifier, argument);
        if (!argument.type->is_ref_struct) continue;
        has_outlet |= !contract.is_read_only;
        if (contract.pointer != REACH_METHOD) lifetime_join(&inflow.targets, argument.lifetime);
    }
    for (uint32_t i = 0; has_outlet && i <= method->parameters.count; i++)
        if (call_argument(call, i, &argument, &contract) && argument.kind == VALUE_POINTER &&
            argument.type->is_ref_struct && !contract.is_read_only)
            write_content(verifier, argument,
                          contract.content == REACH_RESULT ? inflow.result : inflow.stored,
                          only_assigns(call, argument, contract));

    if (method->result->kind != TYPE_KIND_BYREF) return (Lifetime){.content = inflow.result};
    Lifetime result = method->result->element->is_ref_struct ? inflow.targets : (Lifetime){0};
    result.pointer = inflow.result;
    result.is_part = true;
    result.is_read_only = contract_returns_read_only(method);
    return result;
}
