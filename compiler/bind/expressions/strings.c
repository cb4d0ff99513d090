/* Binds string concatenation and interpolated strings. */
#include "compiler/bind/expressions.h"

/* Up to this many strings are joined by String.Concat, with no handler. */
enum { MOST_CONCATENATED_PARTS = 4 };

/* In characters. Constants that each join the one before to itself double. */
enum { LONGEST_JOINED_CONSTANT = 1 << 23 };

static Utf16 text_of_constant(const Constant *constant) {
    return constant->kind == KNOWN_STRING ? constant->string : (Utf16){0};
}

static bool is_constant_string(const Bound *value) {
    return value->constant && value->type && value->type->known == KNOWN_STRING;
}

/* The `symbol` of a LITERAL that joined others: room to join more without copying it again. */
typedef VECTOR(uint16_t) Units;

static void append_units(Arena *arena, Units *units, Utf16 text) {
    for (size_t i = 0; i < text.length; i++) VECTOR_PUSH(arena, units, text.units[i]);
}

static Bound *join_constants(Binder *binder, Site at, const Bound *left, const Bound *right) {
    if (text_of_constant(left->constant).length + text_of_constant(right->constant).length >
        LONGEST_JOINED_CONSTANT)
        return bind_error(binder, right->syntax, "CS8095",
                          "This makes a constant of more than %d characters",
                          LONGEST_JOINED_CONSTANT);
    Units *units = left->kind == BOUND_LITERAL ? left->symbol : NULL;
    if (!units) {
        units = ARENA_NEW(binder->arena, Units);
        append_units(binder->arena, units, text_of_constant(left->constant));
    }
    append_units(binder->arena, units, text_of_constant(right->constant));
    Bound *joined = bound_literal(
        at, left->type, constant_string(binder->arena, (Utf16){units->items, units->count}));
    joined->symbol = units;
    return joined;
}

static void add_operand(Binder *binder, Site at, Bound *concat, Bound *operand) {
    if (operand->kind == BOUND_CONCAT) {
        for (uint32_t i = 0; i < operand->list.count; i++)
            add_operand(binder, at, concat, operand->list.items[i]);
    } else if (concat->list.count && is_constant_string(operand) &&
               is_constant_string(VECTOR_LAST(&concat->list))) {
        VECTOR_LAST(&concat->list) =
            join_constants(binder, at, VECTOR_LAST(&concat->list), operand);
    } else {
        bound_append(at, concat, operand);
    }
}

Bound *bind_concatenation(Binder *binder, Syntax *syntax, Bound *left, Bound *right) {
    Site at = bind_site(binder, syntax);
    TypeSymbol *string = bind_known(binder, KNOWN_STRING);
    if (is_constant_string(left) && is_constant_string(right))
        return join_constants(binder, at, left, right);
    if (left->kind == BOUND_INTERPOLATED && right->kind == BOUND_INTERPOLATED) {
        for (uint32_t i = 0; i < right->list.count; i++)
            bound_append(at, left, right->list.items[i]);
        left->flags |= right->flags;
        left->constant = NULL;
        left->syntax = syntax;
        return left;
    }
    Bound *concat = left->kind == BOUND_CONCAT ? left : bound_new(at, BOUND_CONCAT, string);
    concat->syntax = syntax;
    Bound *operands[] = {left, right};
    for (int i = concat == left; i < 2; i++) {
        Bound *operand = operands[i];
        operand = operand->type ? bind_as_value(binder, operand)
                                : bind_convert(binder, operand, bind_known(binder, KNOWN_OBJECT));
        add_operand(binder, at, concat, operand);
    }
    return concat;
}

/* ---- Interpolated strings ---- */

static Bound *bind_hole(Binder *binder, Syntax *syntax) {
    Bound *hole = bound_wrap(bind_site(binder, syntax), BOUND_HOLE, NULL,
                             bind_operand(binder, syntax->interpolation.value));
    if (syntax->interpolation.alignment) {
        hole->second = bind_converted(binder, syntax->interpolation.alignment,
                                      bind_known(binder, KNOWN_INT32));
        if (bound_has_error(hole->second)) return hole->second;
        if (!hole->second->constant)
            return bind_error(binder, hole->second->syntax, "CS0150",
                              "The width must be a constant");
    }
    if (syntax->interpolation.format)
        hole->third = bind_expression(binder, syntax->interpolation.format);
    return bound_has_error(hole->value) ? hole->value : hole;
}

/* The string that a part stands for unformatted; NULL if it is anything else. */
static Bound *plain_string(Bound *part) {
    if (part->kind != BOUND_HOLE) return part;
    bool is_string = part->value->type && part->value->type->known == KNOWN_STRING;
    return is_string && !part->second && !part->third ? part->value : NULL;
}

Bound *bind_interpolated_string(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    Bound *node = bound_new(at, BOUND_INTERPOLATED, bind_known(binder, KNOWN_STRING));
    Bound *joined = bound_string(at, TEXT(""));
    uint32_t await_count = binder->function->await_count;
    bool has_error = false;
    SYNTAX_EACH (item, syntax->list.items) {
        Bound *part = item->kind == SYNTAX_INTERPOLATION ? bind_hole(binder, item)
                                                         : bind_expression(binder, item);
        has_error |= bound_has_error(part);
        bound_append(at, node, part);
        Bound *plain = plain_string(part);
        joined =
            joined && plain && plain->constant ? join_constants(binder, at, joined, plain) : NULL;
    }
    if (joined) node->constant = joined->constant;
    if (binder->function->await_count != await_count) node->flags = FLAG_HOLE_AWAITS;
    return has_error ? bind_failed(binder, syntax) : node;
}

bool interpolation_is_handler(Binder *binder, TypeSymbol *type) {
    if (type->known != KNOWN_NONE) return type->known == KNOWN_INTERPOLATED_STRING_HANDLER;
    return (type->kind == TYPE_SYMBOL_STRUCT || type->kind == TYPE_SYMBOL_CLASS) &&
           symbol_find_attribute(binder->compiler, type->symbol.definition,
                                 "InterpolatedStringHandlerAttribute");
}

static Bound *append_part(Binder *binder, Bound *handler, Bound *part) {
    Site at = bind_site(binder, part->syntax);
    bool is_hole = part->kind == BOUND_HOLE;
    Arguments arguments = bind_arguments_of(binder, BOUND_LIST(at, is_hole ? part->value : part));
    if (is_hole && part->second)
        VECTOR_PUSH(
            binder->arena, &arguments,
            (Argument){part->second, compiler_name(binder->compiler, "alignment"), REF_NONE});
    if (is_hole && part->third)
        VECTOR_PUSH(binder->arena, &arguments,
                    (Argument){part->third, compiler_name(binder->compiler, "format"), REF_NONE});
    return bind_invoke_member(binder, at.syntax, bind_copy(binder, handler),
                              is_hole ? "AppendFormatted" : "AppendLiteral", arguments,
                              INVOKE_NO_EXTENSIONS);
}

/* Sets `*is_enabled` if the constructor has the trailing `out bool` that can skip the appends. */
static Bound *new_handler(Binder *binder, Bound *sequence, Bound *string, TypeSymbol *type,
                          Arguments extra, Bound **is_enabled) {
    Site at = bind_site(binder, string->syntax);
    int32_t literal_length = 0, hole_count = 0;
    for (uint32_t i = 0; i < string->list.count; i++) {
        const Bound *part = string->list.items[i];
        if (part->kind == BOUND_HOLE) hole_count++;
        else literal_length += (int32_t)part->constant->string.length;
    }
    Arguments arguments = bind_arguments_of(
        binder, BOUND_LIST(at, bound_int(at, literal_length), bound_int(at, hole_count)));
    for (uint32_t i = 0; i < extra.count; i++)
        VECTOR_PUSH(binder->arena, &arguments, extra.items[i]);
    uint32_t mark = binder->compiler->diagnostics->list.count;
    Bound *plain =
        bind_end_attempt(binder, INVOKE_QUIETLY, mark,
                         bind_constructor_call(binder, at.syntax, type, NULL, arguments));
    if (plain) return plain;
    Bound *flag = bound_new(at, BOUND_UNTYPED_VARIABLE, NULL);
    *is_enabled = bind_settle_variable(binder, flag, bind_known(binder, KNOWN_BOOLEAN), sequence);
    VECTOR_PUSH(binder->arena, &arguments,
                (Argument){bind_copy(binder, *is_enabled), NULL, REF_OUT});
    return bind_constructor_call(binder, at.syntax, type, NULL, arguments);
}

/* Fills a handler in the sequence, and returns it. */
static Bound *fill_handler(Binder *binder, Bound *sequence, Bound *string, TypeSymbol *type,
                           Arguments extra) {
    Site at = bind_site(binder, string->syntax);
    Bound *goes_on = NULL,
          *handler = bound_save(at, sequence,
                                new_handler(binder, sequence, string, type, extra, &goes_on));
    for (uint32_t i = 0; i < string->list.count; i++) {
        Bound *append = append_part(binder, handler, string->list.items[i]);
        if (append->type->known != KNOWN_BOOLEAN) {
            if (!goes_on) {
                bound_append(at, sequence, append);
                continue;
            }
            Bound *step = bound_sequence(at);
            bound_append(at, step, append);
            append = bound_sequence_end(step, bound_bool(at, true));
        }
        goes_on = goes_on ? bound_binary(at, OPERATOR_LOGICAL_AND, goes_on, append) : append;
    }
    if (goes_on) bound_append(at, sequence, goes_on);
    return handler;
}

static void append_ascii(Arena *arena, Units *units, const char *text) {
    for (; *text; text++) VECTOR_PUSH(arena, units, (uint16_t)*text);
}

/* A composite format, and the holes' values as objects. */
static BoundList format_arguments(Binder *binder, Bound *string) {
    Site at = bind_site(binder, string->syntax);
    Arena *arena = binder->arena;
    BoundList arguments = BOUND_LIST(at, NULL);
    Units format = {0};
    for (uint32_t i = 0; i < string->list.count; i++) {
        Bound *part = string->list.items[i];
        for (size_t j = 0; part->kind != BOUND_HOLE && j < part->constant->string.length; j++) {
            uint16_t unit = part->constant->string.units[j];
            VECTOR_PUSH(arena, &format, unit);
            if (unit == '{' || unit == '}') VECTOR_PUSH(arena, &format, unit);
        }
        if (part->kind != BOUND_HOLE) continue;
        append_ascii(arena, &format, text_format(arena, "{%u", arguments.count - 1));
        if (part->second)
            append_ascii(arena, &format,
                         text_format(arena, ",%d", (int)part->second->constant->integer));
        if (part->third) {
            append_ascii(arena, &format, ":");
            append_units(arena, &format, part->third->constant->string);
        }
        append_ascii(arena, &format, "}");
        VECTOR_PUSH(arena, &arguments,
                    bind_convert(binder, part->value, bind_known(binder, KNOWN_OBJECT)));
    }
    arguments.items[0] = bound_literal(at, string->type,
                                       constant_string(arena, (Utf16){format.items, format.count}));
    return arguments;
}

static Bound *call_formatter(Binder *binder, Bound *string, KnownType owner, const char *method) {
    Bound *type = bind_type_node(binder, string->syntax, bind_known(binder, owner));
    return bind_invoke_member(binder, string->syntax, type, method,
                              bind_arguments_of(binder, format_arguments(binder, string)), 0);
}

/* NULL unless the parts are few, and all strings. */
static Bound *concatenate_parts(Binder *binder, Bound *string) {
    Site at = bind_site(binder, string->syntax);
    if (string->list.count > MOST_CONCATENATED_PARTS) return NULL;
    for (uint32_t i = 0; i < string->list.count; i++)
        if (!plain_string(string->list.items[i])) return NULL;
    Bound *concat = bound_new(at, BOUND_CONCAT, string->type);
    for (uint32_t i = 0; i < string->list.count; i++)
        add_operand(binder, at, concat, bind_as_value(binder, plain_string(string->list.items[i])));
    if (concat->list.count == 1) bound_append(at, concat, bound_string(at, TEXT("")));
    return concat;
}

Bound *interpolation_convert(Binder *binder, Bound *string, TypeSymbol *type, Arguments extra) {
    Site at = bind_site(binder, string->syntax);
    if (type->known == KNOWN_FORMATTABLE_STRING || type->known == KNOWN_IFORMATTABLE)
        return bind_convert(
            binder, call_formatter(binder, string, KNOWN_FORMATTABLE_STRING_FACTORY, "Create"),
            type);
    Bound *sequence = bound_sequence(at);
    if (type->known != KNOWN_STRING)
        return bound_sequence_end(
            sequence, bound_convert(at, CONVERT_IDENTITY, type,
                                    fill_handler(binder, sequence, string, type, extra)));
    if (string->constant) return bound_literal(at, type, string->constant);
    Bound *concat = concatenate_parts(binder, string);
    if (concat) return concat;
    /* The handler is a ref struct, which cannot live across an await. */
    if (string->flags & FLAG_HOLE_AWAITS)
        return call_formatter(binder, string, KNOWN_STRING, "Format");
    TypeSymbol *handler_type = bind_known(binder, KNOWN_INTERPOLATED_STRING_HANDLER);
    Bound *handler = fill_handler(binder, sequence, string, handler_type, extra);
    return bound_sequence_end(
        sequence, bound_call_known(at, handler_type, "ToStringAndClear", handler, BOUND_NO_LIST));
}
