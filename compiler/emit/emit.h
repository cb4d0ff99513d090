/* Turns a program into metadata and IL, a lowered member at a time. */
#ifndef COMPILER_EMIT_EMIT_H
#define COMPILER_EMIT_EMIT_H

#include "compiler/bind/symbols.h"
#include "vm/image/builder.h"

typedef struct Emitter Emitter;

/* All of these may report errors. */
Emitter *emit_start(Compiler *compiler, ImageBuilder *builder);

/* Writes the body of a lowered member (NULL is fine) and of each method that the compiler has added
   since the last call, with source lines and local names. Their `body` is NULL afterwards. */
void emit_bodies(Emitter *emitter, MethodSymbol *member);

/* Once all bodies are written: adds what else the types and members have. */
void emit_finish(Emitter *emitter);
void emit_free(Emitter *emitter);

#endif
