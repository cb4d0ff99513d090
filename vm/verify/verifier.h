/* The state of verifying one method, and what the files of the verifier share. */
#ifndef VM_VERIFY_VERIFIER_H
#define VM_VERIFY_VERIFIER_H

#include <setjmp.h>

#include "vm/base/bitset.h"
#include "vm/image/body.h"
#include "vm/types/contract.h"
#include "vm/verify/verify.h"

/* ---- Values ---- */

typedef enum ValueKind {
    VALUE_INT32,
    VALUE_NATIVE_INT,
    VALUE_INT64,
    VALUE_FLOAT,
    VALUE_NULL,
    VALUE_OBJECT,      /* `type` is its class, or the type that it boxes */
    VALUE_POINTER,     /* a managed pointer to a `type` */
    VALUE_STRUCT,      /* also a type parameter that need not be a reference */
    VALUE_STACK_MEMORY /* from localloc: `extent` bytes or, if `type` is set, values of that type */
} ValueKind;

/* How far the managed pointers in a value may travel. Zero restricts nothing, and two lifetimes
   join field by field. */
typedef struct Lifetime {
    uint8_t pointer; /* the Reach of a managed pointer */
    uint8_t content; /* the Reach of a ref struct, or of one pointed to outside this frame */
    /* For a pointer to a ref struct: what is stored through it must reach this many steps further
       than REACH_METHOD, because it may point outside this frame. */
    uint8_t demand;
    bool is_read_only;
    bool is_part;   /* it may point to a field of one of the `cells` */
    uint64_t cells; /* the ref struct variables of this frame that it may point into */
} Lifetime;

typedef struct Value {
    uint8_t kind; /* a ValueKind */
    bool is_this;
    uint32_t extent;
    Type *type;
    /* Where paths met with unrelated classes, `type` is their common base and these are the
       classes, which may also share interfaces. */
    const TypeList *alternatives;
    Lifetime lifetime;
} Value;

static inline bool value_is_object(Value value) {
    return value.kind == VALUE_OBJECT || value.kind == VALUE_NULL;
}

static inline bool value_is_index(Value value) {
    return value.kind == VALUE_INT32 || value.kind == VALUE_NATIVE_INT;
}

/* ---- Code ---- */

typedef enum RegionKind {
    REGION_METHOD,
    REGION_TRY,
    REGION_CATCH, /* also the handler that follows a filter */
    REGION_FILTER,
    REGION_FINALLY, /* also fault */
} RegionKind;

typedef struct Region Region;
struct Region {
    RegionKind kind;
    uint32_t start, end, depth;
    Region *parent;
    VECTOR(ExceptionClause) clauses; /* of a try */
    uint32_t first_clause;
    uint32_t exit_count;  /* of a try: the places that it is left for */
    double copies;        /* that the IR has of it, beyond the first */
    uint8_t entered_with; /* the THIS_ bits with which its handlers have been reached */
};

/* In a constructor, whether another has been called on `this`. Paths that meet may have both. */
enum { THIS_RAW = 1, THIS_CONSTRUCTED = 2 };

typedef struct State {
    VECTOR(Value) stack;
    Lifetime *lifetimes; /* of the variables that are managed pointers or ref structs */
    uint8_t this_bits;
} State;

enum {
    PREFIX_VOLATILE = 1,
    PREFIX_UNALIGNED = 2,
    PREFIX_TAIL = 4,
    PREFIX_CONSTRAINED = 8,
    PREFIX_READONLY = 16,
};

/* An instruction with its prefixes. */
typedef struct Instruction {
    IlInstruction il;
    uint32_t start; /* of the first prefix */
    Token constraint;
    uint8_t prefixes;
    bool starts_block;
    Region *region;
    State *entry; /* once it has been reached, if it starts a block */
    const Failure *gap;
} Instruction;

typedef struct Variable {
    Type *type;
    uint32_t lifetime_index; /* if its type is ref-like */
} Variable;

typedef struct Verifier {
    Loader *loader;
    Verification *verification;
    Arena *arena; /* emptied after each method */
    Method *method;
    MethodBody body;
    bool is_trusted; /* may use what the idioms guard, and any lifetime */
    bool changes_this;

    VECTOR(Instruction) code;
    uint32_t *index_at;  /* by offset: 1 + the index of the instruction that starts there, or 0 */
    Variable *variables; /* the arguments, then the locals */
    uint32_t argument_count, variable_count, lifetime_count;

    Instruction *current; /* NULL while nothing but `offset` is known */
    uint32_t offset;
    State state;
    uint32_t depth_before; /* of the stack, before the current instruction took its operands */
    Lifetime *history;     /* all that each variable has ever held */
    bool history_grew;
    Bitset pending; /* instructions that start a block whose entry state has changed */
    uint32_t first_pending;
    uint64_t saved_values;

    jmp_buf *on_refusal, *on_gap;
} Verifier;

/* verify.c. These leave by longjmp: a refusal ends the method, and a gap ends one path. */

_Noreturn void verifier_refuse(Verifier *verifier, const char *format, ...) PRINTF_LIKE(2, 3);

/* The operands are wrong. `type`, which may be NULL, is the one that `needed` speaks of. */
_Noreturn void verifier_mismatch(Verifier *verifier, Type *type, const char *needed);

/* After the loader has failed: a gap if something is missing, and otherwise a refusal. */
_Noreturn void verifier_fail(Verifier *verifier);

/* Nothing is known of a missing type, so a mismatch that involves one is a gap and no fault.
   Returns if `type` is NULL or present. */
void verifier_excuse_missing(Verifier *verifier, Type *type);

/* Records the loader's failure as something missing. */
void verifier_note_absence(Verifier *verifier);

/* Passes on what the loader returned, unless that is NULL. */
static inline void *verifier_need(Verifier *verifier, void *result) {
    if (!result) verifier_fail(verifier);
    return result;
}

static inline Type *verifier_type(Verifier *verifier, Token token) {
    return verifier_need(verifier, resolve_type(verifier->loader, verifier->method, token));
}

/* structure.c */

/* Decodes the body, finds its blocks and regions, and checks how they nest. */
void structure_read(Verifier *verifier);
Instruction *structure_at(Verifier *verifier, uint32_t offset);

/* Check that control may pass from the current instruction to `target`. structure_check_leave
   returns whether a finally may run on the way. */
void structure_check_branch(Verifier *verifier, const Instruction *target);
bool structure_check_leave(Verifier *verifier, const Instruction *target);

/* flow.c */

/* Follows every path from the start of the method until no state changes. */
void flow_verify(Verifier *verifier);

/* values.c */

Value value_of_type(Verifier *verifier, Type *type);
Value value_boxed(Type *type);
Value value_pointer(Type *type, Lifetime lifetime);
void value_push(Verifier *verifier, Value value);
Value value_pop(Verifier *verifier);

/* Pops values and returns the deepest. They stay readable until the next push. */
Value *value_pop_many(Verifier *verifier, uint32_t count);

/* Whether a variable of one type can be read and written as the other. */
bool types_are_equivalent(const Verifier *verifier, Type *a, Type *b);
bool value_is_instance_of(Verifier *verifier, Value value, Type *type);
bool value_fits(Verifier *verifier, Value value, Type *type);
void value_require(Verifier *verifier, Value value, Type *type);

/* Widens `*into` to cover `value`, and returns false if nothing does. */
bool value_merge(Verifier *verifier, Value *into, Value value, bool *changed);
const char *value_describe_stack(Verifier *verifier, const Value *values, uint32_t count);

/* lifetimes.c */

bool lifetime_join(Lifetime *into, Lifetime other);
void lifetimes_start(Verifier *verifier);

/* That of a pointer into the heap or to a static field. */
Lifetime lifetime_of_heap(void);
Lifetime lifetime_of_variable(const Verifier *verifier, const Variable *variable);
Lifetime lifetime_of_address(const Variable *variable);
void lifetime_store_variable(Verifier *verifier, const Variable *variable, Value value);

/* `holder` is a struct or a pointer to one; `field` is NULL for all of it. */
Lifetime lifetime_load(const Verifier *verifier, Value holder, const Field *field);
void lifetime_store(Verifier *verifier, Value pointer, const Field *field, Value value);
void lifetime_check_return(Verifier *verifier, Value value);

typedef struct Call {
    Method *method;
    const Value *receiver; /* NULL for a static method and for newobj */
    const Value *arguments;
    bool borrows_first; /* whatever the contract says, the result points into the first argument */
} Call;

/* Applies the callee's contract, and returns the lifetime of its result. */
Lifetime lifetime_call(Verifier *verifier, const Call *call);

/* instructions.c, memory.c and calls.c: each verifies the current instruction. */

void verify_instruction(Verifier *verifier);
void verify_variable_access(Verifier *verifier);
void verify_indirect_access(Verifier *verifier);
void verify_field_access(Verifier *verifier);
void verify_element_access(Verifier *verifier);
void verify_call(Verifier *verifier);
void verify_new_object(Verifier *verifier);
void verify_method_pointer(Verifier *verifier);

/* A protected member of the core library is for subclasses, on their own objects. `receiver` may
   be NULL. */
void verify_access(Verifier *verifier, Type *owner, uint32_t flags, const Value *receiver);

/* idioms.c */

/* The instruction `distance` before the current one, if only it can lead here; else NULL. */
const Instruction *idiom_previous(const Verifier *verifier, uint32_t distance);

/* Whether the box that the current instruction makes is only tested for null or for a type. */
bool idiom_only_tests_box(const Verifier *verifier);

void idiom_allocate_on_stack(Verifier *verifier);
void idiom_advance(Verifier *verifier, Value memory);
void idiom_store(Verifier *verifier, Value memory, Type *type);
void idiom_fill_block(Verifier *verifier);

/* For a constructor that takes a pointer. Returns the Reach of the span, if it is one. */
Reach idiom_make_span(Verifier *verifier, const Method *constructor, const Value *arguments);

/* What a compiler's helper for inline arrays does with its buffer. */
typedef enum InlineHelper { HELPER_NONE, HELPER_FIRST, HELPER_ELEMENT, HELPER_SPAN } InlineHelper;

InlineHelper idiom_inline_helper(Verifier *verifier, Method *method);

/* Refuses a method that only an idiom may use, unless `is_called` within one. */
void idiom_check_use(Verifier *verifier, Method *method, bool is_called);

#endif
