/* Lambdas and method groups on their way to becoming delegates, and what function bodies return. */
#ifndef COMPILER_BIND_FUNCTIONS_H
#define COMPILER_BIND_FUNCTIONS_H

#include "compiler/bind/binder.h"

/* ---- expressions/lambdas.c ---- */

Bound *bind_lambda(Binder *binder, Syntax *syntax);
bool lambda_converts(Bound *node, TypeSymbol *type);

/* Whether the type is a delegate whose parameters suit the lambda, whatever its body does. */
bool lambda_has_shape_of(Bound *node, TypeSymbol *type);

/* Reports why, if it does not convert. */
Bound *lambda_convert(Bound *node, TypeSymbol *type);

/* Its parameters as written; NULL unless they all have types. */
MethodSymbol *lambda_explicit_signature(Bound *node);

/* NULL unless written. */
TypeSymbol *lambda_explicit_result(Bound *node);

/* The inferred return type with the parameters of `invoke`, under the types given; or NULL. */
TypeSymbol *lambda_result_type(Bound *node, MethodSymbol *invoke, TypeSymbol *const *types);

/* The expressions that it returns as the delegate `invoke`, to which it converts. */
BoundList lambda_returned_values(Bound *node, MethodSymbol *invoke);
TypeSymbol *lambda_natural_type(Bound *node);

/* Reports the errors that its body has whatever its type; returns whether there were any. */
bool lambda_report_body(Bound *node);

/* Gives up on a lambda that has no target; what is wrong inside it is still reported. */
void lambda_abandon(Bound *node);

/* ---- expressions/delegates.c ---- */

/* The method that a METHOD_GROUP means for the parameters of `invoke`, under the types given. */
MethodSymbol *delegate_method_for(Binder *binder, Bound *group, MethodSymbol *invoke,
                                  TypeSymbol *const *types);
bool delegate_group_converts(Binder *binder, Bound *group, TypeSymbol *type);
Bound *delegate_from_group(Binder *binder, Bound *group, TypeSymbol *type);
bool delegate_result_fits(Compiler *compiler, const MethodSymbol *method,
                          const MethodSymbol *invoke);

/* Of a lambda or method group; NULL if it has none. */
TypeSymbol *delegate_natural_type(Binder *binder, Bound *function);
Bound *delegate_creation(Binder *binder, Syntax *syntax, TypeSymbol *type, Arguments arguments);

/* ---- statements/bodies.c ---- */

/* What `return` gives in a function of this result: T for an async Task<T>, void for Task. NULL if
   the function is async and the type is no task. */
TypeSymbol *bind_returned_type(Binder *binder, TypeSymbol *result, bool is_async);

/* Converts the operand of a RETURN, for the function being bound. */
void bind_finish_return(Binder *binder, Bound *statement);

/* The statement that an expression body stands for; the operand is from bind_return_operand. */
Bound *bind_return_operand(Binder *binder, Syntax *operand);
Bound *bind_expression_body(Binder *binder, Bound *operand, Syntax *syntax);

/* A binder for a function inside the one that `outer` binds, with its parameters in scope. */
Binder bind_enter_function(const Binder *outer, MethodSymbol *method);

/* ---- statements/completion.c ---- */

/* Whether the end of a statement can be reached. */
bool bound_can_complete(Arena *arena, Bound *statement);

/* ---- statements/scopes.c ---- */

void scope_declare_parameters(Binder *binder, MethodSymbol *method);

#endif
