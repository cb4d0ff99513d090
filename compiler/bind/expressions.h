/* What each file of expressions/ offers to the rest of the binder. */
#ifndef COMPILER_BIND_EXPRESSIONS_H
#define COMPILER_BIND_EXPRESSIONS_H

#include "compiler/bind/choose.h"
#include "compiler/bind/functions.h"

/* ---- errors.c ---- */

/* Ends an attempt that began with `mark` diagnostics: drops what it reported, and gives NULL if it
   failed. Without INVOKE_QUIETLY it just gives `result`. */
Bound *bind_end_attempt(Binder *binder, uint32_t how, uint32_t mark, Bound *result);

/* ---- names.c ---- */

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

/* ---- members.c ---- */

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

/* ---- conversions.c ---- */

Bound *bind_apply_conversion(Binder *binder, Syntax *syntax, Bound *value, Conversion conversion,
                             TypeSymbol *to);

/* As a cast converts, where no variable need become a value. */
Bound *bind_coerce(Binder *binder, Bound *value, TypeSymbol *to);

/* Adds an operand to a LIFTED, and returns the node that reads it unwrapped. */
Bound *bind_lift_operand(Binder *binder, Bound *lifted, Bound *operand);

/* ---- calls.c ---- */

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

/* ---- extensions.c ---- */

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

/* ---- assignments.c ---- */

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

/* ---- variables.c ---- */

/* A DECLARATION of one variable, or `_` where nothing has that name: an UNTYPED_VARIABLE. */
bool bind_is_discard(Binder *binder, Syntax *syntax);
Bound *bind_declared_variable(Binder *binder, Syntax *designation, Syntax *type);

/* Gives an UNTYPED_VARIABLE its type, if it has none; a discard becomes a sequence's temporary. */
Bound *bind_settle_variable(Binder *binder, Bound *variable, TypeSymbol *type, Bound *sequence);
Bound *bind_deconstructing_assignment(Binder *binder, Syntax *syntax, bool is_used);

/* ---- tuples.c ---- */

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

/* ---- creation.c ---- */

Bound *bind_new(Binder *binder, Syntax *syntax);
Bound *bind_new_as(Bound *untyped, TypeSymbol *type);
Bound *bind_object_creation(Binder *binder, Syntax *syntax, TypeSymbol *type, Arguments arguments,
                            Syntax *initializer);
Bound *bind_anonymous_object(Binder *binder, Syntax *syntax);
Bound *bind_with(Binder *binder, Syntax *syntax);

/* ---- arrays.c ---- */

Bound *bind_new_array(Binder *binder, Syntax *syntax);
Bound *bind_stackalloc(Binder *binder, Syntax *syntax);
Bound *bind_array_initializer(Binder *binder, Syntax *syntax, TypeSymbol *type);

/* Converts an array's size or index to int, uint, long or ulong. */
Bound *bind_array_index(Binder *binder, Bound *value);

/* ---- collections.c ---- */

Bound *bind_collection(Binder *binder, Syntax *syntax);

/* The element type of a collection expression converted to `type`; NULL if none converts. */
TypeSymbol *collection_element_type(Binder *binder, Syntax *syntax, TypeSymbol *type);

/* An element of an UNTYPED_COLLECTION, or for a spread the expression for each of its items. */
Bound *collection_item(Bound *element);
bool collection_converts(Binder *binder, Bound *collection, TypeSymbol *type);
Bound *collection_convert(Binder *binder, Bound *collection, TypeSymbol *type);

/* ---- elements.c ---- */

Bound *bind_index(Binder *binder, Syntax *syntax);
Bound *bind_from_end(Binder *binder, Syntax *syntax);
Bound *bind_range(Binder *binder, Syntax *syntax);

/* ---- strings.c ---- */

Bound *bind_interpolated_string(Binder *binder, Syntax *syntax);
bool interpolation_is_handler(Binder *binder, TypeSymbol *type);

/* To string, a handler, FormattableString or IFormattable. A handler's constructor gets `extra`. */
Bound *interpolation_convert(Binder *binder, Bound *string, TypeSymbol *type, Arguments extra);

/* `left + right`, where each is a string or converts to object. */
Bound *bind_concatenation(Binder *binder, Syntax *syntax, Bound *left, Bound *right);

/* ---- choices.c ---- */

Bound *bind_conditional(Binder *binder, Syntax *syntax);
Bound *bind_coalesce(Binder *binder, Syntax *syntax, Bound *left, Bound *right);
Bound *bind_conditional_access(Binder *binder, Syntax *syntax);

/* These take an UNTYPED_CHOICE. */
BoundList choice_arms(Binder *binder, Bound *choice);
Bound *choice_convert(Binder *binder, Bound *choice, TypeSymbol *type);

/* ---- dispatch.c ---- */

/* Whether the expression may stand as a statement; and that statement, once it is bound. */
bool bind_is_statement_expression(const Syntax *syntax);
Bound *bind_as_statement(Binder *binder, Syntax *syntax, Bound *value);
Bound *bind_operand(Binder *binder, Syntax *syntax); /* readable, but not yet converted */

/* ---- constants.c ---- */

/* A binder for code in a declaration. `method` is NULL where no code is generated. */
Binder bind_start(Compiler *compiler, Symbol *member, MethodSymbol *method);

/* The name that a string constant spells; the empty one for null. */
Name bind_name_in(Binder *binder, const Constant *string);

/* Computes the defaults of a lambda's or local function's parameters, which see local constants. */
void bind_local_defaults(Binder *binder, MethodSymbol *method);

/* ---- operators.c ---- */

Bound *bind_unary(Binder *binder, Syntax *syntax);
Bound *bind_binary(Binder *binder, Syntax *syntax);

/* The operands are readable; `right` is NULL for a unary operator. `chosen` may be NULL. */
Bound *bind_operator(Binder *binder, Syntax *syntax, Operator op, Bound *left, Bound *right,
                     OperatorSignature *chosen);

/* A bool, or `operator true` of the value; with `means_not_false`, `operator false` negated. */
Bound *bind_as_condition(Binder *binder, Bound *value, bool means_not_false);

#endif
