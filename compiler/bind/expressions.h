/* What the files that bind expressions share among themselves. */
#ifndef COMPILER_BIND_EXPRESSIONS_H
#define COMPILER_BIND_EXPRESSIONS_H

#include "compiler/bind/binder.h"

/* T for `T?`; any other type, or NULL, itself. */
static inline TypeSymbol *bind_strip_nullable(TypeSymbol *type) {
    return type && type->known == KNOWN_NULLABLE ? type->arguments.items[0] : type;
}

static inline TypeSymbol *bind_nullable_of(const Binder *binder, TypeSymbol *type) {
    return symbol_construct_known(binder->compiler, KNOWN_NULLABLE, type);
}

/* Whether `T?` would be another type. */
static inline bool bind_is_liftable(const Binder *binder, TypeSymbol *type) {
    return symbol_is_value_type(binder->compiler, type) && type->known != KNOWN_NULLABLE &&
           type->known != KNOWN_VOID && !SYMBOL_IS(type, SYMBOL_REF_STRUCT);
}

static inline bool bind_admits_null(const Binder *binder, TypeSymbol *type) {
    return type->known == KNOWN_NULLABLE || symbol_is_reference_type(binder->compiler, type);
}

static inline bool bind_is_span(const TypeSymbol *type) {
    return type->known == KNOWN_SPAN || type->known == KNOWN_READ_ONLY_SPAN;
}

static inline bool bind_is_vector(const TypeSymbol *type) {
    return type->kind == TYPE_SYMBOL_ARRAY && type->rank == 1;
}

/* One of the five generic interfaces that T[] implements. */
static inline bool bind_is_array_interface(const TypeSymbol *type) {
    return type->known == KNOWN_IENUMERABLE_T ||
           (type->known >= KNOWN_ICOLLECTION_T && type->known <= KNOWN_IREAD_ONLY_LIST_T);
}

static inline bool bind_is_ref_like(const TypeSymbol *type) {
    return SYMBOL_IS(type, SYMBOL_REF_STRUCT) || (type->generic_flags & GENERIC_ALLOWS_REF_STRUCT);
}

static inline bool bound_is_null_literal(const Bound *node) {
    return node->kind == BOUND_LITERAL && !node->type;
}

static inline bool bound_is_default_literal(const Bound *node) {
    return node->kind == BOUND_DEFAULT && !node->type;
}

static inline bool bound_is_void(const Bound *node) {
    return node->type && node->type->known == KNOWN_VOID;
}

/* Lambdas and method groups, whose natural type counts for less than a real one. */
static inline bool bound_is_function(const Bound *node) {
    return node->kind == BOUND_UNBOUND_LAMBDA || node->kind == BOUND_METHOD_GROUP;
}

static inline bool bind_is_partly_unknown(const Binder *binder, const Bound *value) {
    return symbol_has_unknown_base(binder->compiler, value->type);
}

static inline Bound *bind_copy(const Binder *binder, const Bound *node) {
    return bound_copy(binder->arena, node);
}

static inline const char *bind_symbol_name(const Binder *binder, const void *symbol) {
    return symbol_display(binder->compiler, symbol);
}

static inline uint16_t bind_checked_flag(const Binder *binder) {
    return binder->overflow == OVERFLOW_CHECKED ? FLAG_CHECKED : 0;
}

/* ---- bind_errors.c ---- */

/* Ends an attempt that began with `mark` diagnostics: drops what it reported, and gives NULL if it
   failed. Without INVOKE_QUIETLY it just gives `result`. */
Bound *bind_end_attempt(Binder *binder, uint32_t how, uint32_t mark, Bound *result);

/* ---- scopes.c ---- */

void scope_declare_parameters(Binder *binder, MethodSymbol *method);

/* ---- lookup.c ---- */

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

/* ---- bind_names.c ---- */

/* The `symbol` of a METHOD_GROUP, whose receiver is a value, a TYPE, or NULL for a simple name. */
typedef struct MethodGroup {
    Name name;
    Symbols methods;
    TypeSymbols type_arguments;
    Symbol *rejected; /* what the name would have meant, were it accessible or invocable */
    bool seeks_extensions;
    bool receiver_is_type_too; /* as in `Color Color` */
} MethodGroup;

Bound *bind_name(Binder *binder, Syntax *syntax, bool is_invoked);
Bound *bind_this(Binder *binder, Syntax *syntax);
Bound *bind_type_node(Binder *binder, Syntax *syntax, TypeSymbol *type);
TypeSymbols bind_type_arguments(Binder *binder, Syntax *name);

/* What a simple name stands for, with nothing reported; NULL if it is no variable or member. */
Symbol *bind_peek_name(Binder *binder, Name name);

/* Whether there is a `this` here. */
bool bind_has_this(const Binder *binder);

/* Reports a static function between here and the one that declares `symbol`. */
void bind_check_capture(Binder *binder, Syntax *syntax, Symbol *symbol);

/* The instance on which a member is used: NULL for a static one, else `receiver` or `this`; or an
   ERROR. */
Bound *bind_instance_for(Binder *binder, Syntax *syntax, Bound *receiver, Symbol *member);

/* ---- bind_members.c ---- */

Bound *bind_member_access(Binder *binder, Syntax *syntax, bool is_invoked);

/* `receiver.name`, where `query.through` need not be set. */
Bound *bind_member(Binder *binder, Syntax *syntax, Bound *receiver, MemberQuery query,
                   TypeSymbols type_arguments);

/* The node for what a lookup found, or the error for what it rejected; NULL if it met nothing. */
Bound *bind_lookup_result(Binder *binder, Syntax *syntax, Bound *receiver, const Lookup *lookup,
                          TypeSymbols type_arguments);
Bound *bind_missing_member(Binder *binder, Syntax *syntax, Bound *receiver, Name name,
                           Symbol *rejected);

/* The type parameter through which a static virtual member is reached, or NULL. */
TypeSymbol *bind_constrained_type(const Bound *receiver);

/* Checks that the expression is a value and can be read; it may still await a target type. */
Bound *bind_readable(Binder *binder, Bound *expression);

/* ---- conversions.c and user_conversions.c ---- */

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

static inline bool conversion_exists(Binder *binder, Bound *value, TypeSymbol *to) {
    return conversion_classify(binder, value, to, false).kind != CONVERSION_NONE;
}

/* ---- bind_conversions.c ---- */

Bound *bind_apply_conversion(Binder *binder, Syntax *syntax, Bound *value, Conversion conversion,
                             TypeSymbol *to);

/* As a cast converts, where no variable need become a value. */
Bound *bind_coerce(Binder *binder, Bound *value, TypeSymbol *to);

/* Adds an operand to a LIFTED, and returns the node that reads it unwrapped. */
Bound *bind_lift_operand(Binder *binder, Bound *lifted, Bound *operand);

/* ---- inference.c ---- */

/* The method's type arguments, or NULL. `parameter_types` has one for each argument. */
TypeSymbol **inference_for_call(Binder *binder, TypeSymbols type_parameters, Arguments arguments,
                                TypeSymbol *const *parameter_types, bool is_extension);

/* The best common type of the expressions, or NULL. */
TypeSymbol *inference_common_type(Binder *binder, BoundList values);

/* ---- overloads.c and betterness.c ---- */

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

/* Of a method or indexer; none for any other member. */
ParameterSymbols overload_parameters(const Symbol *member);

/* These are positive if the first is better, negative if the second is, and else zero. */
int betterness_of_conversions(Binder *binder, Bound *value, Match first, Match second);
int betterness_of_candidates(Binder *binder, Arguments arguments, const Candidate *first,
                             const Candidate *second);

/* ---- overload_errors.c ---- */

Bound *overload_report(Binder *binder, Syntax *syntax, const Resolution *resolution);

/* ---- bind_calls.c ---- */

Bound *bind_call(Binder *binder, Syntax *syntax);
Bound *bind_invoke(Binder *binder, Syntax *syntax, Bound *target, Arguments arguments);
Arguments bind_arguments(Binder *binder, Syntax *list);

/* If an argument has an error, gives up on all, so that their variables cause no further ones. */
bool bind_arguments_failed(Binder *binder, Arguments arguments);
void bind_abandon_arguments(Binder *binder, Arguments arguments);

/* Gives `node` the converted arguments of a successful resolution. The result may wrap it. */
Bound *bind_pass_arguments(Binder *binder, Bound *node, const Resolution *resolution);

/* A value of the parameter's type, by reference if the parameter is `in`. */
Bound *bind_pass(Binder *binder, Bound *value, const ParameterSymbol *parameter);

/* A NEW, or with a receiver a CALL, of the constructor that suits the arguments. */
Bound *bind_constructor_call(Binder *binder, Syntax *syntax, TypeSymbol *type, Bound *receiver,
                             Arguments arguments);

/* The method that the IL names for a call on this receiver. */
MethodSymbol *bind_method_to_call(Binder *binder, Syntax *syntax, Bound *receiver,
                                  MethodSymbol *method);

/* ---- bind_lambdas.c ---- */

Bound *bind_lambda(Binder *binder, Syntax *syntax);
bool lambda_converts(Bound *node, TypeSymbol *type);

/* Whether the type is a delegate whose parameters suit the lambda, whatever its body does. */
bool lambda_has_shape_of(Bound *node, TypeSymbol *type);

/* Reports why, if it does not convert. */
Bound *lambda_convert(Bound *node, TypeSymbol *type);

/* Its parameters and result as written; NULL unless all its parameters have types. The result's
   type is NULL unless written. */
MethodSymbol *lambda_explicit_signature(Bound *node);

/* The inferred return type with the parameters of `invoke`, under the types given; or NULL. */
TypeSymbol *lambda_result_type(Bound *node, MethodSymbol *invoke, TypeSymbol *const *types);

/* The expressions that it returns as the delegate `invoke`, to which it converts. */
BoundList lambda_returned_values(Bound *node, MethodSymbol *invoke);
TypeSymbol *lambda_natural_type(Bound *node);

/* Reports the errors that its body has whatever its type; returns whether there were any. */
bool lambda_report_body(Bound *node);

/* Gives up on a lambda that has no target; what is wrong inside it is still reported. */
void lambda_abandon(Bound *node);

/* ---- completion.c ---- */

/* Whether the end of a statement can be reached. */
bool bound_can_complete(Arena *arena, Bound *statement);

/* ---- bind_delegates.c ---- */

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

/* ---- operators.c chooses an operator; bind_operators.c applies it ---- */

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

Bound *bind_unary(Binder *binder, Syntax *syntax);
Bound *bind_binary(Binder *binder, Syntax *syntax);

/* The operands are readable; `right` is NULL for a unary operator. `chosen` may be NULL. */
Bound *bind_operator(Binder *binder, Syntax *syntax, Operator op, Bound *left, Bound *right,
                     OperatorSignature *chosen);

/* A bool, or `operator true` of the value; with `means_not_false`, `operator false` negated. */
Bound *bind_as_condition(Binder *binder, Bound *value, bool means_not_false);

/* ---- bind_extensions.c ---- */

bool extension_is_block_member(const Symbol *member);

/* The static method that does the work of a block's method; any other method, or NULL, itself. */
MethodSymbol *extension_implementation(Binder *binder, MethodSymbol *method);

/* These go outwards through the blocks in scope. The receiver is a value or a TYPE. */
bool extension_next_members(Binder *binder, ExtensionSearch *search, Bound *receiver, Name name,
                            Symbols *found);
bool extension_next_operators(Binder *binder, ExtensionSearch *search, Name name,
                              BoundList operands, MethodSymbols *found);

/* `receiver.name` if the nearest such extension is a property; else NULL. */
Bound *extension_property(Binder *binder, Syntax *syntax, Bound *receiver, MemberQuery query,
                          bool *has_methods);

/* The call of `operator +=` or the like on a stable target, or NULL if none applies. `value` is
   NULL for `++` and `--`. */
Bound *operator_in_place(Binder *binder, Syntax *syntax, Operator op, Bound *target, Bound *value);

/* ---- bind_assignments.c ---- */

typedef enum Use {
    USE_ASSIGN,
    USE_INCREMENT,
    USE_INITIALIZE, /* in an object initializer or `with` */
    USE_REF,        /* a writable reference */
    USE_READONLY_REF,
} Use;

/* Checks that the expression is a variable, or a property, fit for the use. */
Bound *bind_as_target(Binder *binder, Bound *expression, Use use);

/* `ref operand`, for something of this kind and type; the type may be NULL. */
Bound *bind_reference(Binder *binder, Bound *operand, RefKind kind, TypeSymbol *type);

/* With `is_used` false, the result need not have the expression's value. */
Bound *bind_assignment(Binder *binder, Syntax *syntax, bool is_used);
Bound *bind_increment(Binder *binder, Syntax *syntax, bool is_used);

/* ---- bind_variables.c ---- */

/* A DECLARATION of one variable, or `_` where nothing has that name: an UNTYPED_VARIABLE. */
bool bind_is_discard(Binder *binder, Syntax *syntax);
Bound *bind_declared_variable(Binder *binder, Syntax *designation, Syntax *type);

/* Gives an UNTYPED_VARIABLE its type, if it has none; a discard becomes a sequence's temporary. */
Bound *bind_settle_variable(Binder *binder, Bound *variable, TypeSymbol *type, Bound *sequence);
Bound *bind_deconstructing_assignment(Binder *binder, Syntax *syntax, bool is_used);

/* ---- bind_tuples.c ---- */

Bound *bind_tuple(Binder *binder, Syntax *syntax);

/* Written or projected; NULL for an element that has none. */
Name *bind_element_names(Binder *binder, Syntax *tuple);

/* The name that a tuple element or anonymous type member takes from its expression, or NULL. */
Name bind_projected_name(const Syntax *value);

/* `tuple.name`, or NULL if no element is called so. */
Bound *bind_tuple_member(Binder *binder, Syntax *syntax, Bound *tuple, Name name);

/* How many elements a tuple literal or value has; 0 for anything else. */
uint32_t bind_tuple_size(Binder *binder, const Bound *value);
Bound *bind_tuple_conversion(Binder *binder, Bound *value, TypeSymbol *to, bool is_explicit);
Bound *bind_tuple_equality(Binder *binder, Syntax *syntax, Operator op, Bound *left, Bound *right);

/* ---- bind_creation.c ---- */

Bound *bind_new(Binder *binder, Syntax *syntax);
Bound *bind_new_as(Bound *untyped, TypeSymbol *type);
Bound *bind_object_creation(Binder *binder, Syntax *syntax, TypeSymbol *type, Arguments arguments,
                            Syntax *initializer);
Bound *bind_anonymous_object(Binder *binder, Syntax *syntax);
Bound *bind_with(Binder *binder, Syntax *syntax);

/* ---- bind_arrays.c ---- */

Bound *bind_new_array(Binder *binder, Syntax *syntax);
Bound *bind_stackalloc(Binder *binder, Syntax *syntax);
Bound *bind_array_initializer(Binder *binder, Syntax *syntax, TypeSymbol *type);

/* Converts an array's size or index to int, uint, long or ulong. */
Bound *bind_array_index(Binder *binder, Bound *value);

/* ---- bind_collections.c ---- */

Bound *bind_collection(Binder *binder, Syntax *syntax);

/* The element type of a collection expression converted to `type`; NULL if none converts. */
TypeSymbol *collection_element_type(Binder *binder, Syntax *syntax, TypeSymbol *type);

/* An element of an UNTYPED_COLLECTION, or for a spread the expression for each of its items. */
Bound *collection_item(Bound *element);
bool collection_converts(Binder *binder, Bound *collection, TypeSymbol *type);
Bound *collection_convert(Binder *binder, Bound *collection, TypeSymbol *type);

/* ---- bind_elements.c ---- */

Bound *bind_index(Binder *binder, Syntax *syntax);
Bound *bind_from_end(Binder *binder, Syntax *syntax);
Bound *bind_range(Binder *binder, Syntax *syntax);

/* ---- bind_strings.c ---- */

Bound *bind_interpolated_string(Binder *binder, Syntax *syntax);
bool interpolation_is_handler(Binder *binder, TypeSymbol *type);

/* To string, a handler, FormattableString or IFormattable. A handler's constructor gets `extra`. */
Bound *interpolation_convert(Binder *binder, Bound *string, TypeSymbol *type, Arguments extra);

/* `left + right`, where each is a string or converts to object. */
Bound *bind_concatenation(Binder *binder, Syntax *syntax, Bound *left, Bound *right);

/* ---- bind_choices.c ---- */

Bound *bind_conditional(Binder *binder, Syntax *syntax);
Bound *bind_coalesce(Binder *binder, Syntax *syntax, Bound *left, Bound *right);
Bound *bind_conditional_access(Binder *binder, Syntax *syntax);

/* These take an UNTYPED_CHOICE. */
BoundList choice_arms(Binder *binder, Bound *choice);
Bound *choice_convert(Binder *binder, Bound *choice, TypeSymbol *type);

/* ---- bind_expressions.c ---- */

/* Whether the expression may stand as a statement; and that statement, once it is bound. */
bool bind_is_statement_expression(const Syntax *syntax);
Bound *bind_as_statement(Binder *binder, Syntax *syntax, Bound *value);
Bound *bind_operand(Binder *binder, Syntax *syntax); /* readable, but not yet converted */

/* ---- bind_bodies.c ---- */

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

/* ---- bind_constants.c ---- */

/* A binder for code in a declaration. `method` is NULL where no code is generated. */
Binder bind_start(Compiler *compiler, Symbol *member, MethodSymbol *method);

/* The name that a string constant spells; the empty one for null. */
Name bind_name_in(Binder *binder, const Constant *string);

/* Computes the defaults of a lambda's or local function's parameters, which see local constants. */
void bind_local_defaults(Binder *binder, MethodSymbol *method);

#endif
