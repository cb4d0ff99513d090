/* What explain knows of some assemblies: their environments, functions and closures. All of it
   comes from the IL and the PDB, and no type is loaded. */
#ifndef BENCH_EXPLAIN_MODEL_H
#define BENCH_EXPLAIN_MODEL_H

#include "bench/report/points.h"
#include "vm/base/source.h"
#include "vm/image/generated.h"
#include "vm/image/signature.h"

enum { DELEGATE_BYTES = 64 };

typedef struct Assembly Assembly;
typedef struct Closure Closure;
typedef struct Environment Environment;
typedef struct Function Function;
typedef struct Step Step;

typedef VECTOR(Closure *) Closures;
typedef VECTOR(Function *) Functions;

/* `path` is NULL where there is no PDB. */
typedef struct Place {
    const char *path;
    uint32_t line, column;
} Place;

/* Of a value, on 64-bit .NET. */
typedef struct Layout {
    uint32_t size, alignment;
    bool is_lower_bound; /* it has a type parameter or a struct that cannot be seen */
    bool holds_object;   /* other than a string */
} Layout;

typedef enum VariableKind {
    VARIABLE_CAPTURED,
    VARIABLE_THIS,
    VARIABLE_LINK,    /* to an outer environment */
    VARIABLE_CACHE,   /* of a delegate */
    VARIABLE_HOISTED, /* a local or parameter of an iterator or async method */
    VARIABLE_STATE,   /* where such a method resumes */
    VARIABLE_CURRENT, /* what it yields */
    VARIABLE_DISPOSING,
} VariableKind;

/* A field that the compiler made. */
typedef struct Variable {
    VariableKind kind;
    const char *name, *type_name;
    Environment *environment; /* NULL in a state machine or a cache class */
    Environment *link;
    Function *machine; /* the MoveNext of the state machine that has it */
    int argument;      /* which one that machine starts with here, or -1 */
    Layout layout;
    bool is_this;          /* it is `this`, or was given it */
    bool is_cleared;       /* the last that its method stores in it is null */
    bool is_set_elsewhere; /* than in the function that makes its environment */
    Closures closures;     /* stored straight into it */
    Closures readers;
    uint32_t scope; /* which of a merged environment's scopes declared it, from 1; or 0 */
    uint32_t mark;
} Variable;

typedef VECTOR(Variable *) Variables;

struct Environment {
    const char *name;
    uint32_t number; /* within its method, from 1 */
    bool is_struct;
    Variables variables;
    Variables objects;           /* those that keep an object alive */
    VECTOR(Environment *) links; /* mcs makes several */
    Variable *instance;          /* one that holds `this` */
    Layout layout;               /* with the object's header */
    Function *home;              /* which makes it */
    Step *allocation;            /* NULL for a struct */
    Place place;
    Closures closures;    /* all that hold it, directly or through links */
    uint32_t scope_count; /* more than 1 if it is known to be merged */
    uint32_t mark;
};

typedef VECTOR(Environment *) Environments;

typedef enum ClosureKind {
    CLOSURE_LAMBDA,
    CLOSURE_LOCAL_FUNCTION,
    CLOSURE_METHOD_GROUP
} ClosureKind;

typedef enum Caching {
    CACHING_NONE,
    CACHING_STATIC,
    CACHING_ENVIRONMENT,
    CACHING_LOCAL,   /* by the older csc */
    CACHING_BY_HAND, /* as in `cache ??= () => ...` */
} Caching;

/* A place where a delegate is made. */
struct Closure {
    ClosureKind kind;
    uint32_t number;    /* within its method, from 1 */
    const char *name;   /* of the method that it calls, as in the assembly */
    Function *function; /* that method, if it can be seen */
    Function *maker;
    Step *creation;
    Place place;
    Caching caching;
    Step *cache_test, *cache_store;
    Environments environments; /* its target first, then what that links to */
    bool targets_this, holds_this, uses_this;
    const char *only_field; /* if all that it wants of `this` is to read one */
    Variables uses, reads;
};

/* A method of the user's, with all that was written in it. */
typedef struct UserMethod {
    Function *function;
    const char *name;      /* Shop.Order */
    const char *full_name; /* with the namespace and the types around it */
    Place place;
    Environments environments;
    Closures closures;
    VECTOR(struct Hazard *) hazards;
    VECTOR(Function *) functions;
} UserMethod;

typedef struct Call {
    Function *caller;
    Step *step;
} Call;

typedef VECTOR(Call) Calls;

struct Function {
    Assembly *assembly;
    Token token;
    GeneratedKind kind;       /* a MoveNext is GENERATED_STATE_MACHINE */
    Environment *environment; /* of which it is a method */
    Function *parent;         /* for a generated one: where it is first made, called or started */
    Function *machine;        /* the MoveNext of an iterator or async method */
    Closure *closure;         /* a lambda's */
    Calls calls;              /* to a local function */
    Functions inner;          /* the generated ones that it makes, calls or starts */
    Functions outer;          /* those of which it is an inner one */
    Function *root;           /* its last parent, found on demand */
    struct Touches *touches;  /* see uses.c */
    UserMethod *member;
    Variables *written; /* see changes.c */
    struct Flow *flow;
    struct Summary *summaries;
    struct Origins *result;
    uint32_t mark;
};

typedef struct Definition {
    Assembly *assembly; /* NULL if it is in none that was given */
    Token token;
} Definition;

static inline bool definition_equal(Definition a, Definition b) {
    return a.assembly == b.assembly && a.token == b.token;
}

/* Start from `{.arena = arena}`. */
typedef struct Model {
    Arena *arena;
    Arena scratch;
    VECTOR(Assembly *) assemblies;
    TextMap assemblies_by_name;
    VECTOR(UserMethod *) members; /* those that have a closure or an environment */
    uint32_t mark;                /* the last that a search used */
    uint32_t depth;               /* of the summaries being made */
} Model;

struct Assembly {
    Model *model;
    const Image *image;
    Function **functions;       /* by row, made on demand */
    Variable **variables;       /* by row */
    Environment **environments; /* by row */
    Definition *references;     /* by MemberRef row, found on demand */
    Map members;                /* by type and name, for the types that were asked about */
    TextMap overrides;          /* the virtual methods of each name */
    Map callees, documents, mentions;
    PointIndex points;
    Closures closures;
    bool is_reported, knows_mentions;
};

typedef VECTOR(Token) Tokens;

/* model.c */

void model_add(Model *model, const Image *image, bool is_reported);

/* Finds the environments and state machines. All assemblies have been added. */
void model_declare(Assembly *assembly);

/* These take a definition, a reference or an instantiation. */
Definition model_type(Assembly *assembly, Token type);
Definition model_member(Assembly *assembly, Token member);
Function *model_function(Assembly *assembly, Token method);
Variable *model_variable(Assembly *assembly, Token field);

/* A MethodDef or MemberRef, also for a MethodSpec. */
Token model_uninstantiated(const Assembly *assembly, Token method);

/* For a MoveNext, the method as it was written. */
static inline Function *function_as_written(Function *function) {
    return function->kind == GENERATED_STATE_MACHINE && function->parent ? function->parent
                                                                         : function;
}

static inline bool function_is_inside(const Function *function, const Function *outer) {
    while (function && function != outer) function = function->parent;
    return function != NULL;
}

/* mentions.c: where an assembly calls one of its own methods, or loads one of its own fields. Gives
   only the first few places. The result is in the scratch arena. */
Calls mentions_of(Assembly *assembly, Token definition);

/* layout.c */

/* `owner` is the TypeDef whose type parameters the type may name. */
Layout layout_of_type(Assembly *assembly, const SigType *type, Token owner);
Layout layout_of_environment(const Environment *environment);

/* closures.c: fills `members`. */
void closures_find(Assembly *assembly);
bool closure_holds(const Closure *closure, const Environment *environment);

/* uses.c */

typedef enum Access { ACCESS_READ = 1, ACCESS_WRITE = 2 } Access;

/* Comes before the rest, once every function knows its inner ones. */
void uses_prepare(Assembly *assembly);

/* Fills in what the closure uses. */
void uses_find(Closure *closure);

/* The captured variables that calling a generated function may access in one of these ways. */
Variables uses_of_function(Arena *arena, Function *function, int accesses);

/* Gives a new mark to what the closure uses, and what the closures in those variables use.
   Returns 0 if those closures are too many to follow. */
uint32_t uses_mark(const Closure *closure);

/* places.c */

Place place_of_offset(Function *function, uint32_t offset);
Place place_of_environment(const Environment *environment);
Place place_of_function(Function *function);

/* Moves each closure from the nearest place that the PDB gives to where it starts. */
void places_refine(Model *model, const Source *const *sources, uint32_t count, bool is_debug);

/* merging.c: sets the scopes of `release`'s environments, from the same source built for Debug. */
void merging_find(Model *release, const Model *debug);

#endif
