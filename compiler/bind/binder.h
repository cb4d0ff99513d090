/* The binder turns the syntax of bodies into bound trees. This header is shared by its files.

   No function gives NULL unless it says so. After reporting an error it gives an ERROR node of the
   error type, about which nothing more is reported. */
#ifndef COMPILER_BIND_BINDER_H
#define COMPILER_BIND_BINDER_H

#include "compiler/bind/bound.h"
#include "compiler/bind/names.h"

typedef struct Scope Scope;

/* The method, local function or lambda whose body is being bound. */
typedef struct FunctionContext {
    MethodSymbol *method;
    struct FunctionContext *outer;
    BoundList returns; /* a lambda's RETURNs, converted once its delegate type is known */
    uint32_t await_count;
    struct StatementContext *statements; /* labels and jump targets; starts NULL */
} FunctionContext;

typedef enum Overflow { OVERFLOW_DEFAULT, OVERFLOW_CHECKED, OVERFLOW_UNCHECKED } Overflow;

/* Where in a function the code is. A nested function starts with none of the first four. */
enum {
    WITHIN_LOCK = 1 << 0,
    WITHIN_FILTER = 1 << 1,
    WITHIN_CATCH = 1 << 2,
    WITHIN_FINALLY = 1 << 3,
    WITHIN_NAMEOF = 1 << 4,
    WITHIN_FIELD_INITIALIZER = 1 << 5,
    WITHIN_CONSTRUCTOR_CALL = 1 << 6,
    WITHIN_CONSTANT = 1 << 7, /* of a declaration: there is no function */
};

/* A plain value: a lambda keeps a copy, and whoever changes a field puts it back. */
typedef struct Binder {
    Compiler *compiler;
    Arena *arena;
    Symbol *member;   /* the method, field or property whose code this is */
    TypeSymbol *type; /* the type around it */
    NameScope names;
    Scope *scope;
    FunctionContext *function;
    Overflow overflow;
    uint32_t within;
    LocalSymbol *tested_receiver; /* of the nearest `?.` */
} Binder;

static inline Site bind_site(const Binder *binder, Syntax *syntax) {
    return (Site){binder->compiler, binder->function->method, syntax};
}

static inline TypeSymbol *bind_known(const Binder *binder, KnownType known) {
    return symbol_known_type(binder->compiler, known);
}

static inline bool bound_has_error(const Bound *node) {
    return node->kind == BOUND_ERROR || (node->type && node->type->has_error);
}

/* ---- Errors (expressions/errors.c) ---- */

/* Reports at the start of `syntax`, or at its focus, and gives an ERROR node. */
Bound *bind_error(Binder *binder, Syntax *syntax, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
Bound *bind_error_at_focus(Binder *binder, Syntax *syntax, const char *code, const char *format,
                           ...) PRINTF_LIKE(4, 5);

/* An ERROR node for what is already reported. */
Bound *bind_failed(Binder *binder, Syntax *syntax);

const char *bind_type_name(const Binder *binder, const TypeSymbol *type);

/* The expression's type, or "<null>", "lambda expression", "method group"... */
const char *bind_describe(const Binder *binder, const Bound *value);

/* ---- Scopes (statements/scopes.c) ---- */

/* Closing gives the scope's variables to `owner->locals`. */
void scope_open(Binder *binder);
void scope_close(Binder *binder, Bound *owner);

/* Names are in scope before their declarations. Straight after opening a scope, give this each
   statement, expression or pattern that is directly in it (NULL is fine). It finds the variables
   and local functions that they add to this scope, and not those of scopes inside it. */
void scope_reserve(Binder *binder, Syntax *syntax);

/* Declares the variable that `syntax->name` names in the current scope, reserved or not, and
   reports a clash. `type` may be set later: until then a use of it is an error. */
LocalSymbol *scope_declare_local(Binder *binder, Syntax *syntax, TypeSymbol *type);

/* A local, parameter or local function; NULL if there is none. */
Symbol *scope_lookup(const Binder *binder, Name name);

/* ---- Functions (statements/bodies.c) ---- */

/* Sets `method->body`. */
void bind_method_body(Compiler *compiler, MethodSymbol *method);

/* The LOCAL_FUNCTION statement, whose symbol scope_reserve has declared. */
Bound *bind_local_function(Binder *binder, Syntax *syntax);

/* The whole of `return operand;`, with or without one, in any kind of function. */
Bound *bind_return(Binder *binder, Syntax *syntax, Syntax *operand);

/* ---- Expressions (expressions/dispatch.c) ---- */

/* Anything, a type or a namespace too. It must then be converted, or go through bind_as_value. */
Bound *bind_expression(Binder *binder, Syntax *syntax);

/* Checks that it can be read, and gives what awaits a target its natural type. Only `null` comes
   back with no type; a call may have the type void. */
Bound *bind_as_value(Binder *binder, Bound *expression);
Bound *bind_value(Binder *binder, Syntax *syntax);

/* Converted implicitly to `type`; to bool, or through `operator true`. */
Bound *bind_converted(Binder *binder, Syntax *syntax, TypeSymbol *type);
Bound *bind_condition(Binder *binder, Syntax *syntax);

/* What follows `=` for a variable of this type, which may be `{ 1, 2 }` or `ref x`. For a `ref
 * var`, the type is NULL. */
Bound *bind_initializer(Binder *binder, Syntax *syntax, TypeSymbol *type, RefKind ref_kind);

/* The same for the VARIABLE of a plain `var`. The result has a type, and not void. */
Bound *bind_inferred_initializer(Binder *binder, Syntax *variable);

/* An EXPRESSION statement; reports an expression that may not be one. */
Bound *bind_expression_statement(Binder *binder, Syntax *expression);

/* `throw operand`, as a statement: it has no type. */
Bound *bind_throw(Binder *binder, Syntax *syntax, Syntax *operand);

/* `await value`; checks that the function may. */
Bound *bind_await(Binder *binder, Syntax *syntax, Bound *value);

TypeSymbol *bind_type(Binder *binder, Syntax *syntax);

/* Whether a type is `var`, and no type of that name is in scope. */
bool bind_is_var(Binder *binder, Syntax *type);

/* Takes a CONDITIONAL or SWITCH_EXPRESSION whose arms are as bind_expression gave them, and gives
   an expression that converts them when its own type is settled. */
Bound *bind_choice(Binder *binder, Bound *node);

/* ---- Conversions (choose/conversions.c classifies, expressions/conversions.c applies) ---- */

typedef enum ConversionKind {
    CONVERSION_NONE,
    CONVERSION_IDENTITY,
    CONVERSION_NUMERIC, /* enums and constants that fit too */
    CONVERSION_REFERENCE,
    CONVERSION_BOXING,
    CONVERSION_UNBOXING, /* also to a type parameter */
    CONVERSION_NULLABLE,
    CONVERSION_TUPLE,
    CONVERSION_SPAN,
    CONVERSION_USER,
    CONVERSION_NULL,   /* of `null`, `default` and `throw` */
    CONVERSION_TARGET, /* of an expression that awaits a target type */
} ConversionKind;

typedef struct Conversion {
    ConversionKind kind;
    bool is_explicit;
    bool is_lifted;
    bool is_ambiguous;    /* with kind NONE: several user-defined ones apply */
    MethodSymbol *method; /* of a user-defined one */
} Conversion;

/* An implicit conversion if there is one; else, if `allow_explicit`, an explicit one. */
Conversion conversion_classify(Binder *binder, Bound *value, TypeSymbol *to, bool allow_explicit);
Conversion conversion_between(Binder *binder, TypeSymbol *from, TypeSymbol *to,
                              bool allow_explicit);

/* The same without user-defined and span conversions, as `is`, `as` and patterns ask. */
Conversion conversion_builtin(Compiler *compiler, TypeSymbol *from, TypeSymbol *to);

/* Implicitly, and as a cast does. Both fold constants and report failure. */
Bound *bind_convert(Binder *binder, Bound *value, TypeSymbol *to);
Bound *bind_cast(Binder *binder, Syntax *syntax, Bound *value, TypeSymbol *to);

/* ---- Members and calls, for code that the language describes by a pattern ---- */

typedef struct Argument {
    Bound *value; /* as bind_expression gave it */
    Name name;
    RefKind ref_kind;
} Argument;

typedef VECTOR(Argument) Arguments;

/* Plain arguments: bind_arguments_of(binder, BOUND_LIST(at, x, y)). */
Arguments bind_arguments_of(Binder *binder, BoundList values);

enum {
    INVOKE_QUIETLY = 1 << 0, /* report nothing, and give NULL on failure */
    INVOKE_NO_EXTENSIONS = 1 << 1,
};

/* `receiver.name`, and `receiver.name(arguments)`; the receiver is a value or a TYPE node. The
   first, unless it fails, is a readable field or property. */
Bound *bind_member_value(Binder *binder, Syntax *syntax, Bound *receiver, Name name, uint32_t how);
Bound *bind_invoke_member(Binder *binder, Syntax *syntax, Bound *receiver, const char *name,
                          Arguments arguments, uint32_t how);

/* `receiver[arguments]`, with Index and Range support. */
Bound *bind_element_access(Binder *binder, Syntax *syntax, Bound *receiver, Arguments arguments);

/* The elements of an inline array as a span; any other value itself. */
Bound *bind_inline_array_as_span(Binder *binder, Bound *value);

/* The int Length or Count of a countable receiver, or NULL. */
Bound *bind_length_of(Binder *binder, Syntax *syntax, Bound *receiver);
/* Whether an Index or a Range is turned into ints, the type having no indexer that takes it. */
bool bind_is_accessed_by_ints(Binder *binder, TypeSymbol *type, Arguments arguments);
Bound *bind_slice(Binder *binder, Site at, Bound *receiver, Bound *start, Bound *count);

/* `receiver.Deconstruct(out t1, ...)` with `count` new temporaries, appended to `outputs`. */
Bound *bind_deconstruct_call(Binder *binder, Syntax *syntax, Bound *receiver, uint32_t count,
                             LocalSymbols *outputs, uint32_t how);

/* Assigns `value` to a TUPLE or DECLARATION of several variables, and declares them. */
Bound *bind_deconstruction(Binder *binder, Syntax *target, Bound *value);

/* ---- Statements, patterns and queries ---- */

/* The BLOCK of a function's body, with its own scope; the parameters are in scope already. */
Bound *bind_function_block(Binder *binder, Syntax *block);
Bound *bind_top_level_statements(Binder *binder);

Bound *bind_is(Binder *binder, Syntax *syntax);
Bound *bind_switch_expression(Binder *binder, Syntax *syntax);

/* Name lookup sees the properties of a lambda parameter or property whose name starts so. */
#define TRANSPARENT_IDENTIFIER "<>h__TransparentIdentifier"
Bound *bind_query(Binder *binder, Syntax *syntax);

/* A FOREACH over a value, complete but for its `body`, and the expression for its current element.
   With INVOKE_QUIETLY, NULL if the value cannot be enumerated. */
Bound *bind_enumeration(Binder *binder, Syntax *syntax, Bound *collection, uint32_t how,
                        Bound **element);

#endif
