/* Checks that no reference, and no ref struct, outlives what it refers to (ECMA-334 9.7.2 and
   16.4.15, with C# 11's `scoped` and ref fields). It changes nothing. */
#ifndef COMPILER_FLOW_REF_SAFETY_H
#define COMPILER_FLOW_REF_SAFETY_H

#include "compiler/bind/bound.h"

void flow_check_ref_safety(Compiler *compiler, MethodSymbol *method);

#endif
