/* Puts a callee's code in place of a call, and a test for its usual targets before an indirect one.
 */
#include <stdlib.h>

#include "vm/ir/flow.h"
#include "vm/ir/optimize/optimizer.h"
#include "vm/ir/translate.h"

/* Sizes are bytes of IL. */
enum {
    TINY = 20, /* no larger than the call */
    MODEST = 40,
    SMALL = 140,
    PROFITABLE = 700, /* if it is handed something that could then go away, or be called directly */
    SMALL_RECURSIVE = 70,
    MOST_VALUES = 14000, /* made for the function so far, dead ones included */
};

/* Levels of inlining. Guards stop first, so that what they bring in has room for its own helpers.
 */
enum { DEEPEST_GUARD = 10, DEEPEST_LARGE = 20, DEEPEST = 32 };

/* How often a call must run, for each run of the function, once that has MOST_VALUES. */
#define FULL_CALL_FREQUENCY 1.0F
#define FULL_GUARD_FREQUENCY 3.0F

#define RARE_CALL 0.01F
#define LIKELY_TARGET 0.2F

/* Code that has never run is out of the way, and counts for little. */
static uint32_t weigh(const Flow *flow, const uint64_t *counts) {
    uint32_t size = 0;
    for (uint32_t i = 0; i < flow->block_count; i++) {
        uint32_t length = flow->blocks[i].end - flow->blocks[i].start;
        size += i && counts && counts[flow->block_count] && !counts[i] ? length / 4 : length;
    }
    return size;
}

/* UINT32_MAX for a method that must keep its own frame. */
static uint32_t size_of(Runtime *runtime, Method *method) {
    const MethodState *state = state_of(runtime, method);
    if (state->role == ROLE_MULTICAST) return SMALL;
    if (state->role == ROLE_STATIC_THUNK || state->role == ROLE_BOX_THUNK) return 0;
    if (state->role != ROLE_PLAIN || method->no_inlining) return UINT32_MAX;
    const Flow *flow = flow_of(runtime, method);
    if (!flow) return method->kind == METHOD_KIND_IL ? UINT32_MAX : 0;
    if (flow->has_tail_call || !flow->returns || translate_pins_variables(runtime, method))
        return UINT32_MAX;
    return weigh(flow, state->counts);
}

static bool hands_over_local(const IrValue *call) {
    for (uint32_t i = 0; i < call->operand_count; i++) {
        const IrValue *argument = borrow_holder(call->operands[i]);
        if (argument->op == IR_SLOT || ir_is_new(argument) || argument->op == IR_NEW_CLOSURE)
            return true;
        if (argument->op == IR_CONST && argument->known_type && argument->known_type->is_delegate)
            return true;
    }
    return false;
}

static uint32_t depth_of(const IrValue *call) {
    uint32_t depth = 0;
    for (const Site *site = call->site; site; site = site->caller) depth++;
    return depth;
}

/* The larger the function has grown, the more often a call must run to be worth more code. */
static bool earns_growth(const IrFunction *function, const IrValue *call, float full_frequency) {
    float fullness = (float)function->value_count / MOST_VALUES;
    return fullness < 1 && call->block->frequency >= fullness * full_frequency;
}

static uint32_t size_allowed(const IrFunction *function, const IrValue *call,
                             const Method *callee) {
    uint32_t depth = depth_of(call), repeats = 0;
    for (const Site *site = call->site; site; site = site->caller)
        repeats += site->method == callee;
    if (depth > DEEPEST || repeats > 1 || function->value_count > 2 * MOST_VALUES ||
        function->method->state->role == ROLE_REPEAT)
        return 0;
    bool is_rare = call->block->is_cold || call->block->frequency < RARE_CALL;
    if (repeats) return is_rare || function->value_count > MOST_VALUES / 8 ? 0 : SMALL_RECURSIVE;
    if (is_rare) return hands_over_local(call) && function->value_count <= MOST_VALUES ? TINY : 0;
    if (depth > DEEPEST_LARGE || !earns_growth(function, call, FULL_CALL_FREQUENCY)) return MODEST;
    return callee->aggressive_inlining || hands_over_local(call) ? PROFITABLE : SMALL;
}

static bool is_worth_inlining(IrFunction *function, const IrValue *call, Method *callee) {
    uint32_t allowed = size_allowed(function, call, callee);
    return allowed && size_of(function->runtime, callee) <= allowed;
}

/* The most frequent first, and within a block the last first, since what follows a call is moved.
 */
static int compare_calls(const void *left, const void *right) {
    const IrValue *a = *(IrValue *const *)left, *b = *(IrValue *const *)right;
    if (a->block->frequency != b->block->frequency)
        return a->block->frequency < b->block->frequency ? 1 : -1;
    return (a->id < b->id) - (a->id > b->id);
}

static IrValues find_calls(IrFunction *function, bool direct) {
    IrValues calls = {0};
    IR_EACH_BLOCK (block, function->blocks)
        IR_EACH (value, block)
            if (ir_is_managed_call(value) && (value->op == IR_CALL) == direct)
                VECTOR_PUSH(function->scratch, &calls, value);
    if (calls.count) qsort(calls.items, calls.count, sizeof(IrValue *), compare_calls);
    return calls;
}

bool inline_calls(IrFunction *function) {
    IrValues calls = find_calls(function, true);
    bool changed = false;
    for (uint32_t i = 0; i < calls.count; i++) {
        IrValue *call = calls.items[i];
        if (!is_worth_inlining(function, call, call->method)) continue;
        Inlining inlining = {.method = call->method, .arguments = call->operands};
        translate_inline(ir_open(function, call, &inlining.exit), &inlining);
        changed = true;
    }
    return changed;
}

/* ---- Guards ---- */

static Method *method_for(IrFunction *function, const IrValue *call, Handle target) {
    Runtime *runtime = function->runtime;
    void *seen = loader_address(&runtime->loader, target);
    if (call->op == IR_CALL_CLOSURE) return seen;
    uint32_t question = call->operands[call->operand_count - 1]->question;
    return loader_address(&runtime->loader, ir_answer((Vm *)runtime, seen, question));
}

/* The targets worth a test, most frequent first: common ones that would then be inlined. */
static TargetProfile choose_targets(IrFunction *function, const IrValue *call) {
    TargetProfile seen = *call->profile, chosen = {.total = seen.total};
    uint32_t count = 0, left = seen.total;
    for (int turn = 0; turn < PROFILED_TARGETS; turn++) {
        int best = 0;
        for (int i = 1; i < PROFILED_TARGETS; i++)
            if (seen.counts[i] > seen.counts[best]) best = i;
        uint32_t calls = seen.counts[best];
        if (!calls || (float)calls < (float)left * LIKELY_TARGET) break;
        seen.counts[best] = 0;
        Method *method =
            state_of(function->runtime, method_for(function, call, seen.targets[best]))->origin;
        if (calls < seen.total && !is_worth_inlining(function, call, method)) continue;
        chosen.targets[count] = seen.targets[best];
        chosen.counts[count++] = calls;
        left -= calls;
    }
    return chosen;
}

static void finish_call(Emitter *emitter, IrValue *call, const Opening *gap) {
    ir_emit(emitter, call);
    if (call->type != IR_VOID) ir_set(emitter, gap->result, call);
    ir_jump(emitter, gap->continuation);
}

static void call_target(Emitter *emitter, const IrValue *call, Method *method, const Opening *gap) {
    bool is_closure = call->op == IR_CALL_CLOSURE;
    IrValue *direct = ir_new_call(emitter->function, IR_CALL, method,
                                  call->operand_count - !is_closure, call->operands);
    if (is_closure) {
        Address target = {
            .base = call->operands[0], .offset = DELEGATE_TARGET_OFFSET, .is_immutable = true};
        IrValue *load = ir_new_load(emitter->function, target, STORAGE_OBJECT);
        /* A closure over an instance method has a target. */
        load->never_null = !method->is_static;
        direct->operands[0] = ir_emit(emitter, load);
    }
    finish_call(emitter, direct, gap);
}

static bool guard_call(IrFunction *function, IrValue *call) {
    bool is_closure = call->op == IR_CALL_CLOSURE;
    if (!call->profile || call->block->is_cold || depth_of(call) > DEEPEST_GUARD ||
        !earns_growth(function, call, FULL_GUARD_FREQUENCY) ||
        (!is_closure && call->operands[call->operand_count - 1]->op != IR_ASK))
        return false;
    TargetProfile left = choose_targets(function, call);
    if (!left.counts[0]) return false;
    Opening gap;
    Emitter emitter = ir_open(function, call, &gap);
    IrValue *actual =
        ir_load_fixed(&emitter, call->operands[0],
                      is_closure ? DELEGATE_METHOD_OFFSET : OBJECT_TYPE_OFFSET, STORAGE_I32);
    for (int chosen = 0; chosen < PROFILED_TARGETS && left.counts[chosen]; chosen++) {
        IrValue *expected = ir_int(function, left.targets[chosen]);
        expected->is_type_handle |= !is_closure;
        float chance = (float)left.counts[chosen] / (float)left.total;
        IrBlock *otherwise = ir_begin_if(&emitter, IR_EQ, actual, expected, chance);
        call_target(&emitter, call, method_for(function, call, left.targets[chosen]), &gap);
        left.total -= left.counts[chosen];
        otherwise->frequency *= 1 - chance;
        otherwise->is_cold |= !left.total;
        emitter.block = otherwise;
    }
    IrValue *general = ir_clone(function, call),
            **last = &general->operands[general->operand_count - 1];
    general->replacement = NULL;
    general->profile = NULL;
    if (!is_closure) *last = ir_ask(&emitter, call->operands[0], (*last)->question);
    finish_call(&emitter, general, &gap);
    return true;
}

bool inline_guard_calls(IrFunction *function) {
    IrValues calls = find_calls(function, false);
    bool changed = false;
    for (uint32_t i = 0; i < calls.count; i++) changed |= guard_call(function, calls.items[i]);
    return changed;
}
