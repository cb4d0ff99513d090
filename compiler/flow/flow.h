/* Flow analysis of a bound method: variables used before they are assigned, paths that return
   nothing, and switch sections that fall through (ECMA-334 9.4 and 13.2). It changes nothing. */
#ifndef COMPILER_FLOW_FLOW_H
#define COMPILER_FLOW_FLOW_H

#include "compiler/bind/bound.h"

/* Checks the method's body, with its lambdas and local functions. */
void flow_check_method(Compiler *compiler, MethodSymbol *method);

#endif
