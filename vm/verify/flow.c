/* Following control through a method: the state at the start of each block grows until it covers
   every path that leads there. */
#include "vm/verify/verifier.h"

/* Bounds the memory for entry states, which is blocks times stack depth and ref-like variables. */
enum { MOST_SAVED_VALUES = 1 << 24 };

static void make_pending(Verifier *verifier, const Instruction *instruction) {
    uint32_t index = (uint32_t)(instruction - verifier->code.items);
    bitset_add(verifier->pending, index);
    if (index < verifier->first_pending) verifier->first_pending = index;
}

static State *save_state(Verifier *verifier, const State *state) {
    verifier->saved_values += state->stack.count + verifier->lifetime_count;
    if (verifier->saved_values > MOST_SAVED_VALUES)
        verifier_refuse(verifier, "the method has too many branches with too many live values");
    State *saved = arena_copy(verifier->arena, state, sizeof(State));
    saved->stack.items =
        arena_copy(verifier->arena, state->stack.items, state->stack.count * sizeof(Value));
    saved->lifetimes =
        arena_copy(verifier->arena, state->lifetimes, verifier->lifetime_count * sizeof(Lifetime));
    return saved;
}

static _Noreturn void refuse_merge(Verifier *verifier, const Instruction *target,
                                   const State *state) {
    const State *entry = target->entry;
    for (uint32_t i = 0; i < state->stack.count && i < entry->stack.count; i++) {
        verifier_excuse_missing(verifier, state->stack.items[i].type);
        verifier_excuse_missing(verifier, entry->stack.items[i].type);
    }
    verifier_refuse(
        verifier, "paths meet at IL_%04x with stacks that disagree\n  found:  %s\n  needed: %s",
        target->start, value_describe_stack(verifier, state->stack.items, state->stack.count),
        value_describe_stack(verifier, entry->stack.items, entry->stack.count));
}

static void flow_into(Verifier *verifier, Instruction *target, const State *state) {
    State *entry = target->entry;
    if (!entry) {
        target->entry = save_state(verifier, state);
        make_pending(verifier, target);
        return;
    }
    if (entry->stack.count != state->stack.count) refuse_merge(verifier, target, state);
    for (uint32_t i = 0; i < state->stack.count; i++) {
        bool changed = false;
        if (!value_merge(verifier, &entry->stack.items[i], state->stack.items[i], &changed))
            refuse_merge(verifier, target, state);
        if (changed) make_pending(verifier, target);
    }
    bool changed = state->this_bits & ~entry->this_bits;
    entry->this_bits |= state->this_bits;
    for (uint32_t i = 0; i < verifier->lifetime_count; i++)
        changed |= lifetime_join(&entry->lifetimes[i], state->lifetimes[i]);
    if (changed) make_pending(verifier, target);
}

/* ---- Handlers ---- */

/* NULL if the type is missing, and so can never be caught. */
static Type *caught_type(Verifier *verifier, ExceptionClause clause) {
    Loader *loader = verifier->loader;
    if (clause.kind != CLAUSE_CATCH) return loader_known_type(loader, KNOWN_OBJECT);
    verifier->offset = clause.handler_start;
    Type *type = resolve_type(loader, verifier->method, clause.catch_type);
    if (!type && !failure_is_missing(loader->failure)) verifier_fail(verifier);
    if (!type) verifier_note_absence(verifier);
    else if (type->kind == TYPE_KIND_BYREF || type->kind == TYPE_KIND_POINTER)
        verifier_refuse(verifier, "%s cannot be caught", type_describe(loader, type));
    return type;
}

/* An exception can come at any point, so a handler assumes the whole history of each variable. */
static void enter_handler(Verifier *verifier, ExceptionClause clause) {
    Type *caught = caught_type(verifier, clause);
    if (!caught) return;
    Value exception = value_boxed(caught);
    State state = {.lifetimes = verifier->history, .this_bits = verifier->state.this_bits};
    state.stack.items = &exception;
    state.stack.count = clause.kind == CLAUSE_CATCH || clause.kind == CLAUSE_FILTER;
    uint32_t starts[] = {clause.handler_start, clause.filter_start};
    for (int i = 0; i <= (clause.kind == CLAUSE_FILTER); i++) {
        Instruction *first = structure_at(verifier, starts[i]);
        verifier->offset = starts[i];
        if (state.stack.count && first->region->kind == REGION_TRY)
            verifier_refuse(verifier, "a handler cannot start with a try block, since it has the "
                                      "exception on the stack");
        flow_into(verifier, first, &state);
    }
}

static void enter_handlers(Verifier *verifier, Region *region) {
    uint8_t this_bits = verifier->state.this_bits;
    for (; region && this_bits & ~region->entered_with; region = region->parent) {
        region->entered_with |= this_bits;
        for (uint32_t i = 0; i < region->clauses.count; i++)
            enter_handler(verifier, region->clauses.items[i]);
    }
}

/* ---- Blocks ---- */

static void branch_to(Verifier *verifier, uint32_t offset) {
    Instruction *target = structure_at(verifier, offset);
    structure_check_branch(verifier, target);
    flow_into(verifier, target, &verifier->state);
}

static void leave_to(Verifier *verifier, uint32_t offset) {
    Instruction *target = structure_at(verifier, offset);
    verifier->state.stack.count = 0;
    State state = verifier->state;
    if (structure_check_leave(verifier, target)) state.lifetimes = verifier->history;
    flow_into(verifier, target, &state);
}

static void end_block(Verifier *verifier, const IlInstruction *il) {
    for (uint32_t i = 0; i < il->target_count; i++)
        (il->canonical == OP_LEAVE ? leave_to : branch_to)(verifier, il_target(il, i));
    if (opcode_falls_through(il->opcode)) branch_to(verifier, il->next);
}

static void run_block(Verifier *verifier, Instruction *instruction) {
    const State *entry = instruction->entry;
    verifier->current = instruction;
    verifier->state.this_bits = entry->this_bits;
    verifier->state.stack.count = 0;
    for (uint32_t i = 0; i < entry->stack.count; i++) value_push(verifier, entry->stack.items[i]);
    memcpy(verifier->state.lifetimes, entry->lifetimes,
           verifier->lifetime_count * sizeof(Lifetime));
    enter_handlers(verifier, instruction->region);

    for (const Instruction *last = &VECTOR_LAST(&verifier->code);; instruction++) {
        if (instruction->gap) return;
        verifier->current = instruction;
        verifier->offset = instruction->start;
        verifier->depth_before = verifier->state.stack.count;
        verify_instruction(verifier);
        if (instruction == last || instruction[1].starts_block) break;
    }
    end_block(verifier, &instruction->il);
}

static void run_pending_blocks(Verifier *verifier) {
    jmp_buf on_gap;
    verifier->on_gap = &on_gap;
    (void)setjmp(on_gap);
    for (uint32_t index;
         (index = bitset_next(verifier->pending, verifier->first_pending)) != BITSET_END;) {
        verifier->first_pending = index;
        bitset_remove(verifier->pending, index);
        run_block(verifier, &verifier->code.items[index]);
    }
    verifier->on_gap = NULL;
}

static void revisit_all(Verifier *verifier) {
    for (uint32_t i = 0; i < verifier->code.count; i++) {
        const Instruction *instruction = &verifier->code.items[i];
        if (!instruction->entry) continue;
        make_pending(verifier, instruction);
        for (Region *region = instruction->region; region && region->entered_with;
             region = region->parent)
            region->entered_with = 0;
    }
}

void flow_verify(Verifier *verifier) {
    const Method *method = verifier->method;
    bool constructs = method->is_constructor && !type_is_value(method->owner);
    verifier->state.this_bits = constructs ? THIS_RAW : THIS_CONSTRUCTED;
    verifier->pending = bitset_new(verifier->arena, verifier->code.count);
    lifetimes_start(verifier);
    flow_into(verifier, &verifier->code.items[0], &verifier->state);
    for (;;) {
        verifier->history_grew = false;
        run_pending_blocks(verifier);
        if (!verifier->history_grew || verifier->body.clause_count == 0) return;
        revisit_all(verifier);
    }
}
