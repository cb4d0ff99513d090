/* Code pasted from a larger program uses names that it does not declare. One message says which. */
#ifndef COMPILER_EXCERPT_H
#define COMPILER_EXCERPT_H

#include "compiler/bind/compilation.h"

/* Replaces the errors about unknown names, if there are several, by one at the first of them. */
void excerpt_merge_errors(Compiler *compiler);

#endif
