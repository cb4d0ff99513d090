/* What the files of the disassembler share. */
#ifndef ASM_DIS_PRINTER_H
#define ASM_DIS_PRINTER_H

#include "asm/dis/disassembler.h"
#include "asm/parse/keywords.h"
#include "vm/base/table.h"
#include "vm/image/body.h"

typedef enum Paint { PAINT_NONE, PAINT_DIRECTIVE, PAINT_OPCODE, PAINT_STRING, PAINT_COMMENT } Paint;

typedef struct Disassembler {
    const Image *image;
    DisassemblerOptions options;
    Buffer *output;
    Arena arena;
    Arena scratch; /* lasts for one member */
    uint32_t depth, data_count;
    Token type, method; /* whose generic parameters go by name */

    const OpcodeNames *opcodes;
    TextMap reserved;
    Map type_names; /* from a token to its Text */
    Map documents;  /* from a token to its Source */
} Disassembler;

static inline void dis_put(Disassembler *dis, const char *text) {
    buffer_string(dis->output, text);
}

static inline void dis_indent(Disassembler *dis) {
    buffer_repeat(dis->output, ' ', 4 * (size_t)dis->depth);
}

/* ---- literals.c ---- */

void dis_start(Disassembler *dis, const Image *image, DisassemblerOptions options, Buffer *output);
void dis_finish(Disassembler *dis);

void dis_paint(Disassembler *dis, Paint paint);

/* Starts a line with a directive and a space. */
void dis_directive(Disassembler *dis, const char *directive);

/* Ends a line with a comment. */
void dis_comment(Disassembler *dis, const char *format, ...) PRINTF_LIKE(2, 3);

/* A line with '{', and the start of one with '}'. */
void dis_open(Disassembler *dis);
void dis_close(Disassembler *dis);

/* Each keyword that applies, with a space after it. Returns the flags that none stands for. */
uint32_t dis_keywords(Disassembler *dis, const Keyword *keywords, uint32_t flags);

/* The same, and then the rest as a number, but for the `implied` ones. */
void dis_flags(Disassembler *dis, const Keyword *keywords, uint32_t flags, uint32_t implied);

void dis_integer(Disassembler *dis, int64_t value);
void dis_name(Disassembler *dis, const char *name);
void dis_quoted(Disassembler *dis, Text text, char quote);
void dis_bytes(Disassembler *dis, Bytes bytes);
void dis_string(Disassembler *dis, Bytes units);

/* A float32 or float64, from its bytes. */
void dis_real(Disassembler *dis, Bytes bytes);

/* These print nothing for an owner that has none. */
void dis_constant(Disassembler *dis, Token owner);
void dis_marshalling(Disassembler *dis, Token owner);

/* ---- references.c ---- */

/* With its namespace, but without the types around it. */
void dis_declared_name(Disassembler *dis, Token type);

void dis_type(Disassembler *dis, const SigType *type);
void dis_type_token(Disassembler *dis, Token type);
void dis_convention(Disassembler *dis, const Signature *signature);
void dis_parameter_types(Disassembler *dis, const Signature *signature);

/* A field or method. One that overrides or is overridden shows its arity as <[2]>. */
void dis_member(Disassembler *dis, Token member);
bool dis_is_field(const Disassembler *dis, Token member);

/* ---- instructions.c and manifest.c ---- */

void dis_body(Disassembler *dis, Token method, bool shows_source);
void dis_attributes(Disassembler *dis, Token owner);
void dis_permissions(Disassembler *dis, Token owner);
void dis_manifest(Disassembler *dis);

#endif
