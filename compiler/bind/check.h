/* The rules that declarations must obey. */
#ifndef COMPILER_BIND_CHECK_H
#define COMPILER_BIND_CHECK_H

#include "compiler/bind/compilation.h"

/* What a rule finds wrong: an error's code, and the end of its message. */
typedef struct Problem {
    const char *code, *text;
} Problem;

#define NO_PROBLEM ((Problem){0})

/* At the symbol, after its name; NO_PROBLEM reports nothing. */
void report_problem(Compiler *compiler, const Symbol *member, Problem problem);

/* System.Runtime.InteropServices.LayoutKind */
enum { LAYOUT_SEQUENTIAL = 0, LAYOUT_EXPLICIT = 2 };

Problem check_operator(Compiler *compiler, MethodSymbol *method, TypeSymbol *owner);
Problem check_attribute(Compiler *compiler, Symbol *symbol, const Attribute *attribute);
void check_field_offsets(Compiler *compiler, TypeSymbol *type);
void check_async_signature(Compiler *compiler, MethodSymbol *method);

/* After binding, which gives structs fields for the parameters that they capture. */
void check_captured_layouts(Compiler *compiler);
void check_inheritance(Compiler *compiler, TypeSymbol *type);
void check_members(Compiler *compiler, TypeSymbol *type);
void check_extension_operators(Compiler *compiler, TypeSymbol *block);

/* Accessibility and variance of the types that a type or member mentions. */
void check_signature(Compiler *compiler, Symbol *symbol);

#endif
