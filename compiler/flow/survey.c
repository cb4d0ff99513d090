/* The walk before flow analysis. It finds the variables, the calls between local functions, and how
   many finally blocks guard each label. */
#include "compiler/flow/analysis.h"

static void survey(void *context, Bound *node);

/* ---- Variables ---- */

static void track_out_parameters(Flow *flow, const MethodSymbol *method) {
    for (uint32_t i = 0; i < method->parameters.count; i++)
        if (method->parameters.items[i]->symbol.ref_kind == REF_OUT)
            flow_track(flow, &method->parameters.items[i]->symbol, true);
}

/* If its own initializer mentions the local, that has tracked it. */
static void survey_declaration(Flow *flow, Bound *node) {
    if (node->value) survey(flow, node->value);
    if (!node->value || flow->switch_depth || flow->jumps_ahead)
        flow_track(flow, &node->local->symbol, !node->value);
    else
        map_put_number(flow->arena, &flow->initialized, map_key(node->local),
                       flow->calls_ahead ? EXPOSED_TO_LOCAL_FUNCTIONS : EXPOSED_NEVER);
}

static void survey_local(Flow *flow, LocalSymbol *local) {
    uint64_t exposure = map_get_number(&flow->initialized, map_key(local));
    if (!exposure || (exposure == EXPOSED_TO_LOCAL_FUNCTIONS && flow->local_function &&
                      !flow_is_declared_in(&local->symbol, flow->local_function)))
        flow_track(flow, &local->symbol, false);
}

/* ---- Labels ---- */

/* Other jumps only leave blocks, or stay in a switch. */
static void survey_named_label(Flow *flow, const Bound *node) {
    if (!node->label->name) return;
    JumpTarget *target = flow_target_of(flow, node->label);
    if (node->kind == BOUND_GOTO) flow->jumps_ahead += !target->is_met;
    else flow->jumps_ahead -= target->is_met;
    target->is_met = true;
}

static void note_guards(Flow *flow, const LabelSymbol *label) {
    flow_target_of(flow, label)->finally_depth = flow->finally_depth;
}

static void survey_guarded(Flow *flow, Bound *attempt) {
    flow->finally_depth++;
    survey(flow, attempt->value);
    for (uint32_t i = 0; i < attempt->list.count; i++) survey(flow, attempt->list.items[i]);
    flow->finally_depth--;
    survey(flow, attempt->cleanup);
}

/* ---- Local functions ---- */

static LocalFunction *local_function_of(Flow *flow, const MethodSymbol *method) {
    uint64_t key = map_key(method->symbol.definition);
    if (!map_get(&flow->local_function_of, key))
        map_put(flow->arena, &flow->local_function_of, key, ARENA_NEW(flow->arena, LocalFunction));
    return map_get(&flow->local_function_of, key);
}

static void survey_call(Flow *flow, const MethodSymbol *method) {
    if (method->kind != METHOD_SYMBOL_LOCAL_FUNCTION) return;
    LocalFunction *callee = local_function_of(flow, method);
    flow->calls_ahead += !callee->is_met;
    callee->is_met = true;
    if (!flow->local_function) return;
    LocalFunction *caller = local_function_of(flow, flow->local_function);
    VECTOR_PUSH(flow->arena, &caller->callees, callee);
}

static void survey_local_function(Flow *flow, Bound *node) {
    MethodSymbol *outer = flow->local_function;
    uint32_t finally_depth = flow->finally_depth;
    LocalFunction *function = local_function_of(flow, node->method);
    flow->calls_ahead -= function->is_met;
    function->is_met = true;
    function->node = node;
    VECTOR_PUSH(flow->arena, &flow->local_functions, function);
    track_out_parameters(flow, node->method);
    flow->local_function = node->method;
    flow->finally_depth = 0;
    bound_visit_children(node, survey, flow);
    flow->local_function = outer;
    flow->finally_depth = finally_depth;
}

/* Each comes after those that it calls, recursion aside. */
static LocalFunctions callees_first(Flow *flow) {
    LocalFunctions order = {0}, path = {0};
    while (flow->local_functions.count || path.count) {
        LocalFunction *current = path.count ? VECTOR_LAST(&path) : NULL;
        if (current && current->callees.count == 0) {
            VECTOR_PUSH(flow->arena, &order, VECTOR_POP(&path));
            continue;
        }
        LocalFunction *next =
            current ? VECTOR_POP(&current->callees) : VECTOR_POP(&flow->local_functions);
        if (next->node && !next->is_ordered) VECTOR_PUSH(flow->arena, &path, next);
        next->is_ordered = true;
    }
    return order;
}

/* ---- The walk ---- */

static void survey(void *context, Bound *node) {
    Flow *flow = context;
    switch (node->kind) {
    case BOUND_DECLARE: survey_declaration(flow, node); return;
    case BOUND_LOCAL: survey_local(flow, node->local); return;
    case BOUND_GOTO: survey_named_label(flow, node); return;
    case BOUND_LOCAL_FUNCTION: survey_local_function(flow, node); return;
    case BOUND_LAMBDA: track_out_parameters(flow, node->method); break;
    case BOUND_CALL:
    case BOUND_NEW_DELEGATE: survey_call(flow, node->method); break;
    case BOUND_LABEL:
        survey_named_label(flow, node);
        note_guards(flow, node->label);
        break;
    case BOUND_LOOP:
    case BOUND_FOREACH: note_guards(flow, node->continue_label); /* fall through */
    case BOUND_SWITCH:
    case BOUND_CASE: note_guards(flow, node->label); break;
    case BOUND_TRY:
        if (!node->cleanup) break;
        survey_guarded(flow, node);
        return;
    default: break;
    }
    flow->switch_depth += node->kind == BOUND_SWITCH;
    bound_visit_children(node, survey, flow);
    flow->switch_depth -= node->kind == BOUND_SWITCH;
}

LocalFunctions flow_survey(Flow *flow, MethodSymbol *method) {
    VECTOR_PUSH(flow->arena, &flow->owners, &method->symbol); /* so that no set is empty */
    track_out_parameters(flow, method);
    survey(flow, method->body);
    return callees_first(flow);
}
