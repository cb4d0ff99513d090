/* What the files of the loader share. */
#ifndef VM_TYPES_INTERNAL_H
#define VM_TYPES_INTERNAL_H

#include "vm/types/types.h"

typedef enum Stage { STAGE_PENDING, STAGE_RUNNING, STAGE_DONE, STAGE_FAILED } Stage;

/* An arena that starts on the stack, for decoded signatures. Its user calls arena_free. */
#define SCRATCH_ARENA(name)    \
    uint64_t name##_space[64]; \
    Arena name = {.next = (char *)name##_space, .end = (char *)name##_space + sizeof name##_space}

/* What `!n` and `!!n` stand for. */
typedef struct Context {
    Module *module;
    TypeList type_arguments, method_arguments;
    bool was_used;
} Context;

static inline Context context_of_type(const Type *type) {
    return (Context){.module = type->module, .type_arguments = type->arguments};
}

static inline Context context_of_method(const Method *method) {
    return (Context){method->module, method->owner->arguments, method->arguments, false};
}

/* loader.c */

/* Both set the failure and return NULL. */
void *loader_fail(Loader *loader, FailureKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
void *loader_fail_as(Loader *loader, const Failure *failure);

/* Fails with "the type NAME `problem`" and returns false. */
bool type_refuse(Loader *loader, const Type *type, const char *problem);

/* Whether a table of generic instances may have another. One with only plain arguments always
   may, so that the library can still report the failure. */
bool loader_has_room_in(Loader *loader, const Table *instances, TypeList arguments);

/* Runs `work` once for a type and remembers how it ended. `cycle` is the problem to report if the
   work turns out to need itself. */
typedef bool StageWork(Loader *loader, Type *type);
bool type_run_stage(Loader *loader, Type *type, uint8_t *stage, StageWork *work, const char *cycle);

typedef struct Definition {
    Module *module;
    Token token;
} Definition;

/* Finds the TypeDef behind a TypeDef or TypeRef without making a Type. */
bool loader_locate(Loader *loader, Module *module, Token token, Definition *definition);
KnownType known_type_of(Definition definition);

/* type.c */

/* A TypeDef or TypeRef; one that cannot be found gives a stand-in of the kind that is asked. */
Type *type_named(Loader *loader, Module *module, Token token, bool is_value);
Type *type_stand_in(Loader *loader, const char *name, bool is_value, Failure absence);
Token type_only_instance_field(const Type *type); /* 0 if it has none or several */
Type *type_pointer_to(Loader *loader, Type *element);
Type *type_substitute(Loader *loader, Type *type, TypeList arguments);
bool make_generic_parameters(Loader *loader, Module *module, Token owner, TypeList *parameters);

/* Whether `arguments` are as many as `parameters`, and of kinds that can be arguments. */
bool check_argument_kinds(Loader *loader, const char *name, TypeList parameters,
                          TypeList arguments);
uint64_t type_list_hash(uint64_t hash, TypeList list);
bool type_list_equal(TypeList a, TypeList b);
TypeList type_list_copy(Loader *loader, TypeList list);

static inline bool type_is_stand_in(const Type *type) {
    return type->is_missing && !type->element && type->arguments.count == 0;
}

/* hierarchy.c */

bool check_constraints(Loader *loader, TypeList parameters, TypeList arguments, Context context);

/* assignable.c */

/* Whether two instances of one interface or delegate convert by variance. */
bool type_varies_to(Loader *loader, Type *from, Type *to);

/* member.c */

Method *method_in(Loader *loader, Type *owner, Token token);
Field *field_in(Loader *loader, Type *owner, Token token);
Method *array_method(Loader *loader, Type *array, const char *name, uint32_t parameter_count);

/* Fills in `result` and `parameters`, whether or not the method can be used. */
bool method_decode_signature(Loader *loader, Method *method);

/* Step through the methods or fields of one name that a type declares; start with `after` 0. */
Token type_next_method(Loader *loader, Type *type, const char *name, Token after);
Token type_next_field(Loader *loader, Type *type, const char *name, Token after);

/* resolve.c */

/* These two may give stand-ins for missing types. */
Type *context_signature_type(Loader *loader, Context *context, const SigType *type);
Type *context_type(Loader *loader, Context *context, Token token);
bool context_type_list(Loader *loader, Context *context, const Signature *signature, Arena *arena,
                       TypeList *list);

/* A MethodDef or MemberRef, with no signature loaded and no type arguments of its own. */
Method *context_method(Loader *loader, Context *context, Token token);

/* names.c */

void type_list_write(TypeList list, NameStyle style, Buffer *out);

#endif
