/* Method bodies (ECMA-335 II.25.4): the header, the exception clauses and the instructions. */
#ifndef VM_IMAGE_BODY_H
#define VM_IMAGE_BODY_H

#include "vm/image/opcodes.h"

typedef struct MethodBody {
    const Image *image;
    Bytes code;
    uint32_t max_stack;
    Token locals; /* a StandAloneSig of kind SIGNATURE_LOCALS, or 0 */
    bool init_locals;
    bool fat_clauses;
    uint32_t clause_count;
    const uint8_t *clauses;
} MethodBody;

/* False if the method has no IL. */
bool body_read(const Image *image, Token method, MethodBody *body);

typedef enum ClauseKind {
    CLAUSE_CATCH = 0,
    CLAUSE_FILTER = 1,
    CLAUSE_FINALLY = 2,
    CLAUSE_FAULT = 4,
} ClauseKind;

/* Ends are exclusive. In an open image the ranges lie inside the code and a caught type exists;
   whether they nest and fall on instructions is for the verifier. */
typedef struct ExceptionClause {
    ClauseKind kind;
    uint32_t try_start, try_end, handler_start, handler_end;
    uint32_t filter_start;
    Token catch_type;
} ExceptionClause;

ExceptionClause body_clause(const MethodBody *body, uint32_t index);

typedef struct IlInstruction {
    Opcode opcode, canonical;
    ElementType element; /* as in OpInfo; where there is one there is no token */
    uint32_t offset, next;
    int64_t integer; /* a constant or a variable's number, written or implied; a real's bits */
    double real;
    Token token;
    uint32_t target_count; /* 1 for a branch; see il_target */
    uint32_t target;       /* of a branch */
    const uint8_t *operand;
} IlInstruction;

/* Decodes the instruction at `offset`. Returns NULL, or the reason why there is none: it is
   unknown or cut short, a target lies outside the code, or its token names no row of the kind
   that the opcode takes. A prefix is an instruction of its own. */
const char *body_decode(const MethodBody *body, uint32_t offset, IlInstruction *instruction);

/* The offset that a branch, or one case of a switch, goes to. */
uint32_t il_target(const IlInstruction *instruction, uint32_t index);

#endif
