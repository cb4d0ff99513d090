/* What the files that bind statements and patterns share among themselves. */
#ifndef COMPILER_BIND_STATEMENTS_STATEMENTS_H
#define COMPILER_BIND_STATEMENTS_STATEMENTS_H

#include "compiler/bind/expressions.h"

/* The target of `case constant:`, which a `goto case` may mention first. */
typedef struct CaseTarget {
    const Constant *constant; /* NULL for `default` */
    LabelSymbol *label;
    Syntax *first_mention;
    bool is_defined;
} CaseTarget;

typedef struct SwitchTargets {
    TypeSymbol *type;
    Table by_constant;
    VECTOR(CaseTarget *) all;
} SwitchTargets;

/* One of the statements around the code being bound, within its function. */
typedef struct StatementContext {
    struct StatementContext *outer;
    Map labels;                          /* of a block */
    VECTOR(uint32_t) using_declarations; /* the offsets of a block's */
    uint32_t resource_count;             /* each of its using variables nests what follows */
    LabelSymbol *break_label, *continue_label;
    SwitchTargets *cases;
    bool is_catch, is_finally, has_catches;
} StatementContext;

static inline void statement_enter(Binder *binder, StatementContext *context) {
    context->outer = binder->function->statements;
    binder->function->statements = context;
}

static inline void statement_leave(Binder *binder) {
    binder->function->statements = binder->function->statements->outer;
}

static inline Bound *statement_new(Binder *binder, Syntax *syntax, BoundKind kind) {
    return bound_new(bind_site(binder, syntax), kind, NULL);
}

static inline void statement_append(Binder *binder, Bound *parent, Bound *item) {
    bound_append(bind_site(binder, parent->syntax), parent, item);
}

static inline Bound *statement_generated(Bound *statement) {
    statement->flags |= FLAG_GENERATED;
    return statement;
}

/* ---- blocks.c ---- */

/* Enters the variables, functions and labels of a statement that is directly in the block. */
void statement_reserve(Binder *binder, Syntax *syntax);

/* Appends to `block`, and returns the block that takes the statements after it: a using
   declaration puts them in a `try`. */
Bound *bind_statement_into(Binder *binder, Syntax *syntax, Bound *block);
Bound *bind_block(Binder *binder, Syntax *syntax);

/* The body of a loop, `if`, `using` or `lock`. */
Bound *bind_embedded(Binder *binder, Syntax *syntax);
Bound *bind_loop_body(Binder *binder, Syntax *syntax, Bound *loop);

/* The DECLARE of one VARIABLE of a LOCALS; `type` is from bind_type_of_locals. */
Bound *bind_declarator(Binder *binder, Syntax *locals, Syntax *variable, TypeSymbol *type);

/* NULL for `var`. */
TypeSymbol *bind_type_of_locals(Binder *binder, Syntax *locals);

/* ---- jumps.c ---- */

LabelSymbol *label_new(Binder *binder);

/* A LABEL or a GOTO. */
Bound *label_statement(Binder *binder, Syntax *syntax, BoundKind kind, LabelSymbol *label);
void label_reserve(Binder *binder, Syntax *labeled);
Bound *bind_label(Binder *binder, Syntax *labeled);
Bound *bind_break_or_continue(Binder *binder, Syntax *syntax);
Bound *bind_goto(Binder *binder, Syntax *syntax);
Bound *bind_yield(Binder *binder, Syntax *syntax);
void bind_check_iterator(Binder *binder);

/* ---- foreach.c ---- */

Bound *bind_foreach(Binder *binder, Syntax *syntax);

/* ---- guarded.c ---- */

Bound *bind_try(Binder *binder, Syntax *syntax);
Bound *bind_rethrow(Binder *binder, Syntax *syntax);
Bound *bind_lock(Binder *binder, Syntax *syntax);
Bound *bind_using(Binder *binder, Syntax *syntax);

/* As bind_statement_into, for the variables of a using statement or declaration. */
Bound *bind_resources_into(Binder *binder, Syntax *locals, bool is_async, Bound *block);

/* The statement that disposes of the variable; NULL if its type offers no way to. */
Bound *bind_disposal(Binder *binder, Syntax *syntax, LocalSymbol *resource, bool is_async);

/* ---- switch.c ---- */

Bound *bind_switch(Binder *binder, Syntax *syntax);
CaseTarget *switch_target(Binder *binder, SwitchTargets *targets, const Constant *constant,
                          Syntax *mention);

/* ---- patterns.c ---- */

Bound *bind_pattern(Binder *binder, Syntax *syntax, TypeSymbol *input);

/* The value that patterns are matched against. */
Bound *bind_matched_value(Binder *binder, Syntax *syntax);

/* A PATTERN_CONSTANT for `input op value`, or an ERROR. */
Bound *bind_constant_test(Binder *binder, Syntax *syntax, Bound *value, Operator op,
                          TypeSymbol *input);

/* ---- pattern_coverage.c: which values a series of patterns leaves unmatched ---- */

typedef struct Coverage Coverage;

Coverage *coverage_new(Compiler *compiler);

/* These answer false when they cannot tell within a fixed amount of work. */
bool coverage_includes(Coverage *coverage, Bound *pattern);
bool coverage_is_complete(Coverage *coverage);
void coverage_add(Coverage *coverage, Bound *pattern);

#endif
