/* Types that a program uses without declaring them. Equal shapes give the same type. */
#ifndef COMPILER_BIND_ANONYMOUS_H
#define COMPILER_BIND_ANONYMOUS_H

#include "compiler/bind/symbols.h"

/* The type of `new { a, b }`. It has a property for each name, and one constructor. */
TypeSymbol *symbol_anonymous_type(Compiler *compiler, const Name *names, TypeSymbol *const *types,
                                  uint32_t count);

/* The natural type of a lambda or method group: a Func or an Action if one fits. */
TypeSymbol *symbol_delegate_for(Compiler *compiler, MethodSymbol *signature);

#endif
