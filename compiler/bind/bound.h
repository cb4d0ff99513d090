/* The bound tree: method bodies with every name, conversion and overload resolved. The same nodes
   serve before and after lowering; bound.def describes each kind.

   All kinds share one struct, so one visitor and one rewriter serve every pass. A tree is a tree:
   no node appears twice, and passes change it in place. Operator chains never come out deep. */
#ifndef COMPILER_BIND_BOUND_H
#define COMPILER_BIND_BOUND_H

#include "compiler/bind/constant.h"
#include "compiler/bind/display.h"
#include "compiler/bind/members.h"
#include "compiler/bind/synthesize.h"

typedef struct LabelSymbol {
    Name name;      /* NULL unless the user wrote it */
    Syntax *syntax; /* the labeled statement, if any */
} LabelSymbol;

typedef enum BoundKind {
#define BOUND(name, symbol) BOUND_##name,
#include "compiler/bind/bound.def"
#undef BOUND
} BoundKind;

typedef enum BoundFlag {
    FLAG_CHECKED = 1 << 0,
    FLAG_BASE = 1 << 1,
    FLAG_EXPLICIT = 1 << 2,
    FLAG_NEGATED = 1 << 3,
    FLAG_TEST_LAST = 1 << 4,
    FLAG_FAULT = 1 << 5, /* the cleanup runs only on an exception */
    FLAG_UNBOUND = 1 << 6,
    FLAG_GENERATED = 1 << 7, /* a statement that the user did not write: it has no line */
    FLAG_COALESCES = 1 << 8, /* a CONDITIONAL `t != null ? t : x`, with the only uses of t */
    FLAG_HOLE_AWAITS = 1 << 9,
    FLAG_ALWAYS_MATCHES = 1 << 10, /* an IS_PATTERN that cannot be false */
    /* Lowering has the top three. */
} BoundFlag;

/* All other conversions are bound as calls, NEW, LIFTED and sequences. */
typedef enum ConvertForm {
    CONVERT_IDENTITY, /* no code: an implicit reference conversion, or a variable made a value */
    CONVERT_NUMERIC,  /* between primitives or enums, never decimal */
    CONVERT_CAST,     /* castclass */
    CONVERT_BOX,      /* box the operand's type, which may be nullable or a type parameter */
    CONVERT_UNBOX,    /* unbox.any to `type`, which may be the same */
    CONVERT_INLINE_ARRAY, /* a REF to one, as a span; lowering removes it */
} ConvertForm;

/* What a LIFTED gives when an operand is null. */
typedef enum LiftRule {
    LIFT_DEFAULT,   /* the default of its type: null, or false for `<` */
    LIFT_EQUAL,     /* whether both are null */
    LIFT_NOT_EQUAL, /* whether only one is */
    LIFT_AND,       /* false if the other is false, else null */
    LIFT_OR,        /* true if the other is true, else null */
} LiftRule;

/* Types with a builder are bound as a call on a span; those with `Add`, as a sequence. */
typedef enum CollectionForm {
    COLLECTION_ARRAY,
    COLLECTION_SPAN,
    COLLECTION_READONLY_SPAN,
    COLLECTION_LIST,               /* List<T>, also for IList<T> and ICollection<T> */
    COLLECTION_READONLY_INTERFACE, /* IEnumerable<T>, IReadOnlyCollection<T>, IReadOnlyList<T> */
} CollectionForm;

typedef enum ForeachForm {
    FOREACH_ENUMERATOR,
    FOREACH_ARRAY, /* of any rank */
    FOREACH_STRING,
    FOREACH_SPAN,
} ForeachForm;

typedef struct Bound Bound;
typedef VECTOR(Bound *) BoundList;

/* Children run in the order first, list, second, third, fourth, fifth. */
struct Bound {
    BoundKind kind;
    uint8_t op;
    uint16_t flags;
    Syntax *syntax;
    TypeSymbol *type; /* NULL for statements, and for expressions that await a target type */
    const Constant *constant;
    union {
        Bound *first, *value, *receiver, *target, *left, *condition;
    };
    BoundList list;
    union {
        Bound *second, *right, *when_true, *result, *initializer, *pattern, *variable, *test,
            *count;
    };
    union {
        Bound *third, *when_false, *guard, *when_done, *assigned;
    };
    union {
        Bound *fourth, *body, *arm_value;
    };
    union {
        Bound *fifth, *step, *cleanup;
    };
    /* The variables whose scope is this node, exactly as Roslyn scopes them, and temporaries. A
       function's parameters are a scope of their own around its body. */
    LocalSymbols locals;
    LocalSymbol *local;
    TypeSymbol *operand_type;
    union {
        void *symbol;
        MethodSymbol *method;
        FieldSymbol *field;
        PropertySymbol *property;
        EventSymbol *event;
        ParameterSymbol *parameter;
        LabelSymbol *label;
    };
    union {
        LabelSymbol *continue_label;
        /* Arguments are listed as they are evaluated, one for each parameter. If that is not the
           parameters' order, this gives each argument's parameter. */
        const uint16_t *parameter_of;
    };
};

static inline bool bound_is_statement(const Bound *node) {
    return node->kind >= BOUND_BLOCK && node->kind <= BOUND_YIELD_BREAK;
}

/* Both go through the children that are there, in order, and through function bodies too. They
   are inline so that each pass calls itself directly. */
typedef void BoundVisitor(void *context, Bound *node);
typedef Bound *BoundRewriter(void *context, Bound *node);

static inline void bound_visit_children(Bound *node, BoundVisitor *visit, void *context) {
    if (node->first) visit(context, node->first);
    for (uint32_t i = 0; i < node->list.count; i++) visit(context, node->list.items[i]);
    if (node->second) visit(context, node->second);
    if (node->third) visit(context, node->third);
    if (node->fourth) visit(context, node->fourth);
    if (node->fifth) visit(context, node->fifth);
}

static inline void bound_rewrite_children(Bound *node, BoundRewriter *rewrite, void *context) {
    if (node->first) node->first = rewrite(context, node->first);
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *item = rewrite(context, node->list.items[i]);
        node->list.items[i] = item;
    }
    if (node->second) node->second = rewrite(context, node->second);
    if (node->third) node->third = rewrite(context, node->third);
    if (node->fourth) node->fourth = rewrite(context, node->fourth);
    if (node->fifth) node->fifth = rewrite(context, node->fifth);
}

/* Copies the nodes and shares the symbols. */
Bound *bound_copy(Arena *arena, const Bound *node);

/* ---- Making nodes (bound_build.c). Nothing is checked or converted. ---- */

/* Where new nodes go: the function that owns their temporaries, and the syntax they point at. */
typedef struct Site {
    Compiler *compiler;
    MethodSymbol *function;
    Syntax *syntax;
} Site;

/* A list of the given nodes, copied into the arena: BOUND_LIST(at, a, b). */
#define BOUND_LIST(at, ...) \
    bound_list(at, (Bound *[]){__VA_ARGS__}, sizeof((Bound *[]){__VA_ARGS__}) / sizeof(Bound *))
#define BOUND_NO_LIST ((BoundList){0})

BoundList bound_list(Site at, Bound *const *items, size_t count);
void bound_append(Site at, Bound *parent, Bound *item);

Bound *bound_new(Site at, BoundKind kind, TypeSymbol *type);

/* A node of any kind whose first child is `value`. */
Bound *bound_wrap(Site at, BoundKind kind, TypeSymbol *type, Bound *value);
Bound *bound_literal(Site at, TypeSymbol *type, const Constant *constant);
Bound *bound_int(Site at, int32_t value);
Bound *bound_bool(Site at, bool value);
Bound *bound_string(Site at, Text text);

/* A LITERAL where the type has constants, null included; else a DEFAULT. */
Bound *bound_default(Site at, TypeSymbol *type);
Bound *bound_local(Site at, LocalSymbol *local);
Bound *bound_parameter(Site at, ParameterSymbol *parameter);
Bound *bound_field(Site at, Bound *receiver, FieldSymbol *field);
Bound *bound_call(Site at, Bound *receiver, MethodSymbol *method, BoundList arguments);

/* A method that `type` declares, by symbol_known_method's signature; a constructor gives a NEW. */
Bound *bound_call_known(Site at, TypeSymbol *type, const char *signature, Bound *receiver,
                        BoundList arguments);
Bound *bound_ref(Site at, RefKind kind, Bound *variable);
Bound *bound_assign(Site at, Bound *target, Bound *value);
Bound *bound_not(Site at, Bound *condition);

/* A bool if `op` compares, else of the left operand's type. */
Bound *bound_binary(Site at, Operator op, Bound *left, Bound *right);
Bound *bound_convert(Site at, ConvertForm form, TypeSymbol *type, Bound *value);
Bound *bound_conditional(Site at, Bound *condition, Bound *when_true, Bound *when_false);
Bound *bound_statement(Site at, Bound *expression);

/* `new T?(value)`, and a tuple of any length from its elements. */
Bound *bound_nullable(Site at, TypeSymbol *type, Bound *value);
Bound *bound_tuple(Site at, TypeSymbol *type, BoundList elements);
Bound *bound_tuple_element(Site at, Bound *tuple, uint32_t index);

/* A nameless local, which no scope lists yet. */
LocalSymbol *bound_temporary(Site at, TypeSymbol *type);

/* Start with bound_sequence, append to it, and finish with bound_sequence_end, which gives just
   `result` if nothing was appended. */
Bound *bound_sequence(Site at);
Bound *bound_sequence_end(Bound *sequence, Bound *result);

/* Evaluates `value` into a new temporary of a sequence (a ref one for a REF), and returns a node
   that reads it; a constant comes back as it is. bound_copy gives further reads. */
Bound *bound_save(Site at, Bound *sequence, Bound *value);

/* Evaluates the receiver and indices of a variable or property in the sequence. What it returns
   may be copied, read and assigned with no effect beyond calling accessors. */
Bound *bound_stabilize(Site at, Bound *sequence, Bound *target);

/* The same for the receiver of several member accesses: a struct variable is not copied. */
Bound *bound_stabilize_receiver(Site at, Bound *sequence, Bound *receiver);

/* Whether the node is a variable: something with an address, be it read-only. */
bool bound_is_variable(Compiler *compiler, const Bound *node);

/* Whether it is a variable that `function` may not write, so that a call on it needs a copy. */
bool bound_is_readonly(Compiler *compiler, const MethodSymbol *function, const Bound *node);

#endif
