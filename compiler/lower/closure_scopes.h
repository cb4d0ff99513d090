/* The first half of closure analysis: a method's scopes, and who uses their variables. */
#ifndef COMPILER_LOWER_CLOSURE_SCOPES_H
#define COMPILER_LOWER_CLOSURE_SCOPES_H

#include "compiler/lower/closures.h"

typedef struct ClosureScope ClosureScope;
typedef struct NestedFunction NestedFunction;

typedef VECTOR(ClosureScope *) ClosureScopes;
typedef VECTOR(NestedFunction *) NestedFunctions;

/* A closure, with what only the analysis needs. */
struct NestedFunction {
    Closure closure;
    uint32_t id;
    ClosureScope *scope;     /* where it is written */
    const Syntax *repeater;  /* the innermost loop or lambda expression around it, if any */
    bool needs_heap;         /* a delegate or a state machine cannot hold a struct's address */
    NestedFunctions callers; /* they need all that it needs */
    ClosureScopes captured;  /* outer ones first */
    ClosureScope *home;      /* the innermost of those that is a class */
};

struct ClosureScope {
    uint32_t id;
    ClosureScope *parent;
    ClosureScopes children;
    Bound *node;
    const Syntax *syntax;      /* NULL if it counts as the whole member */
    NestedFunction *owner;     /* NULL for the method itself */
    NestedFunctions functions; /* those written directly in it */
    bool is_repeated;          /* it can be entered again while its parent lasts */

    VECTOR(Capture *) captures; /* none: it has no environment */
    NestedFunctions users;      /* of its captured variables */
    NestedFunctions holders;    /* of its environment, directly or through links */
    bool is_struct, needs_link;
    ClosureScope *merged_into;
    Environment *environment;
};

typedef struct ClosureScopeTree {
    ClosureScopes scopes; /* parents first, in the order they start */
    Map function_of;
    Map numbered_variables; /* those whose fields Roslyn numbers, as sibling scopes may clash */
} ClosureScopeTree;

/* Has no scopes if the method has no lambda or local function. */
ClosureScopeTree closures_find_scopes(Compiler *compiler, MethodSymbol *method);

/* Adds the function to the list unless `seen` has the pair already; says whether it did. */
bool closures_add_once(Arena *arena, Map *seen, const ClosureScope *scope, NestedFunctions *list,
                       NestedFunction *function);

/* ---- closure_temporaries.c ---- */

bool closures_has_function(Bound *node);
bool closures_is_scope(const Compiler *compiler, Bound *node, bool is_dropped);

/* These do not look inside functions. An expression that becomes statements gives its temporaries
   to the whole statement around it. */
bool closures_becomes_statements(Bound *node);
bool closures_awaits_in_handler(Bound *node);
bool closures_awaits(Bound *node);

#endif
