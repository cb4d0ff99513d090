/* Binds assignments, compound assignments and increments, and checks what may be written. */
#include "compiler/bind/expressions.h"

static bool takes_reference(Use use) {
    return use == USE_REF || use == USE_READONLY_REF;
}

/* ---- Variables ---- */

static Bound *report_not_variable(Binder *binder, Bound *node, Use use) {
    if (node->kind == BOUND_METHOD_GROUP)
        return bind_error(binder, node->syntax, takes_reference(use) ? "CS1657" : "CS1656",
                          "'%s' is a method, not a variable", ((MethodGroup *)node->symbol)->name);
    if (node->kind == BOUND_THIS)
        return bind_error(binder, node->syntax, takes_reference(use) ? "CS1605" : "CS1604",
                          "'this' is read-only here");
    if (node->kind == BOUND_ARRAY_LENGTH && !takes_reference(use))
        return bind_error(binder, node->syntax, "CS0200", "An array's Length is read-only");
    switch (use) {
    case USE_REF:
        return bind_error(binder, node->syntax, "CS1510",
                          "A ref or out value must be an assignable variable");
    case USE_READONLY_REF:
        return bind_error(binder, node->syntax, "CS8156",
                          "Only a variable can be passed or returned by reference");
    case USE_INCREMENT:
        return bind_error(binder, node->syntax, "CS1059",
                          "The operand of ++ or -- must be a variable, property or indexer");
    default:
        return bind_error(binder, node->syntax, "CS0131",
                          "The left side of an assignment must be a variable, property or indexer");
    }
}

/* A member of this struct value cannot be changed, since the value is a copy. */
static Bound *report_copy(Binder *binder, Bound *value, Use use) {
    while (value->kind == BOUND_SEQUENCE && value->result) value = value->result;
    if (value->kind == BOUND_CONVERT && value->op == CONVERT_UNBOX)
        return bind_error(binder, value->syntax, "CS0445",
                          "The result of unboxing is a copy, and cannot be modified");
    if (value->kind != BOUND_PROPERTY && value->kind != BOUND_CALL)
        return report_not_variable(binder, value, use);
    return bind_error(binder, value->syntax, "CS1612",
                      "'%s' returns a copy, which cannot be modified; store it in a variable, "
                      "change that, and assign it back",
                      bind_symbol_name(binder, value->symbol));
}

static Bound *report_readonly_field(Binder *binder, Bound *node, Bound *whole, Use use) {
    Symbol *parameter = node->field->associated;
    if (as_parameter(parameter))
        return bind_error(binder, whole->syntax, node == whole ? "CS9114" : "CS9117",
                          "'%s' is a parameter of a readonly type, whose members cannot change it",
                          parameter->name);
    /* By whether it is a member of the field, the field is static, and a reference is taken. */
    static const char codes[2][2][2][8] = {{{"CS0191", "CS0192"}, {"CS0198", "CS0199"}},
                                           {{"CS1648", "CS1649"}, {"CS1650", "CS1651"}}};
    bool is_static = SYMBOL_IS(node->field, SYMBOL_STATIC);
    return bind_error(
        binder, whole->syntax, codes[node != whole][is_static][takes_reference(use)],
        "The readonly field '%s' can be changed only by its initializer or a %sconstructor",
        bind_symbol_name(binder, node->field), is_static ? "static " : "");
}

static Bound *report_readonly(Binder *binder, Bound *node, Bound *whole, Use use) {
    static const char codes[2][2][8] = {{"CS8331", "CS8329"}, {"CS8332", "CS8330"}};
    if (node->kind == BOUND_THIS) return report_not_variable(binder, node, use);
    return bind_error(binder, whole->syntax, codes[node != whole][takes_reference(use)],
                      "'%.*s' is a read-only reference, so it cannot be changed",
                      TEXT_ARGS(syntax_text(node->syntax)));
}

/* Checks the variable `node`, of which `whole` is itself or a member. Returns an ERROR or NULL. */
static Bound *check_writable(Binder *binder, Bound *node, Bound *whole, Use use) {
    static const char codes[2][2][8] = {{"CS1656", "CS1657"}, {"CS1654", "CS1655"}};
    Compiler *compiler = binder->compiler;
    if (node->kind == BOUND_FIELD && node->field->symbol.ref_kind == REF_NONE) {
        bool is_in_struct = node->receiver && symbol_is_value_type(compiler, node->receiver->type);
        if (SYMBOL_IS(node->field, SYMBOL_READONLY) &&
            bound_is_readonly(compiler, binder->function->method, node))
            return report_readonly_field(binder, node, whole, use);
        return is_in_struct ? check_writable(binder, node->receiver, whole, use) : NULL;
    }
    if (!bound_is_variable(compiler, node))
        return node == whole ? report_not_variable(binder, node, use)
                             : report_copy(binder, node, use);
    if (node->kind == BOUND_LOCAL && SYMBOL_IS(node->local, SYMBOL_READONLY) &&
        !node->local->symbol.ref_kind)
        return bind_error(
            binder, whole->syntax, codes[node != whole][takes_reference(use)],
            "'%s' belongs to a foreach or using, and cannot be changed; copy it to a local",
            node->local->symbol.name);
    if (bound_is_readonly(compiler, binder->function->method, node))
        return report_readonly(binder, node, whole, use);
    return NULL;
}

/* ---- Properties ---- */

static bool is_initializing(const Binder *binder, const Bound *receiver) {
    const MethodSymbol *function = binder->function->method;
    if (!receiver) return function->kind == METHOD_SYMBOL_STATIC_CONSTRUCTOR;
    return receiver->kind == BOUND_THIS &&
           (function->kind == METHOD_SYMBOL_CONSTRUCTOR || SYMBOL_IS(function, SYMBOL_INIT_ONLY));
}

static Bound *property_as_target(Binder *binder, Bound *node, Use use) {
    Compiler *compiler = binder->compiler;
    PropertySymbol *property = node->property;
    Bound *receiver = node->receiver;
    if (takes_reference(use))
        return bind_error(binder, node->syntax, use == USE_REF ? "CS0206" : "CS8156",
                          "A property or indexer cannot be passed by reference; use a local, and "
                          "assign it afterwards");
    MethodSymbol *setter = symbol_setter(compiler, property);
    if (!setter && property->backing_field && property->symbol.container == &binder->type->symbol &&
        is_initializing(binder, receiver) && !SYMBOL_IS(binder->function->method, SYMBOL_INIT_ONLY))
        return bound_field(bind_site(binder, node->syntax), receiver, property->backing_field);
    if (!setter)
        return bind_error(binder, node->syntax, "CS0200",
                          "'%s' is read-only: it has no set accessor",
                          bind_symbol_name(binder, property));
    TypeSymbol *through = receiver && !(receiver->flags & FLAG_BASE) ? receiver->type : NULL;
    if (!symbol_is_accessible(compiler, &setter->symbol, binder->member, through))
        return bind_error(binder, node->syntax, "CS0272",
                          "'%s' cannot be set here: its set accessor is inaccessible",
                          bind_symbol_name(binder, property));
    if (SYMBOL_IS(setter, SYMBOL_INIT_ONLY) && use != USE_INITIALIZE &&
        !is_initializing(binder, receiver))
        return bind_error(binder, node->syntax, "CS8852",
                          "'%s' is init-only: set it in an object initializer, a constructor or a "
                          "with expression",
                          bind_symbol_name(binder, property));
    bool changes_struct = receiver && symbol_is_value_type(compiler, receiver->type) &&
                          !SYMBOL_IS(setter, SYMBOL_READONLY) &&
                          !SYMBOL_IS(receiver->type, SYMBOL_READONLY);
    Bound *error = changes_struct ? check_writable(binder, receiver, node, use) : NULL;
    return error ? error : node;
}

Bound *bind_as_target(Binder *binder, Bound *expression, Use use) {
    if (expression->kind == BOUND_SEQUENCE && expression->result &&
        expression->syntax->kind == SYNTAX_INDEX) {
        expression->result = bind_as_target(binder, expression->result, use);
        return bound_has_error(expression->result) ? expression->result : expression;
    }
    if (expression->kind == BOUND_PROPERTY && expression->property->symbol.ref_kind == REF_NONE)
        return property_as_target(binder, expression, use);
    if (expression->kind == BOUND_TYPE)
        return bind_error(binder, expression->syntax, "CS0118",
                          "'%s' is a type, but is used like a variable",
                          bind_type_name(binder, expression->type));
    expression = bind_readable(binder, expression);
    if (bound_has_error(expression)) return expression;
    if (use == USE_READONLY_REF)
        return bound_is_variable(binder->compiler, expression)
                   ? expression
                   : report_not_variable(binder, expression, use);
    Bound *error = check_writable(binder, expression, expression, use);
    return error ? error : expression;
}

Bound *bind_reference(Binder *binder, Bound *operand, RefKind kind, TypeSymbol *type) {
    bool is_readonly = kind == REF_IN || kind == REF_READONLY;
    operand = bind_as_target(binder, operand, is_readonly ? USE_READONLY_REF : USE_REF);
    if (bound_has_error(operand)) return operand;
    if (type && !type->has_error && !symbol_same_type(operand->type, type))
        return bind_error(binder, operand->syntax, "CS8173",
                          "This is a reference to a '%s', where one to a '%s' is needed",
                          bind_describe(binder, operand), bind_type_name(binder, type));
    return bound_ref(bind_site(binder, operand->syntax), is_readonly ? REF_READONLY : REF_REF,
                     operand);
}

/* ---- Assignments ---- */

static Bound *bind_ref_assignment(Binder *binder, Syntax *syntax) {
    Bound *target = bind_operand(binder, syntax->binary.left);
    Bound *source = bind_expression(binder, syntax->binary.right->unary.operand);
    if (bound_has_error(target)) return target;
    const Symbol *variable = target->kind == BOUND_LOCAL ? &target->local->symbol
                             : target->kind == BOUND_PARAMETER || target->kind == BOUND_FIELD
                                 ? target->symbol
                                 : NULL;
    if (!variable || variable->ref_kind == REF_NONE)
        return bind_error(binder, target->syntax, "CS8373",
                          "The left side of '= ref' must be a ref variable");
    if (target->kind == BOUND_FIELD && SYMBOL_IS(variable, SYMBOL_READONLY) &&
        !is_initializing(binder, target->receiver))
        return report_readonly_field(binder, target, target, USE_ASSIGN);
    return bound_assign(bind_site(binder, syntax), target,
                        bind_reference(binder, source, variable->ref_kind, target->type));
}

static Bound *bind_discarding(Binder *binder, Syntax *syntax) {
    Bound *value = bind_expression(binder, syntax->binary.right);
    if (!bound_is_function(value)) value = bind_as_value(binder, value);
    if (!value->type)
        return bind_error(binder, syntax, "CS8183", "The type of this discard cannot be inferred");
    if (bound_is_void(value))
        return bind_error(binder, syntax, "CS8209", "A void call gives no value to assign");
    return bound_convert(bind_site(binder, syntax), CONVERT_IDENTITY, value->type, value);
}

static Bound *bind_subscription(Binder *binder, Syntax *syntax, Bound *event, Bound *handler) {
    Site at = bind_site(binder, syntax);
    MethodSymbol *accessor =
        syntax->token == TOKEN_PLUS_EQUAL ? event->event->adder : event->event->remover;
    handler = bind_convert(binder, handler, event->type);
    if (!accessor) return bind_failed(binder, syntax);
    Bound *call = bound_call(at, event->receiver,
                             bind_method_to_call(binder, syntax, event->receiver, accessor),
                             BOUND_LIST(at, handler));
    call->operand_type = event->operand_type;
    return call;
}

/* Evaluates the parts of a target that is read and then written; returns it, or an ERROR. */
static Bound *prepare_update(Binder *binder, Bound *sequence, Bound *target, Use use) {
    target = bind_as_target(binder, target, use);
    if (bound_has_error(target)) return target;
    return bind_readable(binder,
                         bound_stabilize(bind_site(binder, sequence->syntax), sequence, target));
}

/* A predefined operator's result may be narrowed, as in `b += 1` for a byte. */
static Bound *convert_result(Binder *binder, Bound *result, TypeSymbol *type, bool may_narrow) {
    bool narrows = may_narrow && !conversion_exists(binder, result, type);
    return narrows ? bind_coerce(binder, result, type) : bind_convert(binder, result, type);
}

static Bound *bind_coalescing_assignment(Binder *binder, Syntax *syntax, Bound *sequence,
                                         Bound *target, Bound *value) {
    Site at = bind_site(binder, syntax);
    TypeSymbol *type = target->type, *bare = bind_strip_nullable(type);
    if ((bare == type && symbol_is_value_type(binder->compiler, type)) ||
        (value->type && !conversion_exists(binder, value, bare) &&
         !conversion_exists(binder, value, type)))
        return bind_error(binder, syntax, "CS0019",
                          "The operator '?\?=' cannot be applied to '%s' and '%s'",
                          bind_type_name(binder, type), bind_describe(binder, value));
    Bound *store;
    if (bare != type && conversion_exists(binder, value, bare)) {
        store = bound_sequence(at);
        value = bound_save(at, store, bind_convert(binder, value, bare));
        bound_append(at, store,
                     bound_assign(at, bind_copy(binder, target),
                                  bound_nullable(at, type, bind_copy(binder, value))));
        store = bound_sequence_end(store, value);
    } else {
        store = bound_assign(at, bind_copy(binder, target), bind_convert(binder, value, type));
    }
    return bound_sequence_end(sequence, bind_coalesce(binder, syntax, target, store));
}

static Bound *after_call(Bound *sequence, Bound *call, Bound *target, Site at) {
    if (bound_has_error(call)) return call;
    bound_append(at, sequence, call);
    return bound_sequence_end(sequence, bound_convert(at, CONVERT_IDENTITY, target->type, target));
}

static Bound *bind_compound_assignment(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    Bound *target = bind_expression(binder, syntax->binary.left);
    Bound *value = bind_operand(binder, syntax->binary.right);
    if (target->kind == BOUND_EVENT &&
        (syntax->token == TOKEN_PLUS_EQUAL || syntax->token == TOKEN_MINUS_EQUAL))
        return bind_subscription(binder, syntax, target, value);
    Bound *sequence = bound_sequence(at);
    target = prepare_update(binder, sequence, target, USE_ASSIGN);
    if (bound_has_error(target) && value->kind == BOUND_UNBOUND_LAMBDA) lambda_abandon(value);
    if (bound_has_error(target) || bound_has_error(value)) return bind_failed(binder, syntax);
    if (syntax->token == TOKEN_QUESTION_QUESTION_EQUAL)
        return bind_coalescing_assignment(binder, syntax, sequence, target, value);

    Operator op = operator_of_token(token_compound_operator(syntax->token));
    Bound *call = operator_in_place(binder, syntax, op, target, value);
    if (call) return after_call(sequence, call, target, at);
    bool value_fits = operator_shifts(op) || conversion_exists(binder, value, target->type);
    if (target->type->kind == TYPE_SYMBOL_DELEGATE &&
        (bound_is_function(value) || (op <= OPERATOR_SUBTRACT && !value_fits &&
                                      !operator_resolve(binder, op, target, value).result)))
        value = bind_convert(binder, value, target->type);
    OperatorSignature chosen = {0};
    Bound *result = bind_operator(binder, syntax, op, bind_copy(binder, target), value, &chosen);
    if (!value_fits && !chosen.method && value->constant && !bound_has_error(result) &&
        !conversion_exists(binder, result, target->type))
        return bind_convert(binder, value, target->type);
    result = convert_result(binder, result, target->type, !chosen.method && value_fits);
    return bound_sequence_end(sequence, bound_assign(at, target, result));
}

static void reject_forgiven_target(Binder *binder, Syntax *target) {
    while (target->kind == SYNTAX_PARENTHESIZED) target = target->unary.operand;
    if (target->kind == SYNTAX_POSTFIX && target->token == TOKEN_BANG)
        bind_error(binder, target, "CS8598", "What is assigned to cannot end in '!'");
}

Bound *bind_assignment(Binder *binder, Syntax *syntax, bool is_used) {
    Syntax *left = syntax->binary.left, *right = syntax->binary.right;
    reject_forgiven_target(binder, left);
    if (syntax->token != TOKEN_EQUAL) return bind_compound_assignment(binder, syntax);
    if (left->kind == SYNTAX_TUPLE || left->kind == SYNTAX_DECLARATION)
        return bind_deconstructing_assignment(binder, syntax, is_used);
    if (right->kind == SYNTAX_REF) return bind_ref_assignment(binder, syntax);
    if (bind_is_discard(binder, left)) return bind_discarding(binder, syntax);
    Bound *target = bind_as_target(binder, bind_expression(binder, left), USE_ASSIGN);
    Bound *value = bind_converted(binder, right, target->type);
    if (bound_has_error(target)) return target;
    Site at = bind_site(binder, syntax);
    if (target->kind != BOUND_SEQUENCE) return bound_assign(at, target, value);
    target->result = bound_assign(at, target->result, value);
    target->syntax = syntax;
    return target;
}

Bound *bind_increment(Binder *binder, Syntax *syntax, bool is_used) {
    Site at = bind_site(binder, syntax);
    Bound *sequence = bound_sequence(at);
    Bound *target = prepare_update(binder, sequence, bind_expression(binder, syntax->unary.operand),
                                   USE_INCREMENT);
    if (bound_has_error(target)) return target;
    bool gives_old_value = is_used && syntax->kind == SYNTAX_POSTFIX;
    Bound *call =
        gives_old_value
            ? NULL
            : operator_in_place(binder, syntax, operator_of_token(syntax->token), target, NULL);
    if (call) return after_call(sequence, call, target, at);
    Bound *old = bind_copy(binder, target);
    if (gives_old_value) old = bound_save(at, sequence, old);
    OperatorSignature chosen = {0};
    Bound *result =
        bind_operator(binder, syntax, operator_of_token(syntax->token), old, NULL, &chosen);
    Bound *store =
        bound_assign(at, target, convert_result(binder, result, target->type, !chosen.method));
    if (!gives_old_value) return bound_sequence_end(sequence, store);
    bound_append(at, sequence, store);
    return bound_sequence_end(
        sequence, bound_convert(at, CONVERT_IDENTITY, old->type, bind_copy(binder, old)));
}
