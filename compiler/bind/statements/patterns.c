/* Binds patterns and `is`. */
#include <math.h>

#include "compiler/bind/statements/statements.h"

static Bound *new_pattern(Binder *binder, Syntax *syntax, BoundKind kind, TypeSymbol *input,
                          TypeSymbol *narrowed) {
    Bound *node = bound_new(bind_site(binder, syntax), kind, narrowed);
    node->operand_type = input;
    return node;
}

/* Whether a value of type `input` might be a `type` at run time. */
static bool might_be(Binder *binder, TypeSymbol *input, TypeSymbol *type) {
    input = bind_strip_nullable(input);
    if (input->has_error || type->has_error || symbol_same_type(input, type)) return true;
    if (SYMBOL_IS(input, SYMBOL_REF_STRUCT) || SYMBOL_IS(type, SYMBOL_REF_STRUCT)) return false;
    ConversionKind kind = conversion_builtin(binder->compiler, input, type).kind;
    return input->is_open || type->is_open || kind == CONVERSION_REFERENCE ||
           kind == CONVERSION_BOXING || kind == CONVERSION_UNBOXING;
}

static TypeSymbol *check_tested_type(Binder *binder, Syntax *syntax, TypeSymbol *input,
                                     TypeSymbol *type) {
    if (syntax->kind == SYNTAX_NULLABLE_TYPE || type->known == KNOWN_NULLABLE)
        return bind_error(binder, syntax, "CS8116",
                          "A pattern cannot test for a nullable type; drop the '?'")
            ->type;
    if (might_be(binder, input, type)) return type;
    bind_error(binder, syntax, "CS8121",
               "A value of type '%s' can never match a pattern of type '%s'",
               bind_type_name(binder, input), bind_type_name(binder, type));
    return binder->compiler->error_type;
}

static Bound *declare(Binder *binder, Syntax *designation, TypeSymbol *type) {
    if (!designation || designation->kind != SYNTAX_SINGLE_DESIGNATION) return NULL;
    return bound_local(bind_site(binder, designation),
                       scope_declare_local(binder, designation, type));
}

static Bound *new_type_pattern(Binder *binder, Syntax *syntax, TypeSymbol *input,
                               TypeSymbol *type) {
    Bound *node = new_pattern(binder, syntax, BOUND_PATTERN_TYPE, input, type);
    node->local = bound_temporary(bind_site(binder, syntax), type);
    return node;
}

/* The narrowed input of a PATTERN_TYPE. */
static Bound *subject_of(Binder *binder, Bound *pattern) {
    return bound_local(bind_site(binder, pattern->syntax), pattern->local);
}

static Bound *add_subpattern(Binder *binder, Bound *parent, Bound *value, Bound *pattern) {
    Bound *node =
        statement_new(binder, pattern ? pattern->syntax : parent->syntax, BOUND_SUBPATTERN);
    node->value = value;
    node->pattern = pattern;
    statement_append(binder, parent, node);
    return node;
}

static void add_constant_test(Binder *binder, Bound *parent, Bound *value, Operator op,
                              Bound *constant) {
    add_subpattern(binder, parent, value,
                   bind_constant_test(binder, parent->syntax, constant, op, value->type));
}

/* ---- Constants ---- */

static Bound *bind_span_comparison(Binder *binder, Syntax *syntax, Bound *string,
                                   TypeSymbol *input) {
    Site at = bind_site(binder, syntax);
    Bound *node = new_type_pattern(binder, syntax, input, input);
    TypeSymbol *span =
        symbol_construct_known(binder->compiler, KNOWN_READ_ONLY_SPAN, input->arguments.items[0]);
    BoundList operands = BOUND_LIST(at, bind_convert(binder, subject_of(binder, node), span),
                                    bind_convert(binder, string, span));
    Bound *extensions = bind_type_node(binder, syntax, bind_known(binder, KNOWN_MEMORY_EXTENSIONS));
    Bound *call = bind_invoke_member(binder, syntax, extensions, "SequenceEqual",
                                     bind_arguments_of(binder, operands), 0);
    add_constant_test(binder, node, call, OPERATOR_EQUAL, bound_bool(at, true));
    return node;
}

/* A constant keeps its own type where the input must first be tested for that type. */
static Bound *convert_constant(Binder *binder, Syntax *syntax, Bound *value, TypeSymbol *input) {
    if (constant_is_null(value->constant)) {
        if (input->kind != TYPE_SYMBOL_PARAMETER || symbol_is_value_type(binder->compiler, input)) {
            Bound *converted = bind_convert(binder, value, input);
            if (bound_has_error(converted)) return converted;
        }
        return bound_default(bind_site(binder, syntax), bind_known(binder, KNOWN_OBJECT));
    }
    input = bind_strip_nullable(input);
    ConversionKind kind = conversion_classify(binder, value, input, false).kind;
    if (kind == CONVERSION_BOXING || kind == CONVERSION_REFERENCE ||
        input->kind == TYPE_SYMBOL_PARAMETER)
        return value;
    return bind_convert(binder, value, input);
}

static bool is_ordered(const Constant *constant) {
    return known_is_numeric(constant->kind);
}

static bool is_nan(const Constant *constant) {
    return known_is_real(constant->kind) && isnan(constant->real);
}

Bound *bind_constant_test(Binder *binder, Syntax *syntax, Bound *value, Operator op,
                          TypeSymbol *input) {
    if (bound_has_error(value) || input->has_error) return bind_failed(binder, syntax);
    if (bound_is_default_literal(value))
        return bind_error(binder, syntax, "CS8505",
                          "'default' is not a pattern; write a constant, or '_' to match anything");
    if (value->constant && value->constant->kind == KNOWN_STRING && bind_is_span(input) &&
        input->arguments.items[0]->known == KNOWN_CHAR)
        return bind_span_comparison(binder, syntax, value, input);
    value = value->constant ? convert_constant(binder, syntax, value, input)
                            : bind_convert(binder, value, input);
    if (bound_has_error(value)) return value;
    if (!value->constant)
        return bind_error(binder, syntax, "CS9135", "A constant of type '%s' is expected",
                          bind_type_name(binder, input));
    if (op != OPERATOR_EQUAL && !is_ordered(value->constant))
        return bind_error(binder, syntax, "CS8781", "A relational pattern cannot compare a '%s'",
                          bind_type_name(binder, value->type));
    if (op != OPERATOR_EQUAL && is_nan(value->constant))
        return bind_error(binder, value->syntax, "CS8782", "Nothing is less or greater than NaN");
    Bound *node = new_pattern(binder, syntax, BOUND_PATTERN_CONSTANT, input,
                              constant_is_null(value->constant) ? input : value->type);
    node->op = op;
    node->value = value;
    return node;
}

static TypeSymbol *type_named(Binder *binder, Syntax *syntax) {
    if (syntax->kind != SYNTAX_NAME || syntax->member.type_arguments) return NULL;
    return as_type(symbol_lookup_namespace_or_type(binder->compiler, binder->names, syntax->name, 0,
                                                   syntax_location(syntax)));
}

/* A TYPE or a value. A name that is both a type and a variable, as in `Color Color`, is the type.
 */
static Bound *bind_type_or_constant(Binder *binder, Syntax *syntax) {
    TypeSymbol *type = type_named(binder, syntax);
    Symbol *variable = type ? bind_peek_name(binder, syntax->name) : NULL;
    if (type && !(variable && SYMBOL_IS(variable, SYMBOL_CONST)))
        return bind_type_node(binder, syntax, type);
    Bound *value = bind_expression(binder, syntax);
    return value->kind == BOUND_TYPE ? value : bind_readable(binder, value);
}

static Bound *pattern_for(Binder *binder, Syntax *syntax, Bound *operand, TypeSymbol *input) {
    if (operand->kind != BOUND_TYPE)
        return bind_constant_test(binder, syntax, operand, OPERATOR_EQUAL, input);
    return new_type_pattern(binder, syntax, input,
                            check_tested_type(binder, syntax, input, operand->type));
}

static Bound *bind_relational(Binder *binder, Syntax *syntax, TypeSymbol *input) {
    static const Operator operators[] = {OPERATOR_LESS, OPERATOR_GREATER, OPERATOR_LESS_EQUAL,
                                         OPERATOR_GREATER_EQUAL};
    return bind_constant_test(binder, syntax, bind_operand(binder, syntax->unary.operand),
                              operators[syntax->token - TOKEN_LESS], input);
}

/* ---- Positional and property patterns ---- */

static Bound *bind_var(Binder *binder, Syntax *designation, TypeSymbol *input);

/* A SUBPATTERN, or what `var (a, b)` has in its place. */
static void add_positional(Binder *binder, Bound *parent, Bound *value, Syntax *item) {
    add_subpattern(binder, parent, value,
                   item->kind == SYNTAX_SUBPATTERN
                       ? bind_pattern(binder, item->is.pattern, value->type)
                       : bind_var(binder, item, value->type));
}

static Name written_name(const Syntax *item) {
    return item->kind == SYNTAX_SUBPATTERN && item->is.operand ? item->is.operand->name : NULL;
}

static bool is_item_name(Binder *binder, const Syntax *item, uint32_t index) {
    return written_name(item) &&
           written_name(item) == names_format(binder->compiler->names, "Item%u", index + 1);
}

/* Names do not reorder positions, so a wrong one would mislead. */
static void check_position_name(Binder *binder, Syntax *item, Name actual, const char *code) {
    if (written_name(item) && written_name(item) != actual)
        bind_error(binder, item, code, "The value in this position is not called '%s'",
                   written_name(item));
}

static void check_output_names(Binder *binder, Syntax *items, const Bound *call) {
    if (call->kind != BOUND_CALL) return;
    ParameterSymbols parameters = call->method->parameters;
    uint32_t index = SYMBOL_IS(call->method, SYMBOL_STATIC);
    SYNTAX_EACH (item, items)
        check_position_name(binder, item, parameters.items[index++]->symbol.name, "CS8517");
}

static void bind_tuple_positions(Binder *binder, Bound *node, Syntax *items) {
    Site at = bind_site(binder, node->syntax);
    TypeSymbols elements = symbol_tuple_elements(binder->compiler, node->type);
    uint32_t index = 0, count = syntax_count(items);
    if (count != elements.count)
        bind_error(binder, node->syntax, "CS8502", "'%s' has %u elements, but this pattern has %u",
                   bind_type_name(binder, node->type), elements.count, count);
    SYNTAX_EACH (item, items) {
        Bound *element = count == elements.count
                             ? bound_tuple_element(at, subject_of(binder, node), index)
                             : bind_failed(binder, item);
        if (count == elements.count) {
            Name name = node->type->element_names ? node->type->element_names[index] : NULL;
            if (!is_item_name(binder, item, index))
                check_position_name(binder, item, name, "CS8516");
            element->type = elements.items[index++];
        }
        add_positional(binder, node, element, item);
    }
}

static void bind_ituple_positions(Binder *binder, Bound *node, Syntax *items) {
    Site at = bind_site(binder, node->syntax);
    node->type = node->local->symbol.type = bind_known(binder, KNOWN_ITUPLE);
    add_constant_test(
        binder, node,
        bound_call_known(at, node->type, "get_Length", subject_of(binder, node), BOUND_NO_LIST),
        OPERATOR_EQUAL, bound_int(at, (int32_t)syntax_count(items)));
    int32_t index = 0;
    SYNTAX_EACH (item, items) {
        Bound *position = bound_int(at, index++);
        add_positional(binder, node,
                       bound_call_known(at, node->type, "get_Item", subject_of(binder, node),
                                        BOUND_LIST(at, position)),
                       item);
    }
}

static bool might_be_ituple(Binder *binder, TypeSymbol *type) {
    TypeSymbol *ituple = bind_known(binder, KNOWN_ITUPLE);
    return type->known == KNOWN_OBJECT || type == ituple ||
           symbol_implements(binder->compiler, type, ituple);
}

static void bind_positions(Binder *binder, Bound *node, Syntax *items, bool has_type) {
    if (symbol_is_tuple(node->type)) {
        bind_tuple_positions(binder, node, items);
        return;
    }
    LocalSymbols outputs = {0};
    uint32_t count = syntax_count(items), index = 0;
    uint32_t how = !has_type && might_be_ituple(binder, node->type) ? INVOKE_QUIETLY : 0;
    Bound *call = node->type->has_error
                      ? bind_failed(binder, node->syntax)
                      : bind_deconstruct_call(binder, node->syntax, subject_of(binder, node), count,
                                              &outputs, how);
    if (!call) {
        bind_ituple_positions(binder, node, items);
        return;
    }
    check_output_names(binder, items, call);
    add_subpattern(binder, node, call, NULL)->locals = outputs;
    SYNTAX_EACH (item, items)
        add_positional(binder, node,
                       bound_has_error(call)
                           ? bind_failed(binder, item)
                           : bound_local(bind_site(binder, item), outputs.items[index++]),
                       item);
}

static Bound *bind_var(Binder *binder, Syntax *designation, TypeSymbol *input) {
    if (designation->kind == SYNTAX_TUPLE_DESIGNATION) {
        Bound *node = new_type_pattern(binder, designation, input, bind_strip_nullable(input));
        bind_positions(binder, node, designation->list.items, false);
        return node;
    }
    Bound *node = new_pattern(binder, designation, BOUND_PATTERN_ANY, input, input);
    node->variable = declare(binder, designation, input);
    return node;
}

/* Adds the member that `path` names to a subpattern of `parent`: `A.B: p` is `A: { B: p }`. */
static Bound *add_member_path(Binder *binder, Bound *parent, Syntax *path) {
    if (path->kind != SYNTAX_NAME) {
        Bound *outer = add_member_path(binder, parent, path->member.target);
        parent = outer->pattern = new_type_pattern(binder, path, outer->value->type,
                                                   bind_strip_nullable(outer->value->type));
    }
    Bound *value = parent->type->has_error
                       ? bind_failed(binder, path)
                       : bind_member_value(binder, path, subject_of(binder, parent), path->name, 0);
    return add_subpattern(binder, parent, value, NULL);
}

static void bind_property(Binder *binder, Bound *parent, Syntax *syntax) {
    Bound *subpattern =
        syntax->is.operand
            ? add_member_path(binder, parent, syntax->is.operand)
            : add_subpattern(binder, parent,
                             bind_error(binder, syntax, "CS8503",
                                        "Name the member to match, as in '{ Length: 0 }'"),
                             NULL);
    subpattern->pattern = bind_pattern(binder, syntax->is.pattern, subpattern->value->type);
}

static Bound *begin_typed(Binder *binder, Syntax *syntax, Syntax *type, TypeSymbol *input) {
    return new_type_pattern(binder, syntax, input,
                            type ? check_tested_type(binder, type, input, bind_type(binder, type))
                                 : bind_strip_nullable(input));
}

static Bound *bind_recursive(Binder *binder, Syntax *syntax, TypeSymbol *input) {
    Bound *node = begin_typed(binder, syntax, syntax->recursive.type, input);
    if (syntax->modifiers & MODIFIER_HAS_PARAMETER_LIST)
        bind_positions(binder, node, syntax->recursive.positional, syntax->recursive.type != NULL);
    SYNTAX_EACH (property, syntax->recursive.properties) bind_property(binder, node, property);
    node->variable = declare(binder, syntax->recursive.designation, node->type);
    return node;
}

/* ---- List patterns ---- */

static Bound *new_index(Binder *binder, Site at, uint32_t offset, bool is_from_end) {
    Bound *value = bound_int(at, (int32_t)offset);
    TypeSymbol *index = bind_known(binder, KNOWN_INDEX);
    if (!is_from_end) return bind_convert(binder, value, index);
    return bound_call_known(at, index, ".ctor/2", NULL,
                            BOUND_LIST(at, value, bound_bool(at, true)));
}

static Bound *length_less(Site at, LocalSymbol *length, uint32_t count) {
    return bound_binary(at, OPERATOR_SUBTRACT, bound_local(at, length),
                        bound_int(at, (int32_t)count));
}

/* Elements and slices are read with no temporaries, so that patterns can share them. */
static Bound *bind_list_element(Binder *binder, Bound *list, LocalSymbol *length, uint32_t offset,
                                bool is_from_end) {
    Site at = bind_site(binder, list->syntax);
    Arguments index =
        bind_arguments_of(binder, BOUND_LIST(at, new_index(binder, at, offset, is_from_end)));
    if (bind_is_accessed_by_ints(binder, list->type, index))
        index.items[0].value =
            is_from_end ? length_less(at, length, offset) : bound_int(at, (int32_t)offset);
    return bind_element_access(binder, list->syntax, subject_of(binder, list), index);
}

static Bound *bind_list_slice(Binder *binder, Bound *list, LocalSymbol *length, uint32_t before,
                              uint32_t after) {
    Site at = bind_site(binder, list->syntax);
    BoundList bounds =
        BOUND_LIST(at, new_index(binder, at, before, false), new_index(binder, at, after, true));
    Bound *range = bound_call_known(at, bind_known(binder, KNOWN_RANGE), ".ctor/2", NULL, bounds);
    Arguments arguments = bind_arguments_of(binder, BOUND_LIST(at, range));
    if (!bind_is_accessed_by_ints(binder, list->type, arguments))
        return bind_element_access(binder, list->syntax, subject_of(binder, list), arguments);
    return bind_slice(binder, at, subject_of(binder, list), bound_int(at, (int32_t)before),
                      length_less(at, length, before + after));
}

/* Returns the temporary that stands for the length in later subpatterns. */
static LocalSymbol *add_length_test(Binder *binder, Bound *list, Bound *length, uint32_t count,
                                    bool has_slice) {
    Site at = bind_site(binder, list->syntax);
    Bound *subpattern = add_subpattern(binder, list, length, NULL);
    /* With `<= 0`, the tests of a series of list patterns cover the negative lengths too. */
    Operator op = has_slice ? OPERATOR_GREATER_EQUAL : count ? OPERATOR_EQUAL : OPERATOR_LESS_EQUAL;
    if (count > 0 || !has_slice)
        subpattern->pattern = bind_constant_test(binder, list->syntax,
                                                 bound_int(at, (int32_t)count), op, length->type);
    return subpattern->local = bound_temporary(at, length->type);
}

static Bound *bind_list(Binder *binder, Syntax *syntax, TypeSymbol *input) {
    Bound *node = begin_typed(binder, syntax, NULL, input);
    Syntax *slice = syntax->recursive.positional;
    while (slice && slice->kind != SYNTAX_SLICE_PATTERN) slice = slice->next;
    uint32_t count = syntax_count(syntax->recursive.positional) - (slice != NULL), index = 0;
    Bound *length =
        node->type->has_error ? NULL : bind_length_of(binder, syntax, subject_of(binder, node));
    if (!length && !node->type->has_error)
        bind_error(binder, syntax, "CS8985",
                   "A list pattern needs a Length or Count, which '%s' lacks",
                   bind_type_name(binder, input));
    bool matches_any_list = count == 0 && slice && !slice->unary.operand;
    LocalSymbol *size = length && !matches_any_list
                            ? add_length_test(binder, node, length, count, slice != NULL)
                            : NULL;
    SYNTAX_EACH (item, syntax->recursive.positional) {
        Syntax *pattern = item == slice ? slice->unary.operand : item;
        bool is_from_end = slice && item->start > slice->start;
        if (pattern && pattern->kind != SYNTAX_DISCARD_PATTERN) {
            Bound *value =
                !size ? bind_failed(binder, item)
                : item == slice
                    ? bind_list_slice(binder, node, size, index, count - index)
                    : bind_list_element(binder, node, size, is_from_end ? count - index : index,
                                        is_from_end);
            add_subpattern(binder, node, value, bind_pattern(binder, pattern, value->type));
        }
        index += item != slice;
    }
    node->variable = declare(binder, syntax->recursive.designation, node->type);
    return node;
}

/* ---- not, and, or ---- */

static bool reject_variable(Syntax *node, void *binder) {
    if (node->kind == SYNTAX_SINGLE_DESIGNATION)
        bind_error(binder, node, "CS8780", "A variable cannot be declared under 'not' or 'or'");
    return true;
}

static Bound *bind_negation(Binder *binder, Syntax *syntax, TypeSymbol *input, bool may_declare) {
    Syntax *operand = syntax->unary.operand;
    Bound *node = new_pattern(binder, syntax, BOUND_PATTERN_NOT, input, input);
    if (!may_declare) syntax_walk(operand, reject_variable, binder);
    node->pattern = operand->kind == SYNTAX_NOT_PATTERN
                        ? bind_negation(binder, operand, input, true)
                        : bind_pattern(binder, operand, input);
    return node;
}

/* The one of the alternatives' types that all the others have too; else the input's. */
static TypeSymbol *common_narrowed_type(Binder *binder, Bound **operands, uint32_t count,
                                        TypeSymbol *input) {
    TypeSymbol *widest = operands[0]->type;
    for (uint32_t i = 1; i < count; i++)
        if (conversion_is_reference_or_boxing(binder->compiler, widest, operands[i]->type))
            widest = operands[i]->type;
    for (uint32_t i = 0; i < count; i++)
        if (!conversion_is_reference_or_boxing(binder->compiler, operands[i]->type, widest))
            return input;
    return widest;
}

/* A balanced tree, so that a long chain is not deep. */
static Bound *combine(Binder *binder, Syntax *syntax, Bound **operands, uint32_t count,
                      TypeSymbol *input) {
    if (count == 1) return operands[0];
    bool is_and = syntax->token == TOKEN_AND;
    uint32_t half = (count + 1) / 2;
    Bound *node =
        new_pattern(binder, syntax, is_and ? BOUND_PATTERN_AND : BOUND_PATTERN_OR, input, NULL);
    node->left = combine(binder, syntax, operands, half, input);
    node->right =
        combine(binder, syntax, operands + half, count - half, is_and ? node->left->type : input);
    node->type = is_and ? node->right->type : common_narrowed_type(binder, operands, count, input);
    return node;
}

static Bound *bind_combination(Binder *binder, Syntax *syntax, TypeSymbol *input) {
    if (syntax->token == TOKEN_OR) syntax_walk(syntax, reject_variable, binder);
    VECTOR(Syntax *) reversed = {0};
    Syntax *link = syntax;
    for (; link->kind == SYNTAX_BINARY_PATTERN && link->token == syntax->token;
         link = link->binary.left)
        VECTOR_PUSH(binder->arena, &reversed, link->binary.right);
    VECTOR_PUSH(binder->arena, &reversed, link);
    BoundList operands = {0};
    for (TypeSymbol *narrowed = input; reversed.count > 0;) {
        VECTOR_PUSH(binder->arena, &operands,
                    bind_pattern(binder, VECTOR_POP(&reversed), narrowed));
        if (syntax->token == TOKEN_AND) narrowed = VECTOR_LAST(&operands)->type;
    }
    return combine(binder, syntax, operands.items, operands.count, input);
}

/* ---- Any pattern ---- */

Bound *bind_pattern(Binder *binder, Syntax *syntax, TypeSymbol *input) {
    switch (syntax->kind) {
    case SYNTAX_DISCARD_PATTERN:
        return new_pattern(binder, syntax, BOUND_PATTERN_ANY, input, input);
    case SYNTAX_VAR_PATTERN: return bind_var(binder, syntax->declaration.designation, input);
    case SYNTAX_CONSTANT_PATTERN:
        return pattern_for(binder, syntax, bind_type_or_constant(binder, syntax->unary.operand),
                           input);
    case SYNTAX_RELATIONAL_PATTERN: return bind_relational(binder, syntax, input);
    case SYNTAX_RECURSIVE_PATTERN: return bind_recursive(binder, syntax, input);
    case SYNTAX_LIST_PATTERN: return bind_list(binder, syntax, input);
    case SYNTAX_NOT_PATTERN: return bind_negation(binder, syntax, input, false);
    case SYNTAX_BINARY_PATTERN: return bind_combination(binder, syntax, input);
    case SYNTAX_TYPE_PATTERN: {
        Bound *node = begin_typed(binder, syntax, syntax->declaration.type, input);
        node->variable = declare(binder, syntax->declaration.designation, node->type);
        return node;
    }
    default:
        if (syntax->unary.operand)
            bind_pattern(binder, syntax->unary.operand, binder->compiler->error_type);
        return bind_error(binder, syntax, "CS8980",
                          "'..' may appear only once, directly in a list pattern");
    }
}

static Bound *check_matched_value(Binder *binder, Bound *value) {
    if (value->type && !bound_is_void(value)) return value;
    return bind_error(binder, value->syntax, "CS8117", "A pattern needs a value to match, not '%s'",
                      bind_describe(binder, value));
}

Bound *bind_matched_value(Binder *binder, Syntax *syntax) {
    return check_matched_value(binder, bind_value(binder, syntax));
}

/* Unlike a pattern, `x is T` is allowed even when it can never be true. */
static Bound *bind_type_test(Binder *binder, Syntax *syntax, Bound *value, TypeSymbol *type) {
    Site at = bind_site(binder, syntax);
    if (bound_has_error(value) || type->has_error) return bind_failed(binder, syntax);
    type = bind_strip_nullable(type);
    if (value->type && (bound_is_void(value) || !might_be(binder, value->type, type)) &&
        !symbol_is_reference_type(binder->compiler, value->type)) {
        Bound *sequence = bound_sequence(at);
        bound_append(at, sequence, value);
        return bound_sequence_end(sequence, bound_bool(at, false));
    }
    Bound *node = bound_new(at, BOUND_IS_TYPE, bind_known(binder, KNOWN_BOOLEAN));
    if (value->type && value->type->kind == TYPE_SYMBOL_STRUCT) {
        node->kind = BOUND_IS_PATTERN;
        node->value = value;
        node->pattern = new_type_pattern(binder, syntax, value->type, type);
        return node;
    }
    node->value = bind_convert(binder, value, bind_known(binder, KNOWN_OBJECT));
    node->operand_type = type;
    return node;
}

Bound *bind_is(Binder *binder, Syntax *syntax) {
    Syntax *pattern = syntax->is.pattern;
    Bound *value = bind_operand(binder, syntax->is.operand), *operand = NULL;
    if (bound_is_function(value))
        value = bind_error(binder, syntax, "CS0837", "A %s cannot stand before 'is'",
                           bind_describe(binder, value));
    value = bind_as_value(binder, value);
    if (pattern->kind == SYNTAX_TYPE_PATTERN && !pattern->declaration.designation)
        return bind_type_test(binder, syntax, value, bind_type(binder, pattern->declaration.type));
    if (pattern->kind == SYNTAX_DISCARD_PATTERN)
        return bind_error(binder, pattern, "CS0246",
                          "'_' is no pattern straight after 'is'; write 'var _'");
    if (pattern->kind == SYNTAX_CONSTANT_PATTERN) {
        /* Here alone, a type wins over a constant of the same name. */
        TypeSymbol *type = type_named(binder, pattern->unary.operand);
        if (type) return bind_type_test(binder, syntax, value, type);
        operand = bind_type_or_constant(binder, pattern->unary.operand);
    }
    if (operand && operand->kind == BOUND_TYPE)
        return bind_type_test(binder, syntax, value, operand->type);
    Bound *node = bound_wrap(bind_site(binder, syntax), BOUND_IS_PATTERN,
                             bind_known(binder, KNOWN_BOOLEAN), check_matched_value(binder, value));
    TypeSymbol *input = node->value->type;
    node->pattern = operand ? pattern_for(binder, pattern, operand, input)
                    : pattern->kind == SYNTAX_NOT_PATTERN
                        ? bind_negation(binder, pattern, input, true)
                        : bind_pattern(binder, pattern, input);
    Coverage *coverage = coverage_new(binder->compiler);
    if (coverage_includes(coverage, node->pattern))
        bind_error(binder, syntax, "CS8518", "No value of type '%s' can match this pattern",
                   bind_type_name(binder, input));
    coverage_add(coverage, node->pattern);
    if (coverage_is_complete(coverage)) node->flags |= FLAG_ALWAYS_MATCHES;
    return node;
}
