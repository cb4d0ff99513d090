/* Finds where delegates and environments are made, and groups them by the user's methods. */
#include <stdlib.h>

#include "bench/explain/flow.h"
#include "bench/report/names.h"

/* A quick look, which spares most methods their decoding into steps. */
static bool involves_closures(Assembly *assembly, Token method) {
    MethodBody body;
    IlInstruction instruction;
    if (!body_read(assembly->image, method, &body)) return false;
    for (uint32_t offset = 0;
         offset < body.code.length && !body_decode(&body, offset, &instruction);
         offset = instruction.next) {
        Opcode opcode = instruction.canonical;
        if (opcode == OP_LDFTN || opcode == OP_LDVIRTFTN) return true;
        if (opcode == OP_STFLD && model_variable(assembly, instruction.token)) return true;
        if (opcode != OP_CALL && opcode != OP_CALLVIRT && opcode != OP_NEWOBJ) continue;
        Definition callee = model_member(assembly, instruction.token);
        if (callee.assembly != assembly || token_table(callee.token) != TABLE_METHOD) continue;
        const Function *known = assembly->functions[token_row(callee.token)];
        if (known && (known->kind || known->environment || known->machine)) return true;
    }
    return false;
}

/* ---- Delegates ---- */

static bool reads_what_is_stored(const Flow *flow, const Step *load, const Step *store) {
    bool is_copy = load->opcode == OP_LDLOC && load > flow->steps && load[-1].role == ROLE_STORE &&
                   load[-1].slot == load->slot;
    if (is_copy) load = load[-1].operands[0];
    if (store->slot) return load->role == ROLE_LOAD && load->slot == store->slot;
    return (load->opcode == OP_LDFLD || load->opcode == OP_LDSFLD) && load->token == store->token;
}

static Caching caching_in(const Step *store) {
    const Variable *cache = step_variable(store);
    if (cache && cache->kind == VARIABLE_CACHE)
        return store->opcode == OP_STSFLD ? CACHING_STATIC : CACHING_ENVIRONMENT;
    /* The older csc's local is read twice: by the test, and as soon as the two paths meet. */
    bool is_hidden = store->opcode == OP_STLOC && store->slot->loads.count == 2 &&
                     VECTOR_LAST(&store->slot->loads) <= store + 2;
    return is_hidden ? CACHING_LOCAL : CACHING_BY_HAND;
}

/* Whether a value that is not null leads past the store: at once, or by a jump that follows. */
static bool skips_store(const Step *test, const Step *store) {
    const Step *jump = test;
    while (test->opcode == OP_BRFALSE && jump < store && jump->opcode != OP_BR) jump++;
    return (jump->opcode == OP_BRTRUE || jump->opcode == OP_BR) && jump->target > store->offset;
}

/* A cached delegate is made just after a test of the place where it is then stored. */
static void find_caching(Flow *flow, Closure *closure) {
    enum { FARTHEST_TEST = 12 };
    Step *test = closure->creation;
    while (test > flow->steps && closure->creation - test < FARTHEST_TEST &&
           op_info[test->opcode].flow != OP_FLOW_BRANCH)
        test--;
    if (test->opcode != OP_BRTRUE && test->opcode != OP_BRFALSE) return;
    for (const Use *use = closure->creation->uses; use; use = use->next) {
        Step *store = use->step;
        bool is_store =
            store->role == ROLE_STORE || store->opcode == OP_STFLD || store->opcode == OP_STSFLD;
        if (!is_store || !reads_what_is_stored(flow, test->operands[0], store) ||
            !skips_store(test, store))
            continue;
        closure->cache_test = test;
        closure->cache_store = store;
        closure->caching = caching_in(store);
    }
}

static void hold_environments(Model *model, Closure *closure, Environment *target) {
    uint32_t mark = target->mark = ++model->mark;
    VECTOR_PUSH(model->arena, &closure->environments, target);
    for (uint32_t i = 0; i < closure->environments.count; i++) {
        Environment *held = closure->environments.items[i];
        VECTOR_PUSH(model->arena, &held->closures, closure);
        for (uint32_t link = 0; link < held->links.count; link++) {
            Environment *outer = held->links.items[link];
            if (outer->mark != mark) VECTOR_PUSH(model->arena, &closure->environments, outer);
            outer->mark = mark;
        }
    }
}

bool closure_holds(const Closure *closure, const Environment *environment) {
    for (uint32_t i = 0; i < closure->environments.count; i++)
        if (closure->environments.items[i] == environment) return true;
    return false;
}

static void add_closure(Flow *flow, Step *creation) {
    Assembly *assembly = flow->function->assembly;
    Arena *arena = assembly->model->arena;
    Token method = model_uninstantiated(assembly, creation->operands[1]->token);
    Function *function = model_function(assembly, method);
    Closure *closure = ARENA_NEW(arena, Closure);
    *closure = (Closure){.kind = CLOSURE_METHOD_GROUP,
                         .name = image_name(assembly->image, method),
                         .function = function,
                         .maker = flow->function,
                         .creation = creation,
                         .targets_this = step_is_this(flow, creation->operands[0])};
    if (function && function->kind == GENERATED_LOCAL_FUNCTION)
        closure->kind = CLOSURE_LOCAL_FUNCTION;
    if (function && function->kind == GENERATED_LAMBDA) {
        closure->kind = CLOSURE_LAMBDA;
        function->closure = closure;
    }
    if (function && function->environment)
        hold_environments(assembly->model, closure, function->environment);
    find_caching(flow, closure);
    for (const Use *use = creation->uses; use; use = use->next)
        if (use->step->role == ROLE_STORE && step_variable(use->step))
            VECTOR_PUSH(arena, &step_variable(use->step)->closures, closure);
    VECTOR_PUSH(arena, &assembly->closures, closure);
}

/* ---- One function ---- */

static void adopt(Function *function, Function *inner) {
    if (inner->assembly != function->assembly) return;
    VECTOR_PUSH(function->assembly->model->arena, &function->inner, inner);
    VECTOR_PUSH(function->assembly->model->arena, &inner->outer, function);
    if (!inner->parent && !(inner->inner.count && function_is_inside(function, inner)))
        inner->parent = function;
}

static void start_machine(Function *function, Function *machine) {
    const Image *image = function->assembly->image;
    const char *owner = image_name(image, image_owner(image, function->token));
    bool is_in_machine = generated_name(text_of(owner)).kind == GENERATED_STATE_MACHINE;
    if (function->machine || (is_in_machine && function->kind != GENERATED_LAMBDA)) return;
    function->machine = machine;
    adopt(function, machine);
}

static void note_store(Flow *flow, const Step *store) {
    Variable *variable = step_variable(store);
    const Step *value = step_last_operand(store);
    Environment *environment = variable->environment;
    if (variable->machine) {
        start_machine(flow->function, variable->machine);
        if (value->opcode == OP_LDARG && flow->function->machine == variable->machine)
            variable->argument = value->number;
    }
    if (!environment) return;
    variable->is_set_elsewhere |= flow->function->environment == environment ||
                                  (environment->home && environment->home != flow->function);
    if (environment->is_struct && store->operands[0]->opcode == OP_LDLOCA)
        environment->home = flow->function;
    if (variable->kind == VARIABLE_CAPTURED && store->slot->stores.count == 1 &&
        step_is_this(flow, value)) {
        variable->is_this = true;
        environment->instance = variable;
    }
}

/* Roslyn moves an iterator's `finally` to a method, which serves MoveNext as a local function. */
static bool is_finally_of(const Function *function, const Function *callee) {
    return function->kind == GENERATED_STATE_MACHINE &&
           text_starts_with(text_of(image_name(callee->assembly->image, callee->token)),
                            "<>m__Finally");
}

static void note_call(Flow *flow, Step *step) {
    Function *function = flow->function, *callee = model_function(function->assembly, step->token);
    if (!callee) return;
    if (step->opcode == OP_NEWOBJ && callee->environment) {
        callee->environment->home = function;
        callee->environment->allocation = step;
    } else if (step->opcode == OP_NEWOBJ && callee->machine) {
        start_machine(function, callee->machine);
    } else if (callee->kind == GENERATED_LAMBDA || callee->kind == GENERATED_LOCAL_FUNCTION ||
               is_finally_of(function, callee)) {
        adopt(function, callee);
        if (step_is_call(step))
            VECTOR_PUSH(function->assembly->model->arena, &callee->calls, (Call){function, step});
    }
}

static void scan(Function *function) {
    Flow *flow = function_flow(function);
    for (Step *step = flow->steps; step < flow->steps + flow->step_count; step++) {
        if (step_makes_delegate(step)) add_closure(flow, step);
        else if (step_is_call(step) || step->opcode == OP_LDFTN) note_call(flow, step);
        else if (step->opcode == OP_STFLD && step->slot) note_store(flow, step);
    }
}

/* ---- The user's methods ---- */

static Function *root_of(Function *function) {
    Function *root = function;
    while (root->parent) root = root->root ? root->root : root->parent;
    for (; function->parent && !function->root; function = function->parent) function->root = root;
    return root;
}

static UserMethod *member_of(Function *function) {
    function = root_of(function);
    if (function->member) return function->member;
    Model *model = function->assembly->model;
    const Image *image = function->assembly->image;
    UserMethod *member = function->member = ARENA_NEW(model->arena, UserMethod);
    *member =
        (UserMethod){.function = function,
                     .name = names_definition(model->arena, image, function->token, false),
                     .full_name = names_definition(model->arena, image, function->token, true),
                     .place = place_of_function(function)};
    VECTOR_PUSH(model->arena, &model->members, member);
    return member;
}

static void note_clearing(Environment *environment) {
    for (uint32_t i = 0; i < environment->objects.count; i++) {
        Variable *variable = environment->objects.items[i];
        const Slot *slot = flow_slot_of(function_flow(environment->home), variable);
        variable->is_cleared = slot && slot->stores.count > 1 &&
                               step_last_operand(VECTOR_LAST(&slot->stores))->opcode == OP_LDNULL;
    }
}

static void file_environment(Model *model, Environment *environment) {
    UserMethod *member = member_of(environment->home);
    VECTOR_PUSH(model->arena, &member->environments, environment);
    environment->number = member->environments.count;
    if (environment->allocation) environment->place = place_of_environment(environment);
    note_clearing(environment);
}

static void file_closure(Model *model, Closure *closure) {
    UserMethod *member = member_of(closure->maker);
    VECTOR_PUSH(model->arena, &member->closures, closure);
    closure->number = member->closures.count;
    if (closure->kind == CLOSURE_LAMBDA) closure->place = place_of_function(closure->function);
    if (!closure->place.path)
        closure->place = place_of_offset(closure->maker, closure->creation->offset);
    uses_find(closure);
}

static int compare_members(const void *left, const void *right) {
    Token a = (*(UserMethod *const *)left)->function->token,
          b = (*(UserMethod *const *)right)->function->token;
    return (a > b) - (a < b);
}

void closures_find(Assembly *assembly) {
    Model *model = assembly->model;
    uint32_t first = model->members.count;
    TokenRange methods = image_rows(assembly->image, TABLE_METHOD);
    TOKEN_EACH (method, methods)
        if (involves_closures(assembly, method)) scan(model_function(assembly, method));
    uses_prepare(assembly);
    TOKEN_EACH (type, image_rows(assembly->image, TABLE_TYPE_DEF)) {
        Environment *environment = assembly->environments[token_row(type)];
        if (environment && environment->home) file_environment(model, environment);
    }
    for (uint32_t i = 0; i < assembly->closures.count; i++) {
        file_closure(model, assembly->closures.items[i]);
        arena_reset(&model->scratch);
    }
    TOKEN_EACH (method, methods) {
        Function *function = assembly->functions[token_row(method)],
                 *root = function ? root_of(function) : NULL;
        if (!root || !root->member) continue;
        function->member = root->member;
        VECTOR_PUSH(model->arena, &root->member->functions, function);
    }
    if (model->members.count > first)
        qsort(model->members.items + first, model->members.count - first, sizeof(UserMethod *),
              compare_members);
}
