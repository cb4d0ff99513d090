/* Turns a lowered program into metadata and IL. */
#ifndef COMPILER_EMIT_EMIT_H
#define COMPILER_EMIT_EMIT_H

#include "compiler/bind/symbols.h"
#include "vm/image/builder.h"

/* Adds all of `compiler->types`, with source lines and local names. It may report errors. */
void emit_program(Compiler *compiler, ImageBuilder *builder);

#endif
