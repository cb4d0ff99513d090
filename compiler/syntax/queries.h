/* Rewrites a query expression into calls and lambdas (ECMA-334 12.20.3). */
#ifndef COMPILER_SYNTAX_QUERIES_H
#define COMPILER_SYNTAX_QUERIES_H

#include "compiler/syntax/syntax.h"

/* The new nodes are synthetic, and share the user's expressions with the query. A parameter that
   stands for several range variables is named `transparent_prefix` and a number. */
Syntax *query_translate(Arena *arena, Names *names, Syntax *syntax, const char *transparent_prefix);

#endif
