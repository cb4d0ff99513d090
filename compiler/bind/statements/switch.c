/* Binds switch statements and switch expressions. */
#include "compiler/bind/statements/statements.h"

static uint64_t hash_constant(const Constant *constant) {
    if (!constant) return 0;
    if (constant->kind == KNOWN_STRING)
        return hash_bytes(constant->string.units, constant->string.length * sizeof(uint16_t));
    /* The other kinds have several representations of one value. */
    return hash_combine(constant->kind,
                        known_is_integral(constant->kind) ? (uint64_t)constant->integer : 0);
}

static bool is_target_for(const void *item, const void *wanted) {
    const Constant *known = ((const CaseTarget *)item)->constant, *constant = wanted;
    if (!known || !constant) return known == constant;
    return known->kind == constant->kind && constant_equal(known, constant);
}

CaseTarget *switch_target(Binder *binder, SwitchTargets *targets, const Constant *constant,
                          Syntax *mention) {
    uint64_t hash = hash_constant(constant);
    CaseTarget *target = table_find(&targets->by_constant, hash, is_target_for, constant);
    if (target) return target;
    target = ARENA_NEW(binder->arena, CaseTarget);
    *target = (CaseTarget){constant, label_new(binder), mention, false};
    table_add(binder->arena, &targets->by_constant, hash, target);
    VECTOR_PUSH(binder->arena, &targets->all, target);
    return target;
}

static bool is_plain_switch_type(TypeSymbol *type) {
    KnownType kind = bind_strip_nullable(type)->known;
    return kind == KNOWN_STRING || (kind >= KNOWN_BOOLEAN && kind <= KNOWN_UINT64);
}

/* A value with just one user-defined implicit conversion to an integer or string is converted. */
static Bound *bind_governing_value(Binder *binder, Syntax *syntax) {
    Bound *value = bind_matched_value(binder, syntax);
    if (is_plain_switch_type(value->type)) return value;
    Name name = compiler_name(binder->compiler, "op_Implicit");
    TypeSymbol *found = NULL;
    for (TypeSymbol *owner = bind_strip_nullable(value->type);
         owner && (owner->kind == TYPE_SYMBOL_CLASS || owner->kind == TYPE_SYMBOL_STRUCT);
         owner = symbol_base_type(binder->compiler, owner)) {
        for (Symbol *member = symbol_members_named(binder->compiler, &owner->symbol, name); member;
             member = member->next_named) {
            if (!is_plain_switch_type(member->type) || member->type == found) continue;
            if (found) return value;
            found = member->type;
        }
    }
    if (found && value->type->known == KNOWN_NULLABLE && bind_is_liftable(binder, found) &&
        !conversion_exists(binder, value, found))
        found = bind_nullable_of(binder, found);
    return found && conversion_exists(binder, value, found) ? bind_convert(binder, value, found)
                                                            : value;
}

/* Binds the pattern and guard of a CASE or ARM; false if earlier ones take all that it matches. */
static bool bind_alternative(Binder *binder, Bound *node, TypeSymbol *input, Coverage *coverage) {
    Syntax *syntax = node->syntax;
    node->pattern = bind_pattern(binder, syntax->arm.pattern, input);
    if (syntax->arm.guard) node->guard = bind_condition(binder, syntax->arm.guard);
    bool is_useful = !coverage_includes(coverage, node->pattern);
    if (!node->guard || (node->guard->constant && node->guard->constant->integer))
        coverage_add(coverage, node->pattern);
    return is_useful;
}

static bool is_plain_case(const Bound *node) {
    return node->pattern->kind == BOUND_PATTERN_CONSTANT && node->pattern->op == OPERATOR_EQUAL &&
           !node->guard;
}

static Bound *bind_case(Binder *binder, Syntax *syntax, SwitchTargets *targets,
                        Coverage *coverage) {
    Bound *node = statement_new(binder, syntax, BOUND_CASE);
    Syntax *pattern = syntax->arm.pattern;
    if (pattern && pattern->kind == SYNTAX_DISCARD_PATTERN)
        bind_error(binder, pattern, "CS8523",
                   "Write 'default:' or 'case var _:' to match anything");
    bool is_useful = !pattern || bind_alternative(binder, node, targets->type, coverage);
    CaseTarget *target = NULL;
    /* Constants of two enums are told apart only by their types. */
    if (!pattern ||
        (is_plain_case(node) && (node->pattern->type->kind != TYPE_SYMBOL_ENUM ||
                                 node->pattern->type == bind_strip_nullable(targets->type))))
        target =
            switch_target(binder, targets, pattern ? node->pattern->value->constant : NULL, syntax);
    if (target && target->is_defined)
        bind_error(binder, syntax, "CS0152", "This switch already has the label '%.*s'",
                   TEXT_ARGS(syntax_text(syntax)));
    else if (!is_useful)
        bind_error(binder, pattern, "CS8120",
                   "This case can never match: earlier ones take all its values");
    node->label = target && !target->is_defined ? target->label : label_new(binder);
    if (target) target->is_defined = true;
    return node;
}

static Bound *bind_section(Binder *binder, Syntax *syntax, SwitchTargets *targets,
                           Coverage *coverage) {
    Bound *section = statement_new(binder, syntax, BOUND_SECTION);
    Bound *innermost = section->body = statement_new(binder, syntax, BOUND_BLOCK);
    scope_open(binder);
    SYNTAX_EACH (label, syntax->section.labels) scope_reserve(binder, label);
    SYNTAX_EACH (label, syntax->section.labels)
        statement_append(binder, section, bind_case(binder, label, targets, coverage));
    SYNTAX_EACH (statement, syntax->section.statements)
        innermost = bind_statement_into(binder, statement, innermost);
    scope_close(binder, section);
    return section;
}

static bool always_matches(Binder *binder, Bound *value, Coverage *coverage) {
    if (!value->constant) return coverage_is_complete(coverage);
    return coverage_includes(
        coverage, bind_constant_test(binder, value->syntax, value, OPERATOR_EQUAL, value->type));
}

/* `default: throw null;` tells later passes that control cannot miss every case. */
static Bound *unreachable_default(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    Bound *section = statement_generated(statement_new(binder, syntax, BOUND_SECTION));
    bound_append(at, section, label_statement(binder, syntax, BOUND_CASE, label_new(binder)));
    section->body = statement_generated(
        bound_wrap(at, BOUND_THROW, NULL, bound_default(at, bind_known(binder, KNOWN_EXCEPTION))));
    return section;
}

Bound *bind_switch(Binder *binder, Syntax *syntax) {
    Bound *node = label_statement(binder, syntax, BOUND_SWITCH, label_new(binder));
    node->value = bind_governing_value(binder, syntax->selection.value);
    SwitchTargets targets = {.type = node->value->type};
    StatementContext context = {.break_label = node->label, .cases = &targets};
    Coverage *coverage = coverage_new(binder->compiler);
    statement_enter(binder, &context);
    scope_open(binder);
    SYNTAX_EACH (section, syntax->selection.cases)
        SYNTAX_EACH (statement, section->section.statements) statement_reserve(binder, statement);
    SYNTAX_EACH (section, syntax->selection.cases)
        statement_append(binder, node, bind_section(binder, section, &targets, coverage));
    scope_close(binder, node);
    statement_leave(binder);
    for (uint32_t i = 0; i < targets.all.count; i++)
        if (!targets.all.items[i]->is_defined && !targets.type->has_error)
            bind_error(binder, targets.all.items[i]->first_mention, "CS0159",
                       "This switch has no such label");
    if (!switch_target(binder, &targets, NULL, syntax)->is_defined &&
        always_matches(binder, node->value, coverage))
        statement_append(binder, node, unreachable_default(binder, syntax));
    return node;
}

Bound *bind_switch_expression(Binder *binder, Syntax *syntax) {
    Bound *node = statement_new(binder, syntax, BOUND_SWITCH_EXPRESSION);
    node->value = bind_matched_value(binder, syntax->selection.value);
    Coverage *coverage = coverage_new(binder->compiler);
    SYNTAX_EACH (item, syntax->selection.cases) {
        Bound *arm = statement_new(binder, item, BOUND_ARM);
        scope_open(binder);
        scope_reserve(binder, item->arm.pattern);
        scope_reserve(binder, item->arm.guard);
        scope_reserve(binder, item->arm.value);
        if (!bind_alternative(binder, arm, node->value->type, coverage))
            bind_error(binder, item->arm.pattern, "CS8510",
                       "This arm can never match: earlier ones take all its values");
        arm->arm_value = bind_expression(binder, item->arm.value);
        scope_close(binder, arm);
        statement_append(binder, node, arm);
    }
    return bind_choice(binder, node);
}
