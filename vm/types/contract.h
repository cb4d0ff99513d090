/* What a method promises to do with the managed pointers and ref structs that it is given: C#'s
   ref-safety rules, read from its attributes. The verifier holds callers and callees to them. */
#ifndef VM_TYPES_CONTRACT_H
#define VM_TYPES_CONTRACT_H

#include "vm/types/types.h"

/* How far a managed pointer, alone or inside a ref struct, may travel. Larger is narrower. */
typedef enum Reach {
    REACH_ANYWHERE, /* also into the caller's ref structs */
    REACH_RESULT,   /* to the caller, but only as the result or through an `out` parameter */
    REACH_METHOD,   /* not out of the method */
} Reach;

typedef struct Contract {
    Reach pointer;     /* of an argument that is a managed pointer */
    Reach content;     /* of the ref struct that the argument is, or points to */
    bool is_read_only; /* nothing is written through the pointer */
} Contract;

/* For a parameter, counted from 0, of a method whose signature is loaded. */
Contract contract_of_parameter(const Method *method, uint32_t index);

/* For a `this` that is a managed pointer. */
Contract contract_of_this(const Method *method);

bool contract_returns_read_only(const Method *method);
bool method_is_init_accessor(const Method *method);

/* Whether a ref field is `ref readonly`. */
bool contract_field_is_read_only(const Field *field);

/* Whether its values may hold a managed pointer. */
static inline bool type_is_ref_like(const Type *type) {
    return type->kind == TYPE_KIND_BYREF || type->is_ref_struct;
}

/* Whether writing through a read-only pointer to it could do harm: to a reference, because the
   variable may be an element of a covariant array; to a ref struct, because its owner would not
   know of the new pointer inside. */
bool type_needs_write_guard(const Type *type);

#endif
