/* The order of the lowerings. */
#include "compiler/lower/lower.h"

#include "compiler/lower/lowering.h"

static void lower_function(Compiler *compiler, MethodSymbol *function, MethodSymbol *member) {
    if (!function->body) return;
    Lowering lowering = {compiler, compiler->body_arena, function, .member = member};
    function->body = lower_node(&lowering, function->body);
    if (SYMBOL_IS(function, SYMBOL_ASYNC | SYMBOL_ITERATOR))
        lower_state_machine(compiler, function, member);
    else if (lowering.needs_spilling) lower_spill(compiler, function);
}

/* An operand that a constant rules out captures nothing, and its lambdas get no methods. */
static void drop_dead_operands(void *site, Bound *node) {
    Bound **dead = NULL;
    const Constant *condition = node->first ? node->first->constant : NULL;
    if (condition && node->kind == BOUND_CONDITIONAL)
        dead = condition->integer ? &node->when_false : &node->when_true;
    else if (condition && node->kind == BOUND_BINARY &&
             node->op == (condition->integer ? OPERATOR_LOGICAL_OR : OPERATOR_LOGICAL_AND))
        dead = &node->right;
    if (dead && (*dead)->kind != BOUND_REF) *dead = bound_default(*(Site *)site, node->type);
    bound_visit_children(node, drop_dead_operands, site);
}

void lower_member(Compiler *compiler, MethodSymbol *member) {
    if (!compiler->lowering_state)
        compiler->lowering_state = ARENA_NEW(compiler->arena, LoweringState);
    if (member->body_kind >= BODY_RECORD_COPY_CONSTRUCTOR)
        lower_write_value_member(compiler, member);
    else if (member->body_kind >= BODY_AUTO_ACCESSOR) lower_write_accessor(compiler, member);
    if (!member->body) return;
    drop_dead_operands(&(Site){compiler, member, member->body->syntax}, member->body);
    MethodSymbols functions = lower_closures(compiler, member);
    lower_function(compiler, member, member);
    for (uint32_t i = 0; i < functions.count; i++)
        lower_function(compiler, functions.items[i], member);
}
