/* Binds element access: arrays, indexers, and the indices and ranges that count from the end. */
#include "compiler/bind/expressions.h"

/* ---- ^i and i..j ---- */

/* Converts an operand, through `lifted` if there is one. */
static Bound *operand_as(Binder *binder, Bound *lifted, Bound *value, TypeSymbol *type) {
    if (!lifted) return bind_convert(binder, value, type);
    return bind_lift_operand(
        binder, lifted,
        bind_convert(binder, value,
                     bound_is_nullable(value) ? bind_nullable_of(binder, type) : type));
}

static Bound *finish_lifting(Binder *binder, Bound *lifted, Bound *value) {
    if (!lifted) return value;
    lifted->type = bind_nullable_of(binder, value->type);
    lifted->result = bound_nullable(bind_site(binder, lifted->syntax), lifted->type, value);
    return lifted;
}

static Bound *new_index(Binder *binder, Site at, Bound *value, bool is_from_end) {
    return bound_call_known(at, bind_known(binder, KNOWN_INDEX), ".ctor/2", NULL,
                            BOUND_LIST(at, value, bound_bool(at, is_from_end)));
}

Bound *bind_from_end(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    Bound *value = bind_operand(binder, syntax->unary.operand);
    Bound *lifted = bound_is_nullable(value) ? bound_new(at, BOUND_LIFTED, NULL) : NULL;
    value = operand_as(binder, lifted, value, bind_known(binder, KNOWN_INT32));
    return bound_has_error(value)
               ? value
               : finish_lifting(binder, lifted, new_index(binder, at, value, true));
}

Bound *bind_range(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    TypeSymbol *index = bind_known(binder, KNOWN_INDEX);
    Bound *start =
        syntax->binary.left ? bind_operand(binder, syntax->binary.left) : bound_int(at, 0);
    Bound *end = syntax->binary.right ? bind_operand(binder, syntax->binary.right)
                                      : new_index(binder, at, bound_int(at, 0), true);
    Bound *lifted = bound_is_nullable(start) || bound_is_nullable(end)
                        ? bound_new(at, BOUND_LIFTED, NULL)
                        : NULL;
    start = operand_as(binder, lifted, start, index);
    end = operand_as(binder, lifted, end, index);
    if (bound_has_error(start) || bound_has_error(end)) return bind_failed(binder, syntax);
    return finish_lifting(binder, lifted,
                          bound_call_known(at, bind_known(binder, KNOWN_RANGE), ".ctor/2", NULL,
                                           BOUND_LIST(at, start, end)));
}

/* ---- Access by Index and Range, for types that have a length and take ints ---- */

Bound *bind_length_of(Binder *binder, Syntax *syntax, Bound *receiver) {
    static const char *const names[] = {"Length", "Count"};
    if (receiver->type->kind == TYPE_SYMBOL_ARRAY && receiver->type->rank > 1) return NULL;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        MemberQuery query = {.name = compiler_name(binder->compiler, names[i]),
                             .through = receiver->type};
        Lookup lookup = lookup_members(binder, receiver->type, query);
        PropertySymbol *property =
            lookup.found.count == 1 ? as_property(lookup.found.items[0]) : NULL;
        if (property && property->symbol.type->known == KNOWN_INT32 &&
            !SYMBOL_IS(property, SYMBOL_STATIC))
            return bind_member_value(binder, syntax, receiver, query.name, INVOKE_QUIETLY);
    }
    return NULL;
}

/* An Index that has been evaluated. Where it was written in place, no Index is ever made. */
typedef struct Position {
    Bound *value;
    enum { FROM_START, FROM_END, FROM_EITHER } origin;
} Position;

static bool is_made_by(const Bound *node, KnownType type, const char *method) {
    return (node->kind == BOUND_NEW || node->kind == BOUND_CALL) &&
           node->syntax->kind != SYNTAX_NEW && node->type->known == type &&
           node->method->symbol.container == &node->type->symbol &&
           string_equal(node->method->symbol.name, method);
}

static Position evaluate_position(Site at, Bound *sequence, Bound *index) {
    if (is_made_by(index, KNOWN_INDEX, ".ctor"))
        return (Position){bound_save(at, sequence, index->list.items[0]), FROM_END};
    if (is_made_by(index, KNOWN_INDEX, "op_Implicit"))
        return (Position){bound_save(at, sequence, index->list.items[0]), FROM_START};
    return (Position){bound_save(at, sequence, index), FROM_EITHER};
}

static Bound *offset_of(Binder *binder, Site at, Position position, const Bound *length) {
    if (position.origin == FROM_START) return position.value;
    if (position.origin == FROM_END)
        return bound_binary(at, OPERATOR_SUBTRACT, bind_copy(binder, length), position.value);
    return bound_call_known(at, position.value->type, "GetOffset", position.value,
                            BOUND_LIST(at, bind_copy(binder, length)));
}

static Bound *access_by_index(Binder *binder, Site at, Bound *receiver, Bound *index) {
    Bound *sequence = bound_sequence(at);
    receiver = bound_stabilize_receiver(at, sequence, receiver);
    Position position = evaluate_position(at, sequence, index);
    Bound *offset = offset_of(binder, at, position, bind_length_of(binder, at.syntax, receiver));
    return bound_sequence_end(
        sequence, bind_element_access(binder, at.syntax, receiver,
                                      bind_arguments_of(binder, BOUND_LIST(at, offset))));
}

Bound *bind_slice(Binder *binder, Site at, Bound *receiver, Bound *start, Bound *count) {
    const char *method = receiver->type->known == KNOWN_STRING ? "Substring" : "Slice";
    return bind_invoke_member(binder, at.syntax, receiver, method,
                              bind_arguments_of(binder, BOUND_LIST(at, start, count)),
                              INVOKE_NO_EXTENSIONS);
}

static Bound *access_by_range(Binder *binder, Site at, Bound *receiver, Bound *range) {
    Bound *sequence = bound_sequence(at);
    receiver = bound_stabilize_receiver(at, sequence, receiver);
    BoundList ends = range->list;
    if (!is_made_by(range, KNOWN_RANGE, ".ctor")) {
        range = bound_save(at, sequence, range);
        ends = BOUND_LIST(
            at, bound_call_known(at, range->type, "get_Start", range, BOUND_NO_LIST),
            bound_call_known(at, range->type, "get_End", bind_copy(binder, range), BOUND_NO_LIST));
    }
    Position first = evaluate_position(at, sequence, ends.items[0]),
             last = evaluate_position(at, sequence, ends.items[1]);
    Bound *length = bind_length_of(binder, at.syntax, bind_copy(binder, receiver));
    if (first.origin != FROM_START || last.origin != FROM_START)
        length = bound_save(at, sequence, length);
    Bound *start = bound_save(at, sequence, offset_of(binder, at, first, length));
    Bound *count = bound_binary(at, OPERATOR_SUBTRACT, offset_of(binder, at, last, length),
                                bind_copy(binder, start));
    return bound_sequence_end(sequence, bind_slice(binder, at, receiver, start, count));
}

static bool is_sole(Binder *binder, Arguments arguments, KnownType known) {
    if (arguments.count != 1 || arguments.items[0].ref_kind) return false;
    Bound *value = arguments.items[0].value;
    return value->type && !known_is_numeric(value->type->known) &&
           conversion_exists(binder, value, bind_known(binder, known));
}

/* Whether one of the methods or indexers takes just so many ints. */
static bool takes_ints(Symbols members, uint32_t count) {
    for (uint32_t i = 0; i < members.count; i++) {
        ParameterSymbols parameters = symbol_parameters(members.items[i]);
        bool fits = parameters.count == count && !SYMBOL_IS(members.items[i], SYMBOL_STATIC);
        for (uint32_t j = 0; fits && j < count; j++)
            fits = parameters.items[j]->symbol.type->known == KNOWN_INT32 &&
                   !parameters.items[j]->symbol.ref_kind;
        if (fits) return true;
    }
    return false;
}

static bool can_slice(Binder *binder, TypeSymbol *type) {
    MemberQuery slice = {.name = compiler_name(binder->compiler, "Slice"), .is_invoked = true};
    return type->known == KNOWN_STRING || takes_ints(lookup_members(binder, type, slice).found, 2);
}

bool bind_is_accessed_by_ints(Binder *binder, TypeSymbol *type, Arguments arguments) {
    bool is_index = is_sole(binder, arguments, KNOWN_INDEX);
    if (type->kind == TYPE_SYMBOL_ARRAY) return is_index;
    MemberQuery query = {.name = binder->compiler->indexer_name, .through = type};
    Symbols indexers = lookup_members(binder, type, query).found;
    Resolution resolution =
        overload_resolve(binder, (Invocation){.members = indexers, .arguments = arguments});
    if (overload_found(&resolution)) return false;
    return is_index ? takes_ints(indexers, 1) : can_slice(binder, type);
}

/* ---- Arrays and indexers ---- */

static Bound *access_array(Binder *binder, Site at, Bound *array, Arguments arguments) {
    TypeSymbol *type = array->type;
    if (arguments.count != type->rank)
        return bind_error(binder, at.syntax, "CS0022", "This array takes %u %s inside []",
                          type->rank, type->rank == 1 ? "index" : "indices");
    Bound *first = arguments.items[0].value;
    if (!conversion_exists(binder, first, bind_known(binder, KNOWN_INT32)) &&
        is_sole(binder, arguments, KNOWN_INDEX))
        return access_by_index(binder, at, array,
                               bind_convert(binder, first, bind_known(binder, KNOWN_INDEX)));
    if (is_sole(binder, arguments, KNOWN_RANGE)) {
        MethodSymbol *slice = symbol_known_method(
            binder->compiler, bind_known(binder, KNOWN_RUNTIME_HELPERS), "GetSubArray");
        return bound_call(
            at, NULL, symbol_construct_method(binder->compiler, slice, &type->element),
            BOUND_LIST(at, array, bind_convert(binder, first, bind_known(binder, KNOWN_RANGE))));
    }
    Bound *element = bound_wrap(at, BOUND_ELEMENT, type->element, array);
    for (uint32_t i = 0; i < arguments.count; i++) {
        Argument argument = arguments.items[i];
        if (argument.name || argument.ref_kind)
            return bind_error(binder, argument.value->syntax, argument.name ? "CS1742" : "CS1615",
                              "An array's index takes no name or modifier");
        bound_append(at, element, bind_array_index(binder, argument.value));
    }
    return element;
}

static bool is_outside_inline_array(const Bound *receiver, Arguments arguments) {
    const TypeDeclaration *type = receiver->type ? receiver->type->declaration : NULL;
    const Constant *index = arguments.count == 1 ? arguments.items[0].value->constant : NULL;
    return type && type->inline_array_length && index && index->kind == KNOWN_INT32 &&
           (uint64_t)index->integer >= type->inline_array_length;
}

Bound *bind_element_access(Binder *binder, Syntax *syntax, Bound *receiver, Arguments arguments) {
    Site at = bind_site(binder, syntax);
    if (bound_has_error(receiver) || bind_arguments_failed(binder, arguments))
        return bind_failed(binder, syntax);
    if (is_outside_inline_array(receiver, arguments))
        return bind_error(binder, arguments.items[0].value->syntax, "CS9166",
                          "The index is outside the bounds of the inline array");
    receiver = bind_inline_array_as_span(binder, receiver);
    TypeSymbol *type = receiver->type;
    if (type && type->kind == TYPE_SYMBOL_ARRAY)
        return access_array(binder, at, receiver, arguments);
    MemberQuery query = {.name = binder->compiler->indexer_name,
                         .through = receiver->flags & FLAG_BASE ? NULL : type};
    Lookup lookup = type ? lookup_members(binder, type, query) : (Lookup){0};
    Resolution resolution =
        overload_resolve(binder, (Invocation){.members = lookup.found, .arguments = arguments});
    if (overload_succeeded(&resolution)) {
        Bound *node = bound_wrap(at, BOUND_PROPERTY, resolution.best->member->type, receiver);
        node->symbol = resolution.best->member;
        return bind_pass_arguments(binder, node, &resolution);
    }
    if (type && !overload_found(&resolution) && bind_length_of(binder, syntax, receiver)) {
        Bound *argument = arguments.items[0].value;
        if (takes_ints(lookup.found, 1) && is_sole(binder, arguments, KNOWN_INDEX))
            return access_by_index(binder, at, receiver,
                                   bind_convert(binder, argument, bind_known(binder, KNOWN_INDEX)));
        if (is_sole(binder, arguments, KNOWN_RANGE) && can_slice(binder, type))
            return access_by_range(binder, at, receiver,
                                   bind_convert(binder, argument, bind_known(binder, KNOWN_RANGE)));
    }
    if (bind_is_partly_unknown(binder, receiver)) return bind_failed(binder, syntax);
    if (resolution.best) return overload_report(binder, syntax, &resolution);
    if (lookup.inaccessible)
        return bind_lookup_result(binder, syntax, receiver, &lookup, (TypeSymbols){0});
    return bind_error(binder, syntax, "CS0021", "A '%s' cannot be indexed with []",
                      bind_describe(binder, receiver));
}

Bound *bind_index(Binder *binder, Syntax *syntax) {
    Syntax *target = syntax->call.target;
    Bound *receiver =
        target->kind == SYNTAX_BASE ? bind_this(binder, target) : bind_operand(binder, target);
    if (!bound_is_function(receiver)) receiver = bind_as_value(binder, receiver);
    return bind_element_access(binder, syntax, receiver,
                               bind_arguments(binder, syntax->call.arguments));
}
