/* The rules of ILAsm (ECMA-335 II and VI.C) that the files of the parser share. A rule that is
   named after a directive starts behind it. */
#ifndef ASM_PARSE_GRAMMAR_H
#define ASM_PARSE_GRAMMAR_H

#include "asm/parse/scanner.h"

/* ---- types.c ---- */

/* ELEMENT_END if no primitive type stands next. */
ElementType grammar_primitive(Scanner *scanner);
IlTypeName *grammar_type_name(Scanner *scanner);
const IlType *grammar_type(Scanner *scanner);
IlBounds grammar_bounds(Scanner *scanner);
IlGenericParameters grammar_generic_parameters(Scanner *scanner);

void grammar_calling_convention(Scanner *scanner, IlSignature *signature);

/* Adds each parameter's name and flags to `details`, unless that is NULL. */
void grammar_parameters(Scanner *scanner, IlSignature *signature, IlParameters *details);

IlReference *grammar_method_reference(Scanner *scanner);
IlReference *grammar_field_reference(Scanner *scanner);
IlReference *grammar_overridden_method(Scanner *scanner);

/* After `ldtoken`: whether `method` starts a function pointer type. */
bool grammar_at_function_pointer(Scanner *scanner);

/* ---- values.c ---- */

/* The bits of a float32 or float64. */
uint64_t grammar_real(Scanner *scanner, ElementType element);
Utf16 grammar_string_operand(Scanner *scanner);
IlConstant grammar_constant(Scanner *scanner);
uint32_t grammar_count(Scanner *scanner); /* one that a blob can hold */
void grammar_data(Scanner *scanner);

/* These add to the scanner's blob. */
void grammar_append_scalar(Scanner *scanner, ElementType element);
void grammar_append_units(Scanner *scanner, Utf16 text);
void grammar_append_counted(Scanner *scanner, Text text);

/* False unless `.line` or `.language` stands next. */
bool grammar_source_position(Scanner *scanner);

/* ---- attributes.c and marshalling.c ---- */

void grammar_custom(Scanner *scanner, IlAttributes *attributes);

/* False unless `.permission` or `.permissionset` stands next. */
bool grammar_security(Scanner *scanner, IlPermissions *permissions);

/* Empty unless `marshal` stands next. */
Bytes grammar_marshalling(Scanner *scanner);

/* ---- body.c, declarations.c and manifest.c ---- */

void grammar_method_body(Scanner *scanner, IlMember *member);

/* After `.param`: `type` or `constraint`. Gives where the next attributes go, or NULL if neither
   word stands there. */
IlAttributes *grammar_generic_param(Scanner *scanner, IlGenericParameters generics);

/* Fails at what stands next. `directives` are those that may, each followed by a space. */
_Noreturn void grammar_unknown_directive(Scanner *scanner, const char *directives,
                                         const char *what);

bool grammar_manifest_item(Scanner *scanner);

#endif
