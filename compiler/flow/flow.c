/* Follows control through statements and functions. */
#include "compiler/flow/analysis.h"

/* ---- Jumps ---- */

JumpTarget *flow_target_of(Flow *flow, const LabelSymbol *label) {
    JumpTarget *target = map_get(&flow->targets, map_key(label));
    if (!target) {
        target = ARENA_NEW(flow->arena, JumpTarget);
        map_put(flow->arena, &flow->targets, map_key(label), target);
    }
    return target;
}

static void run_finally_blocks(Flow *flow, uint32_t depth) {
    for (const Finally *finally = flow->finally; depth < flow->finally_depth;
         depth++, finally = finally->outer)
        flow_add(&flow->state, finally->end);
}

static void jump(Flow *flow, const LabelSymbol *label) {
    JumpTarget *target = flow_target_of(flow, label);
    if (!target->state.assigned.words) target->state = flow_unreachable(flow);
    run_finally_blocks(flow, target->finally_depth);
    if (flow_join(&target->state, flow->state) && target->passed_in == flow->pass)
        flow->needs_another_pass = true;
    flow_stop(flow);
}

static void arrive(Flow *flow, const LabelSymbol *label) {
    JumpTarget *target = flow_target_of(flow, label);
    if (target->state.assigned.words) flow_join(&flow->state, target->state);
    target->state = flow_copy(flow, flow->state);
    target->passed_in = flow->pass;
}

static void leave_function(Flow *flow, Location location) {
    run_finally_blocks(flow, flow->function->finally_depth);
    ParameterSymbols parameters = flow->function->method->parameters;
    for (uint32_t i = 0; i < parameters.count; i++) {
        Symbol *parameter = &parameters.items[i]->symbol;
        if (!flow_is_assigned(flow, flow_slots_of_variable(flow, parameter)))
            diagnostics_error(flow->compiler->diagnostics, location, "CS0177",
                              "The out parameter '%s' must be assigned before the method returns",
                              parameter->name);
    }
    flow_join(&flow->function->exits, flow->state);
    flow_stop(flow);
}

/* ---- Statements ---- */

static void visit_if(Flow *flow, Bound *node) {
    FlowState otherwise = flow_visit_condition(flow, node->condition);
    flow_visit(flow, node->when_true);
    FlowState after_then = flow->state;
    flow->state = otherwise;
    flow_visit(flow, node->when_false);
    flow_join(&flow->state, after_then);
}

static FlowState visit_loop_test(Flow *flow, Bound *loop) {
    if (loop->kind == BOUND_FOREACH) {
        flow_visit(flow, loop->value);
        return flow_copy(flow, flow->state);
    }
    return loop->condition ? flow_visit_condition(flow, loop->condition) : flow_unreachable(flow);
}

static void visit_loop(Flow *flow, Bound *loop) {
    bool tests_last = loop->flags & FLAG_TEST_LAST;
    FlowState done = tests_last ? flow->state : visit_loop_test(flow, loop);
    flow_visit(flow, loop->body);
    arrive(flow, loop->continue_label);
    if (loop->kind == BOUND_LOOP) flow_visit(flow, loop->step);
    flow->state = tests_last ? visit_loop_test(flow, loop) : done;
    arrive(flow, loop->label);
}

static bool is_constant_case(const Bound *label) {
    return label->pattern && label->pattern->kind == BOUND_PATTERN_CONSTANT &&
           label->pattern->op == OPERATOR_EQUAL;
}

static bool is_case_of(const Bound *label, const Constant *value) {
    const Constant *constant = label->pattern->value->constant;
    return constant->kind == value->kind && constant_equal(constant, value);
}

/* Whether a switch on a constant surely goes to one of its cases. */
static bool has_matching_case(const Bound *node) {
    for (uint32_t i = 0; node->value->constant && i < node->list.count; i++) {
        BoundList labels = node->list.items[i]->list;
        for (uint32_t j = 0; j < labels.count; j++)
            if (is_constant_case(labels.items[j]) && !labels.items[j]->guard &&
                is_case_of(labels.items[j], node->value->constant))
                return true;
    }
    return false;
}

static void report_fall_through(Flow *flow, const Bound *section, bool is_last) {
    const Syntax *label = VECTOR_LAST(&section->list)->syntax;
    diagnostics_error(flow->compiler->diagnostics, syntax_location(label),
                      is_last ? "CS8070" : "CS0163",
                      "Control cannot fall out of '%.*s'; end it with break, return or goto case",
                      TEXT_ARGS(syntax_text(label)));
}

static void visit_switch(Flow *flow, Bound *node) {
    flow_visit(flow, node->value);
    const Constant *value = node->value->constant;
    FlowState start = flow->state,
              unmatched = has_matching_case(node) ? flow_unreachable(flow) : start;
    bool has_default = false;
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *section = node->list.items[i];
        FlowState entry = flow_unreachable(flow);
        for (uint32_t j = 0; j < section->list.count; j++) {
            Bound *label = section->list.items[j];
            has_default = has_default || !label->pattern;
            flow_visit_alternative(flow, label, label->pattern ? start : unmatched);
            if (value && is_constant_case(label) && !is_case_of(label, value)) flow_stop(flow);
            arrive(flow, label->label);
            flow_join(&entry, flow->state);
        }
        flow->state = entry;
        flow_visit(flow, section->body);
        bool is_last = i + 1 == node->list.count || node->list.items[i + 1]->flags & FLAG_GENERATED;
        if (flow->state.is_reachable && !flow->function->has_error)
            report_fall_through(flow, section, is_last);
    }
    flow->state = has_default ? flow_unreachable(flow) : unmatched;
    arrive(flow, node->label);
}

static void visit_catches(Flow *flow, Bound *node) {
    FlowState start = flow_copy(flow, flow->state);
    flow_visit(flow, node->value);
    FlowState end = flow->state;
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *handler = node->list.items[i];
        flow->state = flow_copy(flow, start);
        if (handler->value) flow_assign(flow, flow_slots_of(flow, handler->value));
        if (handler->guard) flow_visit_condition(flow, handler->guard);
        flow_visit(flow, handler->body);
        flow_join(&end, flow->state);
    }
    flow->state = end;
}

/* The finally block comes first, so that each jump out of the rest can take its effects along. */
static void visit_try(Flow *flow, Bound *node) {
    if (!node->cleanup) {
        visit_catches(flow, node);
        return;
    }
    FlowState start = flow_copy(flow, flow->state);
    flow_visit(flow, node->cleanup);
    Finally finally = {flow->state, flow->finally};
    flow->state = start;
    flow->finally = &finally;
    flow->finally_depth++;
    visit_catches(flow, node);
    flow->finally_depth--;
    flow->finally = finally.outer;
    flow_add(&flow->state, finally.end);
}

void flow_visit_statement(Flow *flow, Bound *node) {
    switch (node->kind) {
    case BOUND_BLOCK:
        for (uint32_t i = 0; i < node->list.count; i++) flow_visit(flow, node->list.items[i]);
        break;
    case BOUND_DECLARE:
        flow_visit(flow, node->value);
        if (node->value) flow_assign(flow, flow_slots_of_variable(flow, &node->local->symbol));
        break;
    case BOUND_RETURN:
    case BOUND_YIELD_BREAK:
        flow_visit(flow, node->value);
        leave_function(flow, syntax_location(node->syntax));
        break;
    case BOUND_LABEL: arrive(flow, node->label); break;
    case BOUND_GOTO: jump(flow, node->label); break;
    case BOUND_IF: visit_if(flow, node); break;
    case BOUND_LOOP:
    case BOUND_FOREACH: visit_loop(flow, node); break;
    case BOUND_SWITCH: visit_switch(flow, node); break;
    case BOUND_TRY: visit_try(flow, node); break;
    case BOUND_LOCAL_FUNCTION: break;
    default: flow_visit(flow, node->value); flow_visit(flow, node->body);
    }
}

/* ---- Functions ---- */

static bool must_return_value(const MethodSymbol *method) {
    const TypeSymbol *result = method->symbol.type;
    if (!result || result->has_error || SYMBOL_IS(method, SYMBOL_ITERATOR)) return false;
    return SYMBOL_IS(method, SYMBOL_ASYNC) ? result->arity > 0 : result->known != KNOWN_VOID;
}

static void check_end(Flow *flow, MethodSymbol *method, Bound *body) {
    bool is_lambda = method->kind == METHOD_SYMBOL_LAMBDA;
    Location location = is_lambda && method->symbol.syntax ? syntax_focus(method->symbol.syntax)
                                                           : method->symbol.location;
    if (!location.source) location = syntax_location(body->syntax);
    if (flow->state.is_reachable && !flow->function->has_error && must_return_value(method))
        diagnostics_error(flow->compiler->diagnostics, location, is_lambda ? "CS1643" : "CS0161",
                          "Not every path through '%s' returns a value",
                          is_lambda ? "this lambda"
                                    : symbol_display(flow->compiler, &method->symbol));
    leave_function(flow, location);
}

static void record_writes(Flow *flow, FlowFunction *function) {
    Effects *effects = flow_effects_of(flow, function->method);
    bool runs_later = SYMBOL_IS(function->method, SYMBOL_ITERATOR);
    for (uint32_t slot = 0; slot < flow->owners.count; slot++)
        if (runs_later || flow_is_declared_in(flow->owners.items[slot], function->method))
            bitset_remove(function->exits.assigned, slot);
    FlowState writes = {effects->writes, true};
    if (flow_join(&writes, function->exits) && effects->used_in == flow->pass)
        flow->needs_another_pass = true;
}

/* A lambda starts from what is assigned where it is written; a local function, from nothing. */
void flow_visit_function(Flow *flow, MethodSymbol *method, Bound *body) {
    FlowFunction function = {method, flow_unreachable(flow), flow->finally_depth, false},
                 *outer = flow->function;
    MethodSymbol *outer_local_function = flow->local_function;
    FlowState outer_state = flow->state;
    flow->function = &function;
    flow->state = (FlowState){bitset_new(flow->arena, flow->owners.count), true};
    if (method->kind == METHOD_SYMBOL_LAMBDA)
        bitset_assign(flow->state.assigned, outer_state.assigned);
    if (method->kind == METHOD_SYMBOL_LOCAL_FUNCTION) flow->local_function = method;
    flow_visit(flow, body);
    if (body) check_end(flow, method, body);
    if (method->kind == METHOD_SYMBOL_LOCAL_FUNCTION) record_writes(flow, &function);
    flow->function = outer;
    flow->local_function = outer_local_function;
    flow->state = outer_state;
}

void flow_check_method(Compiler *compiler, MethodSymbol *method) {
    if (!method->body) return;
    Flow flow = {.compiler = compiler, .arena = compiler->body_arena};
    LocalFunctions functions = flow_survey(&flow, method);
    uint32_t mark = compiler->diagnostics->list.count;
    do {
        diagnostics_truncate(compiler->diagnostics, mark);
        flow.pass++;
        flow.needs_another_pass = false;
        flow.reported = bitset_new(flow.arena, flow.owners.count);
        for (uint32_t i = 0; i < functions.count; i++)
            flow_visit_function(&flow, functions.items[i]->node->method,
                                functions.items[i]->node->body);
        flow_visit_function(&flow, method, method->body);
    } while (flow.needs_another_pass);
}
