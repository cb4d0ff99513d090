/* What the lowerings share. Each function takes a node whose children are not yet lowered and gives
   its lowered replacement, unless it says otherwise. */
#ifndef COMPILER_LOWER_LOWERING_H
#define COMPILER_LOWER_LOWERING_H

#include "compiler/lower/steps.h"

typedef VECTOR(FieldSymbol *) FieldSymbols;

/* Generated types and members that many methods share. */
typedef struct LoweringState {
    Map singletons;       /* the <>9 field of each type's <>c */
    Map delegate_caches;  /* the <>O of each type, and the like for generic functions */
    Map cached_delegates; /* from a method to its CachedDelegates */
    uint32_t generic_cache_count;
    Map base_wrappers; /* by the type that calls and the method that it calls */
    TypeSymbol *details;
    Map data_types, inline_arrays; /* by size */
    TextMap data_fields;
} LoweringState;

/* One function's lowering. */
typedef struct Lowering {
    Compiler *compiler;
    Arena *arena;
    MethodSymbol *function;
    MethodSymbol *member;   /* that the function was written in, or is */
    Map aliases;            /* from a temporary to a lowered node that is copied in its place */
    Bound *foreach_element; /* lowered */
    struct Collector *collector;
    uint32_t expression_depth; /* how many SEQUENCEs are open */
    bool needs_spilling;
} Lowering;

static inline Site lower_site(const Lowering *lowering, const Bound *node) {
    return (Site){lowering->compiler, lowering->function, node->syntax};
}

/* ---- Closures, before all else. The first returns the methods that functions became. ---- */

MethodSymbols lower_closures(Compiler *compiler, MethodSymbol *member);

/* `creation` is a NEW_DELEGATE of a static method, which had the name `name` in the source.
   `type_parameters` are those of all the functions around it. */
Bound *lower_cached_method_group(Site at, MethodSymbol *member, Bound *creation, Name name,
                                 TypeSymbols type_parameters);

/* ---- Bodies with no source (members.c, records.c). They still need lowering. ---- */

void lower_write_accessor(Compiler *compiler, MethodSymbol *method);
void lower_write_value_member(Compiler *compiler, MethodSymbol *method);

/* A non-virtual call of a base class's method is verifiable only on `this`. This gives a method of
   the member's own type that makes the call. */
MethodSymbol *lower_base_wrapper(Compiler *compiler, MethodSymbol *member, MethodSymbol *method);

/* ---- Expressions and statements ---- */

Bound *lower_node(Lowering *lowering, Bound *node);

/* For a node whose value, if it has one, is dropped. */
Bound *lower_effect(Lowering *lowering, Bound *node);
void lower_alias(Lowering *lowering, const LocalSymbol *temporary, Bound *value);

Bound *lower_statement(Lowering *lowering, Bound *node);
Bound *lower_lifted(Lowering *lowering, Bound *node);
Bound *lower_coalesce(Lowering *lowering, Bound *node);
Bound *lower_conditional_access(Lowering *lowering, Bound *node);
Bound *lower_concatenation(Lowering *lowering, Bound *node);
Bound *lower_collection(Lowering *lowering, Bound *node);
Bound *lower_spread_item(Lowering *lowering, Bound *node);
Bound *lower_is_pattern(Lowering *lowering, Bound *node);
Bound *lower_switch(Lowering *lowering, Bound *node);
Bound *lower_switch_expression(Lowering *lowering, Bound *node);

typedef struct Choice {
    int64_t key;
    uint32_t order; /* of equal keys, the least wins */
    Bound *constant;
    LabelSymbol *label;
} Choice;

typedef VECTOR(Choice) Choices;

/* Jumps to the label whose key is `value`, a lowered variable, or falls through. Sorts `choices`.
 */
void lower_dispatch(Steps steps, Bound *value, Choices choices);

/* Gives a statement the line of a piece of the user's code. */
static inline void lower_give_line(Bound *statement, const Bound *origin) {
    statement->syntax = origin->syntax;
    statement->flags &= (uint16_t)~FLAG_GENERATED;
    statement->flags |= origin->flags & FLAG_GENERATED;
}

/* ---- Arrays and spans of lowered items (details.c) ---- */

/* Fills a NEW_ARRAY from data in the image, if its items are suitable constants. */
Bound *lower_array_data(Site at, Bound *array);

/* For a CALL that converts `new[] { constants }` to a ReadOnlySpan, a span of data in the image,
   with no array. NULL for any other call. */
Bound *lower_constant_span(Site at, const Bound *call);

/* A Span<T> or ReadOnlySpan<T> that allocates nothing. */
Bound *lower_span_of(Site at, TypeSymbol *type, BoundList items);
Bound *lower_inline_array(Site at, Bound *conversion);

/* Whether lower_inline_array made it: a call whose first argument is a REF to the array. */
bool lower_is_inline_array_span(const Bound *node);

/* ---- Passes over a lowered body ----

   Until the state machine is built, two statements remain. An AWAIT suspends until its `local`, an
   awaiter, is complete. A YIELD_RETURN suspends with its `value`. */

/* Flags that mean nothing outside the pass that has just called lower_mark. */
enum {
    FLAG_AWAITS = 1 << 13,
    FLAG_YIELDS = 1 << 14,
    FLAG_NEEDS_EMPTY_STACK = 1 << 15,
};

/* Sets on each node what it, or any node below it, does. */
void lower_mark(Bound *node);

/* Moves what needs an empty evaluation stack out of expressions. */
void lower_spill(Compiler *compiler, MethodSymbol *function);

/* Moves `catch` and `finally` blocks that await out of their handlers. */
void lower_awaiting_handlers(Compiler *compiler, MethodSymbol *function);

/* Replaces the body of an async method or iterator by one that starts a state machine. */
void lower_state_machine(Compiler *compiler, MethodSymbol *function, MethodSymbol *member);

#endif
