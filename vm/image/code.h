/* Writes one method's instructions, for the compiler and the assembler alike. */
#ifndef VM_IMAGE_CODE_H
#define VM_IMAGE_CODE_H

#include "vm/image/body.h"
#include "vm/image/builder.h"
#include "vm/image/pdb.h"

typedef struct Code Code;

/* Never 0, which callers may use for "none". */
typedef uint32_t CodeLabel;

typedef enum CodeForms {
    CODE_SHORTEST, /* ldloc, ldc.i4, br and the like become their shortest forms */
    CODE_EXACT,    /* every opcode is written as given */
} CodeForms;

/* `arena` need only last until code_finish. Several may be open at once. */
Code *code_new(Arena *arena, ImageBuilder *builder, CodeForms forms);

CodeLabel code_label(Code *code);
void code_place(Code *code, CodeLabel label);

void code_emit(Code *code, Opcode opcode);

/* A constant, a variable's number, or the bits of a REAL32 or REAL64. It must fit the operand. */
void code_emit_integer(Code *code, Opcode opcode, int64_t value);
void code_emit_real(Code *code, Opcode opcode, double value);
void code_emit_token(Code *code, Opcode opcode, Token token);
void code_emit_branch(Code *code, Opcode opcode, CodeLabel target);
void code_emit_switch(Code *code, const CodeLabel *targets, uint32_t count);

/* How many instructions have been emitted. */
uint32_t code_count(const Code *code);

/* Here the offsets are labels. Clauses are written in the order added: inner ones go first. */
void code_add_clause(Code *code, ExceptionClause clause);

/* The next instruction starts a sequence point; of several, the last holds. */
void code_mark(Code *code, SourceRange range);

/* Scopes nest. A name belongs to the innermost open scope, or else to the whole method. */
void code_open_scope(Code *code);
void code_name_local(Code *code, uint32_t slot, Text name);
void code_close_scope(Code *code);

typedef struct CodeHeader {
    Token locals; /* from builder_standalone_signature, or 0 */
    bool init_locals;
    bool has_max_stack; /* otherwise, or if it is too small, it is computed */
    uint32_t max_stack;
} CodeHeader;

typedef struct CodeFailure {
    const char *reason;   /* NULL on success */
    uint32_t instruction; /* counted as code_count does */
} CodeFailure;

/* Makes this the body of `method`. Every label in use must have been placed, and every method
   called must have its signature. Fails if a short branch cannot reach its target, or if the
   method passes a limit of the format. */
CodeFailure code_finish(Code *code, Token method, CodeHeader header);

/* After code_finish: the IL offset of an instruction. */
uint32_t code_offset(const Code *code, uint32_t instruction);

#endif
