/* The IR: a graph of blocks of scalar operations in SSA form. It says all that a method does,
   every check and all counting included; an engine only carries it out.

   Structs live in frame slots. A small one is passed as its scalars and any other as the address of
   a copy that the caller owns. One is returned through an address that is an extra, last argument.
 */
#ifndef VM_IR_IR_H
#define VM_IR_IR_H

#include "vm/ir/runtime.h"

typedef enum IrOp {
#define OP(id, text, traits) IR_##id,
#include "vm/ir/ops.def"
    IR_OP_COUNT
} IrOp;

enum {
    TRAIT_PURE = 1 << 0,
    TRAIT_COMMUTES = 1 << 1,
    TRAIT_READS = 1 << 2,
    TRAIT_WRITES = 1 << 3,
    TRAIT_THROWS = 1 << 4,
    TRAIT_ENDS = 1 << 5,
    TRAIT_KEEP = 1 << 6,
};

typedef struct IrOpInfo {
    const char *text;
    uint8_t traits;
} IrOpInfo;

extern const IrOpInfo ir_op_info[IR_OP_COUNT];

/* REF is an object reference and PTR a managed pointer. */
typedef enum IrType { IR_VOID, IR_I32, IR_I64, IR_F32, IR_F64, IR_REF, IR_PTR } IrType;

/* Flipping the low bit negates a condition. On floats the unsigned ones and NE hold when either
   operand is NaN, and the others do not; so there, negating also swaps signed and unsigned. */
typedef enum IrCondition {
    IR_EQ,
    IR_NE,
    IR_LT,
    IR_GE,
    IR_GT,
    IR_LE,
    IR_ULT,
    IR_UGE,
    IR_UGT,
    IR_ULE,
} IrCondition;

typedef struct IrBlock IrBlock;
typedef struct IrValue IrValue;
typedef VECTOR(IrValue *) IrValues;
typedef VECTOR(IrBlock *) IrBlocks;

typedef struct IrSlot {
    Type *type;
    IrValue *address;
    uint32_t offset;  /* in the frame's slot area, once the function is finished */
    bool is_pinned;   /* read from outside the function, so it stays, and stays in memory */
    bool stays;       /* in memory, though only this function uses it */
    bool is_loan;     /* holds references only around a call, so a return need not release them */
    int32_t variable; /* as in FrameSlot */
} IrSlot;

/* An instruction, and the value that it yields. */
struct IrValue {
    uint8_t op;          /* an IrOp */
    uint8_t type;        /* an IrType */
    uint8_t condition;   /* an IrCondition */
    uint8_t storage;     /* a Storage: what is accessed, or else what the result is known to fit */
    uint8_t scale;       /* 1, 2, 4 or 8 */
    bool never_null : 1; /* of a RETAIN or RELEASE, its operand; else the result */
    bool is_immutable : 1;   /* a load of something that never changes */
    bool initializes : 1;    /* a store to a place that holds zero */
    bool is_exact : 1;       /* `known_type` is the object's very type */
    bool is_deferred : 1;    /* an allocation that was moved to where it is needed */
    bool is_weak : 1;        /* an access to a delegate cache field that may hold no count */
    bool only_grows : 1;     /* an addition of something natural, which does not wrap */
    bool is_type_handle : 1; /* a constant that is the Handle of some Type */
    bool is_natural : 1;     /* an integer that is never negative */
    bool is_stable : 1;      /* a load of a reference that its holder never gives up */
    uint32_t operand_count;
    uint32_t id; /* below the function's value_count, for side tables */
    IrValue **operands;
    IrBlock *block;
    IrValue *previous, *next;
    union {
        int64_t integer;
        IrSlot *slot;
        uint32_t index, question;
        int32_t offset;
        Fault fault;
        Type *class;
        Method *method;
        const NativeInfo *native;
        struct TargetProfile *profile; /* of an indirect or closure call; may be NULL */
    };
    const Site *site; /* of what can throw; NULL in code that traces and handlers do not see */

    /* With no landing, what the frame owns should this throw: the engine releases each of these
       as it unwinds. They are live after the instruction; a consumed operand is not listed,
       except for the target of a NEW_CLOSURE, which is only consumed if that succeeds. */
    IrValues owned;

    /* For the passes. */
    const void *place; /* accesses to different places never overlap; NULL may be any */
    Type *known_type;  /* a type that a REF is known to have, or NULL */
    IrValue *replacement;
};

/* In a finished function no edge joins a block with several successors to one with phis. */
struct IrBlock {
    uint32_t id; /* its index in the function's list */
    IrValue *first, *last;
    IrBlocks predecessors, successors;
    float frequency; /* runs for each entry to the function, measured or guessed */
    bool is_cold;    /* never or hardly ever runs */
    bool is_loop_header;
    IrValues live_in; /* after ir_find_liveness; without its own phis */

    /* For the passes. */
    uint32_t place_in_join; /* a hint: where it stands among some successor's many predecessors */
    IrBlock *dominator, *first_dominated, *next_dominated;
    bool was_missed; /* it ran, but the profile does not show it */
    uint32_t preorder, last_descendant;
    IrBlock *loop;       /* the header of the innermost loop that it is in; a header's is itself */
    IrBlock *outer_loop; /* of a header */
};

/* What GET and SET name. It starts as zero. */
typedef struct IrVariable {
    uint8_t type, storage;
    Type *known_type;
} IrVariable;

typedef enum Tier { TIER_BASELINE, TIER_OPTIMIZED } Tier;

/* A finished function lists its blocks in the order in which to lay them out: the entry first, a
   block after its dominator, cold ones last. Its arena is the engine's to use while it compiles,
   and dies right after. */
typedef struct IrFunction {
    Runtime *runtime;
    Arena *arena;
    Method *method;
    Tier tier;
    IrType result;
    uint32_t parameter_count;
    IrBlocks blocks;
    uint32_t value_count;
    const FrameLayout *frame; /* once finished */

    /* For the passes. */
    Arena *scratch; /* for what one pass alone needs */
    VECTOR(IrSlot *) slots;
    VECTOR(IrVariable) variables;
    Map constants[IR_PTR + 1];
    bool measures;           /* counts what runs, and asks for optimized code when it is hot */
    bool keeps_all_branches; /* for an analysis that must hold for any type arguments */
} IrFunction;

#define IR_EACH(value, block) for (IrValue *value = (block)->first; value; (value) = (value)->next)

/* The loop's body may remove the value, or insert after it; what it inserts is skipped. */
#define IR_EACH_SAFE(value, block)                            \
    for (IrValue *value = (block)->first, *value##_following; \
         (value) && (value##_following = (value)->next, true); (value) = value##_following)

#define IR_EACH_PHI(phi, block) \
    for (IrValue *phi = (block)->first; (phi) && (phi)->op == IR_PHI; (phi) = (phi)->next)

#define IR_EACH_BLOCK(block, blocks)                                                            \
    for (IrBlock **block##_at = (blocks).items, *block;                                         \
         block##_at && block##_at < (blocks).items + (blocks).count && ((block) = *block##_at); \
         block##_at++)

static inline bool ir_has(const IrValue *value, unsigned traits) {
    return (ir_op_info[value->op].traits & traits) != 0;
}

static inline bool ir_is_float(IrType type) {
    return type == IR_F32 || type == IR_F64;
}

static inline bool ir_is_load(const IrValue *value) {
    return value->op == IR_LOAD || value->op == IR_LOAD_CAPTURED;
}

static inline bool ir_is_store(const IrValue *value) {
    return value->op == IR_STORE || value->op == IR_STORE_CAPTURED;
}

static inline bool ir_is_new(const IrValue *value) {
    return value->op == IR_NEW || value->op == IR_NEW_ENV;
}

static inline bool ir_is_managed_call(const IrValue *value) {
    return value->op == IR_CALL || value->op == IR_CALL_INDIRECT || value->op == IR_CALL_CLOSURE;
}

/* The index operand of a load, a store or an ADDRESS, or NULL. */
static inline IrValue *ir_index(const IrValue *access) {
    uint32_t position = ir_is_store(access) ? 2 : 1;
    return access->operand_count > position ? access->operands[position] : NULL;
}

/* Where control goes if the instruction throws; NULL to leave the function. An instruction with a
   landing ends its block, and the landing is the block's last successor; successor 0, if there
   are two, is where it goes on. Each of the two has no other predecessor. Values that are live
   into the landing keep their places; the instruction's result does not exist there. */
static inline IrBlock *ir_landing(const IrValue *value) {
    const IrBlock *block = value->block;
    if (value != block->last || !ir_has(value, TRAIT_THROWS) || !block->successors.count)
        return NULL;
    return VECTOR_LAST(&block->successors);
}

/* The position of `predecessor` among the block's, which picks the operand of its phis. */
uint32_t ir_predecessor_index(const IrBlock *block, const IrBlock *predecessor);

/* The condition that holds exactly when this one does not, and the one for swapped operands. */
IrCondition ir_negate(IrCondition condition, IrType operands);
IrCondition ir_swap(IrCondition condition);

/* Fills each block's `live_in`. A phi's operand is used at the end of its predecessor, and
   `owned` counts as a use. Constants and slot addresses are never listed. */
void ir_find_liveness(IrFunction *function);

void ir_print(const IrFunction *function, Buffer *out);

#endif
