/* What the IR remembers from one compilation to the next: each method's tier, its profile and the
   methods derived from it, and the questions that types are asked. */
#ifndef VM_IR_STATE_H
#define VM_IR_STATE_H

#include "vm/ir/compile.h"

/* Why a method exists. All but the first are made by the VM, from the `origin`. */
typedef enum Role {
    ROLE_PLAIN,
    ROLE_STATIC_THUNK, /* takes a closure's target and ignores it */
    ROLE_BOX_THUNK,    /* takes a box where the origin takes a pointer */
    ROLE_MULTICAST,    /* the origin is a delegate's Invoke */
    ROLE_LOOP,         /* the rest of the origin, from the loop header that is block `detail` */
    ROLE_FILTER,       /* of clause `detail` */
    ROLE_TAIL_BODY,    /* the origin's IL, which returns in place of making a tail call */
    ROLE_TAIL_STEP,    /* makes the tail call at offset `detail` */
    ROLE_REPEAT,       /* calls the origin a number of times; see ir_repeating_method */
    ROLE_NULL_THIS, /* the origin, for IL that calls it on null; the origin itself assumes an object
                     */
    ROLE_FAILURE,   /* throws `failure`, where dispatch found no method */
} Role;

enum { PROFILED_TARGETS = 4 };

/* What one call has seen: the methods of its closures, or the types of its receivers. */
typedef struct TargetProfile {
    Handle targets[PROFILED_TARGETS];
    uint32_t counts[PROFILED_TARGETS];
    uint32_t total;
} TargetProfile;

typedef struct MethodState {
    int32_t countdown; /* calls and loop passes until the method is hot */
    bool is_final;
    uint8_t role;
    uint32_t detail;
    Method *origin;
    Map derived;

    const struct Flow *flow; /* on definitions */
    uint64_t *counts;        /* runs of each of the flow's blocks, and then of the method */
    Map profiles;            /* by IL offset */

    Failure failure;
    Method *tail_callee;
    char *tail_arguments;
} MethodState;

/* Asks which method a call of `method` runs, or else whether the type is a `type`. */
typedef struct Question {
    Method *method;
    Type *type;
} Question;

enum { ANSWER_NO = 1, ANSWER_YES = 2 };

typedef struct IrShared {
    VECTOR(Question) questions;
    Arena scratch;
    Map allocation_sites;
    Map multicast_methods;     /* by delegate type */
    Handle *pending_tail_step; /* in the region; 0 for none */
    struct FieldFacts *facts;
} IrShared;

/* Zeroed memory in the loader's region, where code reaches it cheaply. */
void *state_allocate(Runtime *runtime, size_t size);

MethodState *state_of(Runtime *runtime, Method *method);
TargetProfile *state_profile(Runtime *runtime, Method *method, uint32_t offset, bool creates);

Method *state_derive(Runtime *runtime, Method *origin, Role role, uint32_t detail, Type *result,
                     TypeList parameters);

/* The origin's IL as a static method, which takes any `this` as its first parameter. */
Method *state_static_form(Runtime *runtime, Method *origin, Role role);

/* Whether an argument of this laid-out type is passed as its leaves. */
static inline bool state_is_split(const Type *type) {
    enum { MOST_PASSED_LEAVES = 4 };
    return type->storage == STORAGE_STRUCT && type->leaves &&
           type->leaf_count <= MOST_PASSED_LEAVES;
}

/* A static method as a closure calls it. */
Method *state_static_thunk(Runtime *runtime, Method *method);

/* What a receiver with no implementation of the method calls: it throws the loader's failure. */
Method *state_failing_method(Runtime *runtime, Method *declared, const Type *receiver);

uint32_t question_for_method(Runtime *runtime, Method *method);
uint32_t question_for_cast(Runtime *runtime, Type *type);

/* Whether every object that has this type has exactly this type. */
bool question_type_is_exact(const Type *type);

/* A static method of a class in the core library's namespace Hoist. */
Method *state_library_method(Runtime *runtime, const char *class, const char *name);

#endif
