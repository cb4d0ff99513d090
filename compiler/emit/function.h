/* What the files that write one method's IL share. */
#ifndef COMPILER_EMIT_FUNCTION_H
#define COMPILER_EMIT_FUNCTION_H

#include "compiler/bind/bound.h"
#include "compiler/emit/emitter.h"
#include "vm/image/code.h"

typedef struct LocalSlot {
    TypeSymbol *type;
    bool is_ref;
    bool is_pinned; /* a reference to it may outlive its scope, so it is never reused */
} LocalSlot;

/* A place that jumps go to. */
typedef struct JumpTarget {
    CodeLabel label;
    const Bound *region; /* the protected block or handler that it is in, or NULL */
    bool is_defined;     /* the survey has passed it */
    bool is_reached;     /* by a jump from behind it, or by a reachable one before it */
} JumpTarget;

typedef VECTOR(uint32_t) SlotNumbers;

typedef struct FunctionEmitter {
    Emitter *emitter;
    Compiler *compiler;
    Arena *arena;
    MethodSymbol *method;
    Code *code;
    bool is_reachable;   /* nothing is written while it is false */
    bool pins_addresses; /* those that are being taken may outlive the statement */
    bool has_stackalloc;
    VECTOR(LocalSlot) slots;
    SlotNumbers free_slots;
    SlotNumbers statement_slots; /* freed when the current statement ends */
    Map local_slots, targets;
    const Bound *region;
    JumpTarget *exit; /* where returns from protected blocks go */
    uint32_t result_slot;
    uint32_t last_label_position;
    const Syntax *marked;
} FunctionEmitter;

/* ---- Instructions and slots (function.c) ---- */

void emit_op(FunctionEmitter *function, Opcode opcode);
void emit_op_integer(FunctionEmitter *function, Opcode opcode, int64_t value);
void emit_op_token(FunctionEmitter *function, Opcode opcode, Token token);
void emit_op_type(FunctionEmitter *function, Opcode opcode, TypeSymbol *type);
void emit_op_method(FunctionEmitter *function, Opcode opcode, MethodSymbol *method);

/* ldobj, stobj, ldelem or stelem, in the form that fits the type. */
void emit_op_typed(FunctionEmitter *function, Opcode canonical, TypeSymbol *type);

JumpTarget *emit_new_target(FunctionEmitter *function);
void emit_jump(FunctionEmitter *function, Opcode opcode, JumpTarget *target);
void emit_place(FunctionEmitter *function, JumpTarget *target);

/* A slot that lasts until the current statement ends; one that lasts for the whole method. */
uint32_t emit_temporary(FunctionEmitter *function, TypeSymbol *type, RefKind ref_kind);
uint32_t emit_new_slot(FunctionEmitter *function, TypeSymbol *type, RefKind ref_kind);
uint32_t emit_slot_of(FunctionEmitter *function, LocalSymbol *local);

/* Gives the node's locals their slots. Temporaries are freed with the statement that is being
   written. Returns whether it opened a scope of names, which the caller closes. */
bool emit_open_locals(FunctionEmitter *function, const Bound *node);

/* Frees the slots that were taken since there were `count` of `statement_slots`. */
void emit_free_slots(FunctionEmitter *function, uint32_t count);

/* ---- statements.c ---- */

/* Writes all of a SEQUENCE but its result, and returns that. */
Bound *emit_sequence_effects(FunctionEmitter *function, Bound *sequence);

/* ---- expressions.c ---- */

/* Leaves the value on the stack, or the address for a REF; nothing for void. */
void emit_value(FunctionEmitter *function, Bound *node);
void emit_effect(FunctionEmitter *function, Bound *node);

/* Leaves an address if the arms are REFs. */
void emit_conditional(FunctionEmitter *function, Bound *node, bool is_used);

static inline bool is_ref_conditional(const Bound *node) {
    return node->when_true->kind == BOUND_REF || node->when_false->kind == BOUND_REF;
}

/* A value as an object reference: a type parameter's is boxed. */
void emit_reference(FunctionEmitter *function, Bound *node);

/* ---- variables.c ---- */

typedef enum AddressUse {
    ADDRESS_READ,     /* nothing is written through it */
    ADDRESS_RECEIVER, /* a method may write through it, so what is read-only is copied */
    ADDRESS_WRITE,
} AddressUse;

/* The address of the variable, or else of a copy of the value. */
void emit_address(FunctionEmitter *function, Bound *node, AddressUse use);
void emit_ref(FunctionEmitter *function, Bound *ref);
void emit_load(FunctionEmitter *function, Bound *variable);
void emit_assignment(FunctionEmitter *function, Bound *target, Bound *value, bool is_used);
void emit_new_array(FunctionEmitter *function, Bound *node);

/* ---- calls.c ---- */

/* Leaves what the method returns: an address if it returns by reference. */
void emit_call(FunctionEmitter *function, Bound *call);
void emit_new(FunctionEmitter *function, Bound *node);
void emit_new_delegate(FunctionEmitter *function, Bound *node);
void emit_stackalloc(FunctionEmitter *function, Bound *node);

/* ---- operators.c ---- */

void emit_unary(FunctionEmitter *function, Bound *node);
void emit_binary(FunctionEmitter *function, Bound *node);
void emit_numeric_conversion(FunctionEmitter *function, KnownType from, KnownType to,
                             bool is_checked);

/* Jumps if the condition has the value `when`, and otherwise goes on. */
void emit_branch(FunctionEmitter *function, Bound *condition, bool when, JumpTarget *target);

/* The primitive that stands for the node's type on the stack. */
static inline KnownType primitive_of(const Bound *node) {
    return symbol_enum_underlying(node->type)->known;
}

#endif
