/* Binds unary and binary operators: converts the operands, folds constants and builds the code. */
#include "compiler/bind/expressions.h"

/* A chain of operators is regrouped after this many, so that no pass recurses far. */
enum { LONGEST_CHAIN = 64 };

static bool is_logical(Operator op) {
    return op == OPERATOR_LOGICAL_AND || op == OPERATOR_LOGICAL_OR;
}

static Bound *call_operator(Binder *binder, Site at, MethodSymbol *method, TypeSymbol *constrained,
                            Bound *left, Bound *right) {
    Bound *call = bound_call(
        at, NULL, extension_implementation(binder, operator_checked_form(binder, method)),
        BOUND_NO_LIST);
    call->operand_type = constrained;
    bound_append(at, call, bind_pass(binder, left, method->parameters.items[0]));
    if (right) bound_append(at, call, bind_pass(binder, right, method->parameters.items[1]));
    return call;
}

/* The operators of decimal, string and Delegate are methods of the library. */
static Bound *call_library_operator(Binder *binder, Site at, KnownType owner, Operator op,
                                    Bound *left, Bound *right) {
    Compiler *compiler = binder->compiler;
    TypeSymbol *type = bind_known(binder, owner);
    MethodSymbol *method = as_method(symbol_members_named(
        compiler, &type->symbol, names_format(compiler->names, "op_%s", operator_name(op))));
    if (method) return call_operator(binder, at, method, NULL, left, right);
    return bind_error(binder, at.syntax, "CS0656",
                      "hoist's library lacks the operator '%s' of '%s'", operator_text(op),
                      bind_type_name(binder, type));
}

static Bound *fold(Binder *binder, Site at, Operator op, TypeSymbol *type, const Constant *left,
                   const Constant *right) {
    bool is_checked = binder->overflow != OVERFLOW_UNCHECKED;
    const Constant *result = right ? constant_binary(binder->arena, op, left, right, is_checked)
                                   : constant_unary(binder->arena, op, left, is_checked);
    if (result) return bound_literal(at, type, result);
    if (right && (op == OPERATOR_DIVIDE || op == OPERATOR_REMAINDER) &&
        constant_equal(right, constant_zero(binder->arena, right->kind)))
        return bind_error(binder, at.syntax, "CS0020", "Division by constant zero");
    if (left->kind == KNOWN_DECIMAL)
        return bind_error(binder, at.syntax, "CS0463", "This constant does not fit in a decimal");
    return bind_error(
        binder, at.syntax, "CS0220",
        "The operation overflows at compile time; use a wider type, or write unchecked(...)");
}

static Bound *apply_to_enum(Binder *binder, Site at, Operator op, TypeSymbol *result, Bound *left,
                            Bound *right) {
    Overflow overflow = binder->overflow;
    if (op != OPERATOR_ADD && op != OPERATOR_SUBTRACT) binder->overflow = OVERFLOW_UNCHECKED;
    left = bind_coerce(binder, left, symbol_enum_underlying(left->type));
    if (right) right = bind_coerce(binder, right, symbol_enum_underlying(right->type));
    Bound *value =
        bind_coerce(binder, bind_operator(binder, at.syntax, op, left, right, NULL), result);
    binder->overflow = overflow;
    return value;
}

static Bound *apply_to_delegates(Binder *binder, Site at, Operator op, Bound *left, Bound *right) {
    TypeSymbol *type = left->type, *any = bind_known(binder, KNOWN_DELEGATE);
    left = bind_convert(binder, left, any);
    right = bind_convert(binder, right, any);
    if (operator_compares(op))
        return call_library_operator(binder, at, KNOWN_DELEGATE, op, left, right);
    const char *method =
        op == OPERATOR_ADD ? "Combine(Delegate,Delegate)" : "Remove(Delegate,Delegate)";
    return bind_coerce(binder, bound_call_known(at, any, method, NULL, BOUND_LIST(at, left, right)),
                       type);
}

/* The operands have the signature's types. */
static Bound *apply(Binder *binder, Site at, Operator op, const OperatorSignature *signature,
                    Bound *left, Bound *right) {
    TypeSymbol *type = signature->operands[0], *result = signature->result;
    if (bound_has_error(left) || (right && bound_has_error(right)))
        return bind_failed(binder, at.syntax);
    if (signature->method)
        return call_operator(binder, at, signature->method, signature->constrained, left, right);
    if (op >= OPERATOR_INCREMENT) {
        Operator step = op == OPERATOR_INCREMENT ? OPERATOR_ADD : OPERATOR_SUBTRACT;
        return bind_coerce(
            binder, bind_operator(binder, at.syntax, step, left, bound_int(at, 1), NULL), result);
    }
    if (type->kind == TYPE_SYMBOL_ENUM || result->kind == TYPE_SYMBOL_ENUM)
        return apply_to_enum(binder, at, op, result, left, right);
    if (type->known == KNOWN_NONE || type->known > KNOWN_DECIMAL)
        return apply_to_delegates(binder, at, op, left, right);
    if (left->constant && (!right || right->constant))
        return fold(binder, at, op, result, left->constant, right ? right->constant : NULL);
    if (op == OPERATOR_PLUS) return bound_convert(at, CONVERT_IDENTITY, result, left);
    if (type->known == KNOWN_DECIMAL || type->known == KNOWN_STRING)
        return call_library_operator(binder, at, type->known, op, left, right);
    Bound *node = bound_wrap(at, right ? BOUND_BINARY : BOUND_UNARY, result, left);
    node->op = op;
    node->right = right;
    node->flags = bind_checked_flag(binder);
    return node;
}

static LiftRule lift_rule(Operator op, const OperatorSignature *signature) {
    bool is_bool = !signature->method && signature->result->known == KNOWN_BOOLEAN;
    if (op == OPERATOR_EQUAL) return LIFT_EQUAL;
    if (op == OPERATOR_NOT_EQUAL) return LIFT_NOT_EQUAL;
    if (is_bool && op == OPERATOR_AND) return LIFT_AND;
    return is_bool && op == OPERATOR_OR ? LIFT_OR : LIFT_DEFAULT;
}

static Bound *lift_operand(Binder *binder, Bound *lifted, Bound *operand, TypeSymbol *type) {
    ConversionKind kind = conversion_classify(binder, operand, type, false).kind;
    if (kind == CONVERSION_NONE || kind == CONVERSION_USER) type = bind_nullable_of(binder, type);
    return bind_lift_operand(binder, lifted, bind_convert(binder, operand, type));
}

static Bound *apply_lifted(Binder *binder, Site at, Operator op, const OperatorSignature *signature,
                           Bound *left, Bound *right) {
    bool compares = operator_compares(op);
    Bound *lifted =
        bound_new(at, BOUND_LIFTED,
                  compares ? signature->result : bind_nullable_of(binder, signature->result));
    lifted->op = lift_rule(op, signature);
    left = lift_operand(binder, lifted, left, signature->operands[0]);
    if (right) right = lift_operand(binder, lifted, right, signature->operands[1]);
    Bound *value = apply(binder, at, op, signature, left, right);
    lifted->result = compares ? value : bound_nullable(at, lifted->type, value);
    return lifted;
}

static Bound *test_truth(Binder *binder, const char *name, Bound *value) {
    OperatorSignature test = operator_resolve_truth(binder, name, value);
    if (!test.method) return NULL;
    return call_operator(binder, bind_site(binder, value->syntax), test.method, test.constrained,
                         bind_convert(binder, value, test.operands[0]), NULL);
}

Bound *bind_as_condition(Binder *binder, Bound *value, bool means_not_false) {
    TypeSymbol *type = bind_known(binder, KNOWN_BOOLEAN);
    value = bind_readable(binder, value);
    Bound *test = conversion_exists(binder, value, type)
                      ? NULL
                      : test_truth(binder, means_not_false ? "False" : "True", value);
    if (!test) return bind_convert(binder, value, type);
    return means_not_false ? bound_not(bind_site(binder, value->syntax), test) : test;
}

/* `x && y` is `T.false(x) ? x : x & y`. */
static Bound *apply_user_logical(Binder *binder, Site at, Operator op,
                                 const OperatorSignature *signature, Bound *left, Bound *right) {
    if (!symbol_same_type(signature->result, signature->operands[0]) ||
        !symbol_same_type(signature->result, signature->operands[1]))
        return bind_error(binder, at.syntax, "CS0217",
                          "For '%s', the operator '%s' must take and return one type",
                          operator_text(op), bind_symbol_name(binder, signature->method));
    Bound *sequence = bound_sequence(at);
    left = bound_save(at, sequence, left);
    Bound *is_settled =
        test_truth(binder, op == OPERATOR_LOGICAL_AND ? "False" : "True", bind_copy(binder, left));
    if (!is_settled)
        return bind_error(binder, at.syntax, "CS0218",
                          "For '%s', '%s' must declare operator true and operator false",
                          operator_text(op), bind_type_name(binder, signature->result));
    Bound *combined = apply(binder, at, op, signature, bind_copy(binder, left), right);
    return bound_sequence_end(sequence, bound_conditional(at, is_settled, left, combined));
}

static Bound *report(Binder *binder, Syntax *syntax, Operator op, const Bound *left,
                     const Bound *right, bool is_ambiguous) {
    if (bind_is_partly_unknown(binder, left) || (right && bind_is_partly_unknown(binder, right)))
        return bind_failed(binder, syntax);
    const char *assigns = syntax->kind == SYNTAX_ASSIGNMENT ? "=" : "";
    if (!right)
        return bind_error(binder, syntax, is_ambiguous && !left->type->known ? "CS0035" : "CS0023",
                          "The operator '%s' cannot be applied to a '%s'", operator_text(op),
                          bind_describe(binder, left));
    return bind_error(binder, syntax, is_ambiguous ? "CS0034" : "CS0019",
                      "The operator '%s%s' %s '%s' and '%s'", operator_text(op), assigns,
                      is_ambiguous ? "is ambiguous on" : "cannot be applied to",
                      bind_describe(binder, left), bind_describe(binder, right));
}

/* The tests for equality that need no operator; NULL for the others. */
static Bound *bind_special_equality(Binder *binder, Site at, Operator op, Bound *left, Bound *right,
                                    const OperatorSignature *signature) {
    bool has_operator = signature->method && !signature->is_lifted;
    Bound *other = bound_is_null_literal(left) ? right : bound_is_null_literal(right) ? left : NULL;
    if (other && bound_is_null_literal(other)) return bound_bool(at, op == OPERATOR_EQUAL);
    if (other && other->constant && other->constant->kind == KNOWN_STRING)
        return bound_bool(at, op != OPERATOR_EQUAL);
    if (other && other->type && other->type->known == KNOWN_NULLABLE && !has_operator) {
        Bound *has_value = bound_call_known(at, other->type, "get_HasValue",
                                            bind_as_value(binder, other), BOUND_NO_LIST);
        return op == OPERATOR_EQUAL ? bound_not(at, has_value) : has_value;
    }
    if (other && other->type && other->type->generic_flags & GENERIC_ALLOWS_REF_STRUCT &&
        !symbol_is_value_type(binder->compiler, other->type)) {
        /* This is the one box of a possible ref struct that is allowed: it is never made. */
        TypeSymbol *object = bind_known(binder, KNOWN_OBJECT);
        return bound_binary(at, op,
                            bound_convert(at, CONVERT_BOX, object, bind_as_value(binder, other)),
                            bound_default(at, object));
    }
    if (bind_tuple_size(binder, left) && bind_tuple_size(binder, right))
        return bind_tuple_equality(binder, at.syntax, op, left, right);
    return NULL;
}

static bool is_utf8_literal(const Bound *value) {
    return value && value->kind == BOUND_COLLECTION && value->syntax->kind == SYNTAX_LITERAL;
}

static Bound *join_utf8_literals(Site at, Bound *left, const Bound *right) {
    for (uint32_t i = 0; i < right->list.count; i++) bound_append(at, left, right->list.items[i]);
    return left;
}

static Bound *default_operand(Binder *binder, Site at, const OperatorSignature *signature,
                              int position) {
    TypeSymbol *type = signature->operands[position];
    return bound_default(at, signature->is_lifted ? bind_nullable_of(binder, type) : type);
}

static bool needs_type(const Bound *operand) {
    return operand && (bound_is_default_literal(operand) || operand->kind == BOUND_UNTYPED_NEW);
}

Bound *bind_operator(Binder *binder, Syntax *syntax, Operator op, Bound *left, Bound *right,
                     OperatorSignature *chosen) {
    Site at = bind_site(binder, syntax);
    bool tests_equality = op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL;
    Bound **zero = !tests_equality                                 ? NULL
                   : bound_is_default_literal(left) && right->type ? &left
                   : bound_is_default_literal(right) && left->type ? &right
                                                                   : NULL;
    if (zero) *zero = bound_default(at, left->type ? left->type : right->type);
    if (bound_has_error(left) || (right && bound_has_error(right)))
        return bind_failed(binder, syntax);
    if (needs_type(left) || needs_type(right) || (!right && !left->type))
        return bind_error(
            binder, syntax, "CS8310", "The operator '%s' needs an operand with a type, not '%s'",
            operator_text(op), bind_describe(binder, needs_type(right) ? right : left));

    OperatorSignature signature = operator_resolve(binder, op, left, right);
    if (chosen) *chosen = signature;
    Bound *special =
        tests_equality ? bind_special_equality(binder, at, op, left, right, &signature) : NULL;
    if (special) return special;
    if (!signature.result && op == OPERATOR_ADD && is_utf8_literal(left) && is_utf8_literal(right))
        return join_utf8_literals(at, left, right);
    if (!signature.result) return report(binder, syntax, op, left, right, signature.is_ambiguous);
    if (zero) *zero = default_operand(binder, at, &signature, zero == &right);
    if (signature.is_lifted) return apply_lifted(binder, at, op, &signature, left, right);
    if (!signature.method && signature.result->known == KNOWN_STRING) {
        if (signature.operands[0]->known == KNOWN_STRING && left->kind != BOUND_INTERPOLATED)
            left = bind_convert(binder, left, signature.result);
        if (signature.operands[1]->known == KNOWN_STRING && right->kind != BOUND_INTERPOLATED)
            right = bind_convert(binder, right, signature.result);
        return bind_concatenation(binder, syntax, left, right);
    }
    left = bind_convert(binder, left, signature.operands[0]);
    if (right) right = bind_convert(binder, right, signature.operands[1]);
    if (signature.method && is_logical(op))
        return apply_user_logical(binder, at, op, &signature, left, right);
    return apply(binder, at, op, &signature, left, right);
}

/* ---- Syntax ---- */

Bound *bind_unary(Binder *binder, Syntax *syntax) {
    Syntax *operand = syntax->unary.operand;
    if (syntax->token == TOKEN_MINUS && operand->kind == SYNTAX_LITERAL &&
        operand->literal.negates_to_minimum) {
        KnownType kind = operand->literal.kind == LITERAL_UINT ? KNOWN_INT32 : KNOWN_INT64;
        return bound_literal(
            bind_site(binder, syntax), bind_known(binder, kind),
            constant_integer(binder->arena, kind, kind == KNOWN_INT32 ? INT32_MIN : INT64_MIN));
    }
    Operator op = syntax->token == TOKEN_PLUS    ? OPERATOR_PLUS
                  : syntax->token == TOKEN_MINUS ? OPERATOR_NEGATE
                                                 : operator_of_token(syntax->token);
    return bind_operator(binder, syntax, op, bind_operand(binder, operand), NULL, NULL);
}

/* Turns `(a && b) && c` into `a && (b && c)`, which means the same, also to flow analysis. */
static Bound *regroup(Bound *node) {
    Bound *left = node->left;
    if (left->kind != BOUND_BINARY || left->op != node->op) return node;
    node->left = left->right;
    left->right = node;
    return left;
}

Bound *bind_binary(Binder *binder, Syntax *syntax) {
    VECTOR(Syntax *) chain = {0};
    Syntax *first = syntax;
    for (; first->kind == SYNTAX_BINARY; first = first->binary.left)
        VECTOR_PUSH(binder->arena, &chain, first);
    Bound *left = bind_operand(binder, first), *sequence = NULL;
    for (uint32_t done = 0; chain.count > 0; done++) {
        Syntax *link = VECTOR_POP(&chain);
        Bound *right = bind_operand(binder, link->binary.right);
        if (link->token == TOKEN_QUESTION_QUESTION) {
            left = bind_coalesce(binder, link, left, right);
            continue;
        }
        Operator op = operator_of_token(link->token);
        left = bind_operator(binder, link, op, left, right, NULL);
        if (done < LONGEST_CHAIN || left->constant || left->kind == BOUND_CONCAT ||
            left->kind == BOUND_INTERPOLATED)
            continue;
        if (is_logical(op) && left->kind == BOUND_BINARY) {
            if (done % LONGEST_CHAIN) left = regroup(left);
        } else if (done % LONGEST_CHAIN == 0) {
            if (!sequence) sequence = bound_sequence(bind_site(binder, syntax));
            left = bound_save(bind_site(binder, link), sequence, left);
        }
    }
    if (!sequence) return left;
    left = bind_as_value(binder, left);
    return bound_sequence_end(
        sequence, bound_convert(bind_site(binder, syntax), CONVERT_IDENTITY, left->type, left));
}
