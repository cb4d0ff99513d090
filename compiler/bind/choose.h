/* C#'s rules for choosing: a member by its name, a conversion, type arguments, an overload or an
 * operator. They build no code. */
#ifndef COMPILER_BIND_CHOOSE_H
#define COMPILER_BIND_CHOOSE_H

#include "compiler/bind/questions.h"

/* ---- choose/lookup.c ---- */

/* `found` holds one member, or methods or indexers, or several if the name is ambiguous. */
typedef struct Lookup {
    Symbols found;
    Symbol *inaccessible, *wrong_arity, *not_invocable;
} Lookup;

typedef struct MemberQuery {
    Name name;
    uint32_t arity;
    TypeSymbol *through; /* the instance's type, for the protected rule */
    bool is_invoked;
} MemberQuery;

Lookup lookup_members(Binder *binder, TypeSymbol *type, MemberQuery query);

/* What the nearest `using static` directives offer. */
Lookup lookup_static_imports(Binder *binder, MemberQuery query);

/* Whether `type` inherits the members of `ancestor`, another type. */
bool lookup_inherits(Compiler *compiler, TypeSymbol *type, TypeSymbol *ancestor);

/* Goes outwards through the sets of extensions in scope. Start from `{binder->names.imports}`. */
typedef struct ExtensionSearch {
    Imports *imports;
    bool through_usings;
    bool wants_block_members; /* rather than extension methods */
} ExtensionSearch;

bool lookup_next_extensions(Binder *binder, ExtensionSearch *search, Name name, Symbols *found);

/* ---- choose/conversions.c and user_conversions.c ---- */

/* The standard implicit conversions: all that are not user-defined. `value` or `from` may be NULL.
 */
Conversion conversion_standard(Binder *binder, Bound *value, TypeSymbol *from, TypeSymbol *to);
Conversion conversion_user_defined(Binder *binder, Bound *value, TypeSymbol *from, TypeSymbol *to,
                                   bool is_explicit);

/* Whether the type may have implicit conversion operators, its own or inherited. */
bool conversion_is_declared_by(Compiler *compiler, TypeSymbol *type);

/* An identity or implicit reference conversion. */
bool conversion_is_reference(Compiler *compiler, TypeSymbol *from, TypeSymbol *to);

/* An implicit conversion between numeric types, with those of a constant that fits. */
bool conversion_widens(KnownType from, const Constant *constant, KnownType to);

static inline bool conversion_exists_between(Binder *binder, TypeSymbol *from, TypeSymbol *to) {
    return conversion_between(binder, from, to, false).kind != CONVERSION_NONE;
}

static inline bool conversion_exists(Binder *binder, Bound *value, TypeSymbol *to) {
    return conversion_classify(binder, value, to, false).kind != CONVERSION_NONE;
}

/* ---- choose/inference.c ---- */

/* The method's type arguments, or NULL. `parameter_types` has one for each argument. */
TypeSymbol **inference_for_call(Binder *binder, TypeSymbols type_parameters, Arguments arguments,
                                TypeSymbol *const *parameter_types, bool is_extension);

/* The best common type of the expressions, or NULL. */
TypeSymbol *inference_common_type(Binder *binder, BoundList values);

/* ---- choose/overloads.c and betterness.c ---- */

/* How far a candidate got. The later ones make the better error messages. */
typedef enum Verdict {
    VERDICT_WRONG_ARITY,
    VERDICT_TOO_MANY,
    VERDICT_MISSING_ARGUMENT,
    VERDICT_UNKNOWN_NAME,
    VERDICT_NAME_REPEATED,
    VERDICT_NAME_MISPLACED,
    VERDICT_BAD_RECEIVER,
    VERDICT_NOT_INFERRED,
    VERDICT_BAD_ARGUMENT,
    VERDICT_WRONG_RESULT,
    VERDICT_CONSTRAINT,
    VERDICT_WRONG_STATIC,
    VERDICT_APPLICABLE,
} Verdict;

typedef struct Match {
    uint32_t parameter;
    TypeSymbol *type; /* the element type, for an argument of an expanded `params` */
    Conversion conversion;
} Match;

typedef struct Candidate {
    Symbol *member; /* a method, constructed if that succeeded, or an indexer */
    ParameterSymbols parameters;
    Verdict verdict;
    uint32_t culprit; /* the argument at fault, or the parameter that lacks one */
    bool is_expanded;
    uint32_t default_count;
    Match *matches; /* one for each argument */
} Candidate;

typedef enum Wanted { WANT_ANY, WANT_STATIC, WANT_INSTANCE } Wanted;

typedef struct Invocation {
    Symbols members;
    TypeSymbols type_arguments;
    Arguments arguments;
    Wanted wanted;
    bool is_extension;         /* the first argument is the receiver */
    bool is_for_delegate;      /* no defaults and no expansion */
    MethodSymbol *result_like; /* a delegate's Invoke, whose result the method must give */
} Invocation;

typedef struct Resolution {
    Invocation invocation;
    Candidate *best;  /* else the one that got furthest; NULL if there were no members */
    Candidate *rival; /* as good as `best` */
} Resolution;

static inline bool overload_found(const Resolution *resolution) {
    return resolution->best && resolution->best->verdict == VERDICT_APPLICABLE;
}

static inline bool overload_succeeded(const Resolution *resolution) {
    return overload_found(resolution) && !resolution->rival;
}

Resolution overload_resolve(Binder *binder, Invocation invocation);

/* Tries a METHOD_GROUP's own methods and then extensions, with the arguments of `invocation`. */
Resolution overload_resolve_group(Binder *binder, Bound *node, Invocation invocation);

/* An extension's receiver takes only the conversions that keep its value as it is. */
Conversion overload_receiver_conversion(Binder *binder, TypeSymbol *from, TypeSymbol *to,
                                        RefKind ref_kind);

/* These are positive if the first is better, negative if the second is, and else zero. */
int betterness_of_conversions(Binder *binder, Bound *value, Match first, Match second);
int betterness_of_candidates(Binder *binder, Arguments arguments, const Candidate *first,
                             const Candidate *second);

/* ---- choose/overload_errors.c ---- */

Bound *overload_report(Binder *binder, Syntax *syntax, const Resolution *resolution);

/* ---- choose/operators.c ---- */

typedef struct OperatorSignature {
    TypeSymbol *operands[2]; /* unlifted; the second is NULL for a unary operator */
    TypeSymbol *result;
    MethodSymbol *method;    /* of a user-defined one */
    TypeSymbol *constrained; /* the type parameter through which an interface's was found */
    bool is_lifted;
    bool is_ambiguous;
} OperatorSignature;

/* `right` is NULL for a unary operator. `result` is NULL if none applies, or none is best. */
OperatorSignature operator_resolve(Binder *binder, Operator op, Bound *left, Bound *right);

/* The same, leaving out extension operators. */
OperatorSignature operator_resolve_own(Binder *binder, Operator op, Bound *left, Bound *right);

/* `operator true` or `operator false`, by its metadata name. */
OperatorSignature operator_resolve_truth(Binder *binder, const char *name, Bound *value);
const char *operator_text(Operator op);

/* As in metadata, without "op_". */
const char *operator_name(Operator op);
Operator operator_of_token(TokenKind token);

/* The `checked` form of a user-defined operator if overflow is checked here and there is one. */
MethodSymbol *operator_checked_form(Binder *binder, MethodSymbol *method);

#endif
