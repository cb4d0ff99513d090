/* What the parts of the translator share. It runs the IL abstractly, a block at a time, with IR
   values on the evaluation stack. It trusts the verifier, and follows only reachable code. */
#ifndef VM_IR_TRANSLATE_TRANSLATOR_H
#define VM_IR_TRANSLATE_TRANSLATOR_H

#include "vm/ir/flow.h"
#include "vm/ir/support.h"
#include "vm/ir/translate.h"

/* An entry of the evaluation stack. A struct is the address of a copy. */
typedef struct Item {
    IrValue *value;
    Type *type;       /* of a struct, or of what is yet to be boxed; else NULL */
    bool awaits_box;  /* made only if something needs the object, as on .NET */
    Method *function; /* what ldftn or ldvirtftn named */
} Item;

typedef VECTOR(Item) Items;

/* An argument or a local: in memory if it has an address, else an IR variable. */
typedef struct Variable {
    Type *type;
    IrValue *address;
    uint32_t index;
    IrValue *value; /* of an argument that never changes, which needs neither */
} Variable;

/* A `finally` handler is translated once for each way out of it, so that the normal path shares
   nothing with the exceptional one. The method itself is the outermost copy. */
typedef struct Copy {
    struct Copy *parent;
    const ExceptionClause *clause;
    IrBlock *exit;
    Map targets;    /* by IL block */
    Map dispatches; /* by clause */
    Map children;   /* by clause and exit */
} Copy;

/* An IL block within a copy. */
typedef struct Target {
    Copy *copy;
    const IlBlock *source;
    IrBlock *entry;
    IrBlock *header;   /* of a loop: back edges come here, and all others to `entry` */
    Items stack;       /* on entry */
    Variable *carried; /* holds that stack, where several edges meet */
    bool is_started;
} Target;

typedef struct Translator {
    Emitter out;
    IrFunction *function;
    Runtime *runtime;
    Loader *loader;
    Arena *arena;

    Method *method; /* whose IL this is */
    Role role;
    const Flow *flow;
    const Inlining *inlining; /* NULL in the function's own code */
    Handler outer_handler;
    Type *result;
    IrValue *result_address;
    Variable *variables;
    uint32_t variable_count;

    const uint64_t *counts; /* what was counted, when optimizing; else NULL */
    float frequency;
    bool is_cold;
    uint32_t loop_budget;
    bool knows_sharing, shares_addressed;

    uint32_t exception;       /* the variable that brings one to a dispatch */
    uint32_t first_caught;    /* a variable for each clause */
    IrValue **filter_answers; /* a place for each clause */

    Copy root;
    Target *current;
    VECTOR(Target *) pending; /* by falling offset */
    Items stack;
    IlInstruction instruction, previous;
    Type *constrained;
    bool is_readonly, is_tail;
} Translator;

/* ---- values.c ---- */

void translate_push(Translator *t, IrValue *scalar);
void translate_push_item(Translator *t, Item item);
Item translate_pop_item(Translator *t); /* leaves a box unmade */
IrValue *translate_pop(Translator *t);
Item translate_make_real(Translator *t, Item item);

/* The scalar as a variable of that type would hold it. */
IrValue *translate_coerce(Translator *t, IrValue *value, Storage storage);
IrValue *translate_narrow(Translator *t, IrValue *value, Storage storage);

/* Loading a struct copies it; viewing it does not, so the item must be used at once. */
Item translate_view(Translator *t, Address address, Type *type);
Item translate_load(Translator *t, Address address, Type *type);
void translate_push_load(Translator *t, Address address, Type *type);
void translate_store(Translator *t, Address address, Type *type, Item item);
/* The address of one of a struct's leaves, and its value. */
Address translate_leaf(Address whole, const Leaf *leaf);
IrValue *translate_load_leaf(Translator *t, Address whole, const Leaf *leaf);

void translate_clear(Translator *t, Address address, Type *type);
IrValue *translate_temporary(Translator *t, Type *type);
const void *translate_place(const Field *field);

Variable translate_new_variable(Translator *t, Type *type);
Item translate_read(Translator *t, const Variable *variable);
void translate_write(Translator *t, const Variable *variable, Item item);

/* Ends the block by throwing what `loader->failure` says, unless `succeeded`. Returns that. */
bool translate_expect(Translator *t, bool succeeded);
void translate_failure(Translator *t, Failure failure);

/* The instruction's type, laid out; NULL after translate_failure. */
Type *translate_type(Translator *t);

/* Decodes what follows `after`, if it is in the same block. */
bool translate_peek(const Translator *t, const IlInstruction *after, IlInstruction *next);

IrValue *translate_call_runtime(Translator *t, const char *name, uint32_t count,
                                IrValue *const *arguments);

/* ---- blocks.c ---- */

/* Translates all the IL that the block at that offset leads to. */
void translate_blocks(Translator *t, uint32_t offset);

/* Hands the stack over to the block at that offset, and returns where to jump. */
IrBlock *translate_edge(Translator *t, Copy *copy, uint32_t offset, Items stack);
Storage translate_storage_of(IrType type);
void translate_branch(Translator *t, IrValue *condition);
void translate_switch(Translator *t);
void translate_return(Translator *t);

/* ---- instructions.c and arithmetic.c ---- */

void translate_instruction(Translator *t);
void translate_arithmetic(Translator *t);
void translate_conversion(Translator *t);

/* Pops two operands and compares them. */
IrValue *translate_comparison(Translator *t, IrCondition condition);
IrValue *translate_truth(Translator *t, Item item, IrCondition condition);

/* ---- handlers.c ---- */

/* Where an exception goes from the code that a clause, which may be NULL, protects. */
Handler translate_handler(Translator *t, Copy *copy, const ExceptionClause *clause);
void translate_leave(Translator *t);
void translate_rethrow(Translator *t);
void translate_end_filter(Translator *t);

/* ---- fields.c, objects.c and arrays.c ---- */

void translate_field_access(Translator *t);
void translate_initialization(Translator *t, Type *type);

/* NULL unless allocation sites are kept. */
AllocationSite *translate_allocation_site(Translator *t, Type *type, Method *closure_method);
void translate_count_allocation(Translator *t, Type *type, Method *closure_method);
IrValue *translate_new_uncounted(Translator *t, Type *type);
IrValue *translate_new_object(Translator *t, Type *type);
IrValue *translate_box(Translator *t, Item item);
IrValue *translate_has_value(Translator *t, Item item);
IrValue *translate_type_test(Translator *t, IrValue *object, Type *type);
void translate_object_instruction(Translator *t, Type *type);

IrValue *translate_length(Translator *t, IrValue *array_or_string);

/* Expands Array.GetLength, or else GetUpperBound, where the array's rank is known. */
bool translate_dimension(Translator *t, bool wants_length);
void translate_array_instruction(Translator *t);
void translate_array_method(Translator *t, Method *method);
void translate_localloc(Translator *t);

/* ---- calls.c, closures.c, intrinsics.c and tail_calls.c ---- */

/* Pops the arguments and pushes the result. */
void translate_call(Translator *t, Method *method, bool is_virtual);
void translate_call_instruction(Translator *t);
void translate_newobj(Translator *t);

/* Splits small structs, adds the address for a struct result, makes the call and pushes the result.
   `callee` is the Handle for an indirect call. Returns the call. */
IrValue *translate_finish_call(Translator *t, IrOp op, Method *method, IrValue **arguments,
                               uint32_t count, IrValue *callee);

void translate_function_pointer(Translator *t);
void translate_new_closure(Translator *t, Type *delegate);

/* At an `ldfld`: takes the whole idiom of a cached delegate, if this starts one. */
bool translate_cached_closure(Translator *t, IrValue *holder, Field *field);
void translate_multicast(Translator *t);

/* Returns false if the method is an ordinary one. */
bool translate_intrinsic(Translator *t, Method *method);
void translate_token(Translator *t);

void translate_tail_call(Translator *t, Method *method, IrValue **arguments, uint32_t count,
                         IrValue *callee);
void translate_tail_step(Translator *t);
void translate_tail_loop(Translator *t);

/* ---- repeat.c ---- */

void translate_repeat(Translator *t);

/* ---- observe.c ---- */

/* Calls Services.step before the instruction, if the options ask for that. */
void translate_observe(Translator *t);

/* ---- tiers.c ---- */

void translate_count_entry(Translator *t);
void translate_count_block(Translator *t);
TargetProfile *translate_profile(Translator *t, IrValue *object, int32_t offset);
IrBlock *translate_new_block(Translator *t, const IlBlock *source);

/* Take over the variables of the frame that was running the loop: the first those that stay where
   they are, and the second, once all have a place, the rest. */
void translate_share_variables(Translator *t, const IlBlock *header, IrValue *const *arguments);
void translate_resume_loop(Translator *t, const IlBlock *header, IrValue *const *arguments);

#endif
