/* Makes, compares and describes the names and types of a listing. */
#include "asm/parse/listing.h"

#include <stdlib.h>

static bool is_same_name(const void *item, const void *wanted) {
    const IlTypeName *a = item, *b = wanted;
    return a->enclosing == b->enclosing && text_equal(a->text, b->text) &&
           text_equal(a->scope, b->scope) && a->scope_is_module == b->scope_is_module;
}

IlTypeName *listing_type_name(Listing *listing, IlTypeName wanted) {
    uint64_t hash = hash_combine(hash_bytes(wanted.text.chars, wanted.text.length),
                                 map_key(wanted.enclosing) + wanted.scope.length);
    IlTypeName *name = table_find(&listing->type_name_table, hash, is_same_name, &wanted);
    if (name) return name;
    name = arena_copy(listing->arena, &wanted, sizeof wanted);
    table_add(listing->arena, &listing->type_name_table, hash, name);
    VECTOR_PUSH(listing->arena, &listing->type_names, name);
    return name;
}

const IlType *listing_named_type(Listing *listing, Text text, Location location) {
    IlType type = {.element = ELEMENT_CLASS,
                   .location = location,
                   .name = listing_type_name(listing, (IlTypeName){.text = text})};
    return arena_copy(listing->arena, &type, sizeof type);
}

void listing_add_gap(Listing *listing, Location location, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    VECTOR_PUSH(listing->arena, &listing->gaps,
                (IlGap){location, text_format_list(listing->arena, format, arguments)});
    va_end(arguments);
}

const char *listing_hint(Listing *listing, Suggestion suggestion) {
    return suggestion.best ? text_format(listing->arena, "; did you mean '%s'?", suggestion.best)
                           : "";
}

uint32_t listing_statement_from(const IlBody *body, int64_t offset) {
    uint32_t low = 0;
    for (uint32_t high = body->statements.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (body->statements.items[middle].il_offset < offset) low = middle + 1;
        else high = middle;
    }
    return low;
}

int64_t listing_number_in_name(Text name, const char *prefix) {
    if (!text_starts_with(name, prefix) || name.length < 3 || name.length > 7) return -1;
    char *end;
    int64_t number = strtoll(name.chars + 2, &end, 10);
    return end == name.chars + name.length ? number : -1;
}

/* ---- Comparing ---- */

static bool names_match(const IlTypeName *a, const IlTypeName *b) {
    if (!a || !b) return a == b;
    return text_equal(a->text, b->text) && names_match(a->enclosing, b->enclosing);
}

static bool lists_match(IlTypes a, IlTypes b) {
    if (a.count != b.count) return false;
    for (uint32_t i = 0; i < a.count; i++)
        if (!listing_types_match(a.items[i], b.items[i])) return false;
    return true;
}

bool listing_types_match(const IlType *a, const IlType *b) {
    if (!a || !b) return a == b;
    if (a->element != b->element || !listing_types_match(a->inner, b->inner)) return false;
    switch (a->element) {
    case ELEMENT_CLASS: return names_match(a->name, b->name);
    case ELEMENT_GENERICINST: return lists_match(a->arguments, b->arguments);
    case ELEMENT_ARRAY: return a->shape->rank == b->shape->rank;
    case ELEMENT_FNPTR: return listing_signatures_match(a->method, b->method);
    case ELEMENT_VAR:
    case ELEMENT_MVAR:
        if (!a->parameter_name.length != !b->parameter_name.length) return true;
        return a->number == b->number && text_equal(a->parameter_name, b->parameter_name);
    default: return true;
    }
}

bool listing_signatures_match(const IlSignature *a, const IlSignature *b) {
    return a->kind == b->kind && a->has_this == b->has_this &&
           a->generic_count == b->generic_count && listing_types_match(a->result, b->result) &&
           lists_match(a->parameters, b->parameters);
}

/* ---- Describing ---- */

void listing_append_type_name(Buffer *buffer, const IlTypeName *name, char separator) {
    if (name->enclosing) {
        listing_append_type_name(buffer, name->enclosing, separator);
        buffer_byte(buffer, separator);
    }
    buffer_text(buffer, name->text);
}

const char *listing_describe_type_name(Listing *listing, const IlTypeName *name) {
    Buffer buffer = {0};
    listing_append_type_name(&buffer, name, '/');
    return buffer_finish(&buffer, listing->arena);
}

static void append_type(Buffer *buffer, const IlType *type);

static void append_list(Buffer *buffer, IlTypes types, const char *brackets) {
    buffer_byte(buffer, brackets[0]);
    for (uint32_t i = 0; i < types.count; i++) {
        if (i) buffer_string(buffer, ", ");
        append_type(buffer, types.items[i]);
    }
    buffer_byte(buffer, brackets[1]);
}

static void append_type(Buffer *buffer, const IlType *type) {
    const char *word = element_info[type->element].ilasm;
    if (type->inner) append_type(buffer, type->inner);
    switch (type->element) {
    case ELEMENT_CLASS: listing_append_type_name(buffer, type->name, '/'); break;
    case ELEMENT_GENERICINST: append_list(buffer, type->arguments, "<>"); break;
    case ELEMENT_ARRAY:
        buffer_byte(buffer, '[');
        buffer_repeat(buffer, ',', type->shape->rank - 1);
        buffer_byte(buffer, ']');
        break;
    case ELEMENT_MODREQ:
    case ELEMENT_MODOPT:
        buffer_format(buffer, " %s(", word);
        append_type(buffer, type->modifier);
        buffer_byte(buffer, ')');
        break;
    case ELEMENT_VAR:
    case ELEMENT_MVAR:
        buffer_string(buffer, word);
        if (type->parameter_name.length) buffer_text(buffer, type->parameter_name);
        else buffer_format(buffer, "%u", type->number);
        break;
    default: buffer_string(buffer, word);
    }
}

const char *listing_describe_member(Listing *listing, const IlType *owner, Text name,
                                    const IlSignature *signature) {
    Buffer buffer = {0};
    if (signature->has_this) buffer_string(&buffer, "instance ");
    if (signature->result) {
        append_type(&buffer, signature->result);
        buffer_byte(&buffer, ' ');
    }
    if (owner) {
        append_type(&buffer, owner);
        buffer_string(&buffer, "::");
    }
    buffer_text(&buffer, name);
    if (signature->generic_count) buffer_format(&buffer, "<[%u]>", signature->generic_count);
    if (signature->kind != SIGNATURE_FIELD) append_list(&buffer, signature->parameters, "()");
    return buffer_finish(&buffer, listing->arena);
}
