/* Binds the expressions that choose a value: `?:`, `??`, `?.`, and the typing of switch arms. */
#include "compiler/bind/expressions.h"

static Bound **arm_slot(Bound *node, uint32_t index) {
    if (node->kind == BOUND_CONDITIONAL)
        return index == 0 ? &node->when_true : index == 1 ? &node->when_false : NULL;
    return index < node->list.count ? &node->list.items[index]->arm_value : NULL;
}

BoundList choice_arms(Binder *binder, Bound *choice) {
    BoundList arms = {0};
    for (Bound **slot; (slot = arm_slot(choice->value, arms.count));)
        VECTOR_PUSH(binder->arena, &arms, *slot);
    return arms;
}

/* A conditional has the type of the arm to which the other converts. */
static TypeSymbol *conditional_type(Binder *binder, BoundList arms) {
    Bound *first = arms.items[0], *second = arms.items[1];
    if (first->type && second->type && symbol_same_type(first->type, second->type))
        return bound_is_void(first) ? NULL : inference_common_type(binder, arms);
    bool takes_first = first->type && conversion_exists(binder, second, first->type);
    bool takes_second = second->type && conversion_exists(binder, first, second->type);
    if (takes_first && takes_second) return inference_common_type(binder, arms);
    return takes_first ? first->type : takes_second ? second->type : NULL;
}

static TypeSymbol *switch_type(Binder *binder, BoundList arms) {
    TypeSymbol *type = inference_common_type(binder, arms);
    bool has_typed_arm = false;
    for (uint32_t i = 0; type && i < arms.count; i++) {
        if (!conversion_exists(binder, arms.items[i], type)) return NULL;
        has_typed_arm |= arms.items[i]->type != NULL;
    }
    return has_typed_arm ? type : NULL;
}

Bound *bind_choice(Binder *binder, Bound *node) {
    Bound *choice = bound_wrap(bind_site(binder, node->syntax), BOUND_UNTYPED_CHOICE, NULL, node);
    Bound **slot;
    for (uint32_t i = 0; (slot = arm_slot(node, i)); i++) {
        *slot = bind_readable(binder, *slot);
        if (bound_has_error(*slot)) return *slot;
    }
    BoundList arms = choice_arms(binder, choice);
    if (node->kind != BOUND_CONDITIONAL) {
        choice->type = switch_type(binder, arms);
        return choice;
    }
    choice->type = conditional_type(binder, arms);
    /* Unlike a switch, a conditional with a type of its own takes no other. */
    return choice->type ? choice_convert(binder, choice, choice->type) : choice;
}

Bound *choice_convert(Binder *binder, Bound *choice, TypeSymbol *type) {
    Bound *node = choice->value, **slot;
    for (uint32_t i = 0; (slot = arm_slot(node, i)); i++) *slot = bind_convert(binder, *slot, type);
    node->type = type;
    if (node->kind != BOUND_CONDITIONAL || !node->condition->constant ||
        !node->when_true->constant || !node->when_false->constant)
        return node;
    Bound *taken = node->condition->constant->integer ? node->when_true : node->when_false;
    return bound_literal(bind_site(binder, node->syntax), type, taken->constant);
}

static Bound *bind_ref_conditional(Binder *binder, Syntax *syntax, Bound *condition) {
    Syntax *arms[] = {syntax->conditional.when_true, syntax->conditional.when_false};
    if (arms[0]->kind != arms[1]->kind)
        return bind_error(binder, syntax, "CS8326",
                          "Either both arms of a conditional are 'ref', or neither is");
    Bound *references[2];
    for (int i = 0; i < 2; i++) {
        references[i] = bind_reference(binder, bind_expression(binder, arms[i]->unary.operand),
                                       REF_READONLY, i ? references[0]->type : NULL);
        if (bound_has_error(references[i])) return references[i];
        if (!bound_is_readonly(binder->compiler, binder->function->method, references[i]))
            references[i]->op = REF_REF;
    }
    return bound_conditional(bind_site(binder, syntax), condition, references[0], references[1]);
}

Bound *bind_conditional(Binder *binder, Syntax *syntax) {
    Bound *condition = bind_condition(binder, syntax->conditional.condition);
    if (syntax->conditional.when_true->kind == SYNTAX_REF ||
        syntax->conditional.when_false->kind == SYNTAX_REF)
        return bind_ref_conditional(binder, syntax, condition);
    Bound *when_true = bind_expression(binder, syntax->conditional.when_true);
    Bound *when_false = bind_expression(binder, syntax->conditional.when_false);
    return bind_choice(
        binder, bound_conditional(bind_site(binder, syntax), condition, when_true, when_false));
}

/* ---- Null tests ---- */

static bool can_be_null(Binder *binder, TypeSymbol *type) {
    return type->known == KNOWN_NULLABLE || !symbol_is_value_type(binder->compiler, type);
}

static TypeSymbol *coalesced_type(Binder *binder, Bound *left, Bound *right) {
    TypeSymbol *bare = bind_strip_nullable(left->type);
    if (!can_be_null(binder, left->type)) return NULL;
    if (conversion_exists(binder, right, bare)) return bare;
    if (conversion_exists(binder, right, left->type)) return left->type;
    return right->type && conversion_between(binder, bare, right->type, false).kind ? right->type
                                                                                    : NULL;
}

Bound *bind_coalesce(Binder *binder, Syntax *syntax, Bound *left, Bound *right) {
    Site at = bind_site(binder, syntax);
    if (bound_is_null_literal(left) && right->type && bind_admits_null(binder, right->type))
        left = bound_default(at, right->type);
    if (!bound_is_function(left)) left = bind_as_value(binder, left);
    if (bound_has_error(left) || bound_has_error(right)) return bind_failed(binder, syntax);
    TypeSymbol *type = left->type ? coalesced_type(binder, left, right) : NULL;
    if (!type)
        return bind_error(binder, syntax, "CS0019",
                          "The operator '?\?' cannot be applied to '%s' and '%s'",
                          bind_describe(binder, left), bind_describe(binder, right));
    Bound *node = bound_wrap(at, BOUND_COALESCE, type, left);
    node->local = bound_temporary(at, bind_strip_nullable(left->type));
    node->when_true = bind_convert(binder, bound_local(at, node->local), type);
    node->when_false = bind_convert(binder, right, type);
    return node;
}

Bound *bind_conditional_access(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    Bound *receiver = bind_operand(binder, syntax->binary.left);
    if (!bound_is_function(receiver)) receiver = bind_as_value(binder, receiver);
    if (!bound_has_error(receiver) && (!receiver->type || !can_be_null(binder, receiver->type)))
        receiver =
            bind_error_at_focus(binder, syntax, "CS0023",
                                "The operator '?' cannot be applied to a '%s', which is never null",
                                bind_describe(binder, receiver));
    Bound *node = bound_wrap(at, BOUND_CONDITIONAL_ACCESS, NULL, receiver);
    node->local = bound_temporary(at, bind_strip_nullable(receiver->type));
    LocalSymbol *outer = binder->tested_receiver;
    binder->tested_receiver = node->local;
    Bound *result = bind_operand(binder, syntax->binary.right);
    binder->tested_receiver = outer;
    if (result->kind == BOUND_METHOD_GROUP)
        return bind_error(
            binder, result->syntax, "CS8978",
            "A method group cannot be made nullable; call it, or test for null first");
    result = bind_as_value(binder, result);
    if (bound_has_error(result)) return result;
    if (bind_is_liftable(binder, result->type)) {
        result = bound_nullable(at, bind_nullable_of(binder, result->type), result);
    } else if (!bound_is_void(result) && !bind_admits_null(binder, result->type)) {
        /* It has no nullable form, so the access is good only as a statement. */
        Bound *effect = bound_new(at, BOUND_SEQUENCE, bind_known(binder, KNOWN_VOID));
        bound_append(at, effect, result);
        result = effect;
    }
    node->result = result;
    node->type = result->type;
    return node;
}
