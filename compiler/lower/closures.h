/* Closure analysis: which variables a method's lambdas and local functions capture, which
   environments hold them, and where each function goes. It decides as Roslyn does, names included.

   It reads the bound tree before any lowering. It changes nothing, except that it may put the
   body of an async function in a second BLOCK. */
#ifndef COMPILER_LOWER_CLOSURES_H
#define COMPILER_LOWER_CLOSURES_H

#include "compiler/bind/bound.h"

typedef struct Closure Closure;
typedef struct Environment Environment;
typedef struct Capture Capture;

typedef VECTOR(Closure *) Closures;
typedef VECTOR(Environment *) Environments;

/* A variable that lives in an environment. */
struct Capture {
    Symbol *variable; /* a local, a parameter, or the method's symbol_this_parameter */
    Environment *environment;
    Name field_name;
};

/* The captured variables of one scope, and of the scopes that were merged into it. */
struct Environment {
    uint32_t index; /* in the plan's `environments` */
    Name name;      /* <>c__DisplayClass0_0 */
    bool is_struct; /* only local functions use it, and take it by reference */

    /* It is made each time control enters this node: a function's body, a BLOCK, a CATCH, a SWITCH,
       an expression, or each pass of a LOOP. */
    Bound *scope;
    Closure *function;           /* whose code makes it; NULL for the method itself */
    TypeSymbols type_parameters; /* those of that function and of all the functions around it */
    VECTOR(Capture *) captures;

    /* The field, if any, that leads to `parent`; or to `this`, if there is no parent. */
    Name link_name;
    Environment *parent;
};

typedef enum ClosureHome {
    CLOSURE_ON_ENVIRONMENT, /* an instance method of `environment` */
    CLOSURE_ON_THIS,        /* an instance method of the user's type */
    CLOSURE_ON_SINGLETON,   /* captures nothing: an instance method of <>c */
    CLOSURE_STATIC,         /* a local function that needs no instance, in the user's type */
} ClosureHome;

/* A lambda or local function. */
struct Closure {
    uint32_t index; /* in the plan's `closures` */
    Name name;      /* <Main>b__0 */
    Bound *node;    /* the LAMBDA or LOCAL_FUNCTION */
    Closure *outer; /* the function that it is written in; NULL for the method itself */
    ClosureHome home;
    Environment *environment;
    Environments struct_environments; /* passed by reference after its own parameters */
    TypeSymbols type_parameters;      /* those that its home lacks; its own come last */
    Name cache_name;                  /* the field of its home that keeps the delegate, or NULL */
};

typedef struct ClosurePlan {
    MethodSymbol *method;
    Environments environments; /* outer ones first */
    Closures closures;
    Name singleton_name; /* <>c, or <>c__N with the method's type parameters */
    Map captures, closure_of, environment_at;
} ClosurePlan;

/* For a member with a bound body. NULL if it has no lambda or local function. */
ClosurePlan *closures_analyze(Compiler *compiler, MethodSymbol *method);

/* NULL if the variable is not captured, or is a `this` that closures reach through links or as
   their own instance. */
static inline Capture *closures_capture_of(const ClosurePlan *plan, const Symbol *variable) {
    return map_get(&plan->captures, map_key(variable));
}

/* NULL unless it is one of the method's lambdas or local functions, constructed or not. */
static inline Closure *closures_closure_of(const ClosurePlan *plan, const MethodSymbol *function) {
    return map_get(&plan->closure_of, map_key(function->symbol.definition));
}

/* The environment whose `scope` is this node, or NULL. */
static inline Environment *closures_environment_at(const ClosurePlan *plan, const Bound *node) {
    return map_get(&plan->environment_at, map_key(node));
}

/* The member's number in generated names. */
uint32_t closures_member_ordinal(const MethodSymbol *member);

/* Whether the type, which may be NULL, depends on any of these type parameters. */
bool closures_type_mentions(const TypeSymbol *type, TypeSymbols type_parameters);

/* Whether a NEW_DELEGATE in this member is made once and kept in a static field. */
bool closures_caches_method_group(const MethodSymbol *member, const Bound *creation);

#endif
