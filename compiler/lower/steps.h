/* A kit for writing code and members that have no source. */
#ifndef COMPILER_LOWER_STEPS_H
#define COMPILER_LOWER_STEPS_H

#include "compiler/bind/bound.h"

/* A BLOCK or SEQUENCE under construction. What is added to it has no line of its own. */
typedef struct Steps {
    Site at;
    Bound *node;
} Steps;

Steps steps_block(Site at);
Steps steps_sequence(Site at);

/* An empty BLOCK that becomes the method's body. */
Steps steps_body(Compiler *compiler, MethodSymbol *method);

/* Finishes a sequence. A NULL result makes it void. */
Bound *steps_result(Steps steps, Bound *result);

/* Each returns the statement that it added. */
Bound *steps_add(Steps steps, Bound *statement);
Bound *steps_effect(Steps steps, Bound *expression);
Bound *steps_assign(Steps steps, Bound *target, Bound *value);
Bound *steps_return(Steps steps, Bound *value);
Bound *steps_throw(Steps steps, Bound *exception);
Bound *steps_label(Steps steps, LabelSymbol *label);
Bound *steps_goto(Steps steps, LabelSymbol *label);
Bound *steps_goto_if(Steps steps, Bound *condition, LabelSymbol *label);
Bound *steps_goto_unless(Steps steps, Bound *condition, LabelSymbol *label);

/* Starts what runs only if the condition holds, which ends at the label that this returns. */
LabelSymbol *steps_when(Steps steps, Bound *condition);

/* `cleanup` may be NULL if a CATCH is appended. */
Bound *steps_try(Steps steps, Bound *body, Bound *cleanup);

/* Ends a block with a statement, and gives the block. */
Bound *steps_then(Steps steps, Bound *statement);

/* Makes `first`, which comes from steps_for_catch, the start of a CATCH. The exception then arrives
   in a temporary, and goes to the handler's variable after those steps. */
Steps steps_for_catch(Site at, const Bound *handler);
Bound *steps_start_catch(Steps first, Bound *handler);

void steps_declare(Steps steps, LocalSymbol *local);
void steps_declare_all(Steps steps, LocalSymbols locals);

/* These return a node that reads the new temporary. A REF is saved in a ref temporary. */
Bound *steps_temporary(Steps steps, TypeSymbol *type);
Bound *steps_save(Steps steps, Bound *value);

/* ---- Expressions ---- */

static inline TypeSymbol *make_type(Site at, KnownType known) {
    return symbol_known_type(at.compiler, known);
}

static inline Bound *make_copy(Site at, const Bound *node) {
    return bound_copy(at.compiler->arena, node);
}

static inline LabelSymbol *make_label(Site at) {
    return ARENA_NEW(at.compiler->arena, LabelSymbol);
}

Bound *make_this(Site at);
Bound *make_base(Site at);
Bound *make_own_field(Site at, FieldSymbol *field);
Bound *make_argument(Site at, uint32_t ordinal);
Bound *make_arguments_forwarded(Site at, Bound *receiver, MethodSymbol *method);
Bound *make_sum(Site at, Bound *left, Bound *right);
Bound *make_equal(Site at, Bound *left, int32_t right);

/* `left && right`, where NULL stands for true. */
Bound *make_and(Site at, Bound *left, Bound *right);

/* Boxes the value unless it is a reference already. */
Bound *make_object(Site at, Bound *value);

/* For a reference, a nullable value or a type parameter. */
Bound *make_has_value(Site at, Bound *value);

/* What a nullable value holds, without a check; any other value itself. */
Bound *make_unwrapped(Site at, Bound *value);

/* Calls a method that the receiver's own type declares. */
Bound *make_call(Site at, Bound *receiver, const char *signature, BoundList arguments);

/* Calls a static method of a library type, with type arguments if it is generic. */
Bound *make_static_call(Site at, KnownType owner, const char *signature,
                        TypeSymbol *const *type_arguments, BoundList arguments);
Bound *make_array(Site at, TypeSymbol *element, Bound *length, BoundList items);
Bound *make_element(Site at, Bound *array, Bound *index);

/* Gives a TRY a CATCH of every exception, with a temporary for it and an empty BLOCK. */
Bound *make_catch(Site at, Bound *attempt);

/* `cache ?? (cache = value)`, before lowering. */
Bound *make_cached(Site at, Bound *cache, Bound *value);

/* ---- Members ---- */

/* A private, sealed, compiler-generated class or struct inside `owner`. */
TypeSymbol *make_nested_type(Compiler *compiler, TypeSymbol *owner, TypeSymbolKind kind, Name name,
                             TypeSymbols type_parameters);

/* A public constructor with no parameters yet. Its body has called object's, and can go on. */
Steps make_constructor(Compiler *compiler, TypeSymbol *type);
void make_object_constructor_call(Steps steps);
void make_parameters_like(Compiler *compiler, MethodSymbol *method, const MethodSymbol *model);

#endif
