/* Looks up the fields and methods that a listing names, and makes their tokens. */
#include "asm/link/linker.h"

enum { DEEPEST_INHERITANCE = 256 };

typedef struct MemberSlot {
    const LinkedClass *class;
    TableId table;
    uint32_t signature_cell;
    Text name;
    IlMember *member;
} MemberSlot;

static bool is_same_slot(const void *item, const void *wanted) {
    const MemberSlot *a = item, *b = wanted;
    return a->class == b->class && a->table == b->table && a->signature_cell == b->signature_cell &&
           text_equal(a->name, b->name);
}

IlMember **linker_member_slot(Linker *linker, const LinkedClass *class, TableId table, Text name,
                              uint32_t signature_cell) {
    MemberSlot wanted = {class, table, signature_cell, name, NULL};
    uint64_t hash = hash_combine(hash_bytes(name.chars, name.length),
                                 (uint64_t) class->token << 32 | signature_cell);
    MemberSlot *slot = table_find(&linker->members, hash, is_same_slot, &wanted);
    if (!slot) {
        slot = arena_copy(linker->arena, &wanted, sizeof wanted);
        table_add(linker->arena, &linker->members, hash, slot);
    }
    return &slot->member;
}

/* The runtime supplies the body of an `extern` method that is marked so. */
static bool is_supplied(const IlMember *member) {
    for (uint32_t i = 0; i < member->attributes.count; i++) {
        const IlTypeName *type = linker_name_of(member->attributes.items[i].constructor->owner);
        if (type && text_ends_with(type->text, ".UnsafeAccessorAttribute")) return true;
    }
    return member->written_in && member->written_in->flags & TYPE_FLAG_IMPORT;
}

bool linker_is_outline(const IlMember *member) {
    if (member->table != TABLE_METHOD || member->method->body.statements.count) return false;
    return !(member->flags & (METHOD_FLAG_ABSTRACT | METHOD_FLAG_PINVOKE)) &&
           !(member->method->implementation_flags &
             (IMPL_CODE_MASK | IMPL_FLAG_INTERNAL_CALL | IMPL_FLAG_FORWARD_REF)) &&
           !is_supplied(member);
}

/* ---- Searching ---- */

static TableId table_of(const IlReference *reference) {
    return reference->signature.kind == SIGNATURE_FIELD ? TABLE_FIELD : TABLE_METHOD;
}

/* One with as many parameters; of several, one whose parameters are spelled alike. */
static const IlMember *member_named(const LinkedClass *class, const IlReference *reference,
                                    uint32_t parameter_count) {
    const IlMember *found = NULL;
    for (uint32_t i = 0; i < class->merged.members.count; i++) {
        const IlMember *member = class->merged.members.items[i];
        if (member->table != table_of(reference) || !text_equal(member->name, reference->name) ||
            member->signature.parameters.count != parameter_count)
            continue;
        IlSignature wanted = reference->signature;
        wanted.result = member->signature.result;
        if (!found || listing_signatures_match(&wanted, &member->signature)) found = member;
    }
    return found;
}

static Token library_method_named(Linker *linker, Token type, Text name, uint32_t parameter_count) {
    const Image *library = linker->library;
    TOKEN_EACH (method, image_methods(library, type)) {
        if (text_is(name, image_name(library, method)) &&
            signature_summary(image_signature(library, method)).count == parameter_count)
            return method;
    }
    return 0;
}

/* A member may be named through a class that inherits it. Gives its definition where that can
   stand for the reference; `*may_exist` tells whether the runtime might find another. */
static const IlMember *find_inherited(Linker *linker, const LinkedClass *class,
                                      const IlReference *reference, uint32_t signature_cell,
                                      bool *may_exist) {
    uint32_t count = reference->signature.parameters.count;
    for (int depth = 0; class->merged.base && depth < DEEPEST_INHERITANCE; depth++) {
        const IlTypeName *base = linker_resolve(linker, class->merged.base);
        if (!base) break;
        if (!base->definition) {
            bool is_root =
                text_is(base->text, "System.Object") || text_is(base->text, "System.ValueType");
            *may_exist = table_of(reference) == TABLE_METHOD &&
                         (!is_root ||
                          library_method_named(linker, base->library_type, reference->name, count));
            break;
        }
        class = base->definition;
        const IlMember *member = *linker_member_slot(linker, class, table_of(reference),
                                                     reference->name, signature_cell);
        if (member && !class->merged.generics.count) return member;
        *may_exist = class->merged.generics.count && member_named(class, reference, count);
        if (*may_exist) break;
    }
    return NULL;
}

static const char *nearest_member(Linker *linker, const LinkedClass *class,
                                  const IlReference *reference) {
    Suggestion suggestion = {.wanted = reference->name};
    const IlMember *best = NULL;
    for (uint32_t i = 0; i < class->merged.members.count; i++) {
        const IlMember *member = class->merged.members.items[i];
        if (member->table != table_of(reference)) continue;
        const char *name = text_copy(&linker->scratch, member->name);
        suggestion_consider(&suggestion, name);
        bool is_alike = listing_signatures_match(&member->signature, &reference->signature) &&
                        name[0] != '.' && !text_starts_with(reference->name, ".");
        if (suggestion.best == name || (!best && is_alike)) best = member;
    }
    const IlMember *overload =
        member_named(class, reference, reference->signature.parameters.count);
    if (overload) best = overload;
    if (best)
        suggestion.best = listing_describe_member(linker->listing, reference->owner, best->name,
                                                  &best->signature);
    return listing_hint(linker->listing, suggestion);
}

static void report_missing(Linker *linker, const LinkedClass *class, const IlReference *reference,
                           bool is_outline) {
    Listing *listing = linker->listing;
    bool wants_hint = !is_outline && listing->gaps.count < MOST_HINTS;
    listing_add_gap(
        listing, reference->location, "the %s %s%s",
        is_outline                           ? "body of"
        : table_of(reference) == TABLE_FIELD ? "field"
                                             : "method",
        listing_describe_member(listing, reference->owner, reference->name, &reference->signature),
        wants_hint ? nearest_member(linker, class, reference) : "");
}

/* The definition of a member of one of the listing's classes. NULL leaves it to the runtime, or
   follows a report. */
static const IlMember *find_member(Linker *linker, const LinkedClass *class,
                                   const IlReference *reference, uint32_t signature_cell) {
    const IlMember *member =
        *linker_member_slot(linker, class, table_of(reference), reference->name, signature_cell);
    bool may_exist = false;
    if (!member && !text_is(reference->name, ".ctor"))
        member = find_inherited(linker, class, reference, signature_cell, &may_exist);
    if (member ? linker_is_outline(member) && !member->method->body.is_cut_short : !may_exist)
        report_missing(linker, class, reference, member);
    return member;
}

/* ---- Tokens ---- */

static LinkedClass *class_of(Linker *linker, const IlReference *reference) {
    if (!reference->owner) return linker->global_class;
    const IlTypeName *name = linker_resolve(linker, reference->owner);
    return name ? name->definition : NULL;
}

static Signature signature_of_reference(Linker *linker, const IlReference *reference) {
    linker->referenced_class = class_of(linker, reference);
    Signature signature = linker_signature(linker, &reference->signature);
    linker->referenced_class = NULL;
    return signature;
}

static Token definition_or_reference(Linker *linker, const IlReference *reference,
                                     Signature signature) {
    ImageBuilder *builder = linker->builder;
    const LinkedClass *class = class_of(linker, reference);
    uint32_t cell = builder_signature(builder, &signature), fixed_cell = cell;
    bool has_extras = signature.extra_count;
    if (has_extras) {
        signature.count -= signature.extra_count;
        signature.extra_count = 0;
        fixed_cell = builder_signature(builder, &signature);
    }
    const IlMember *member = class ? find_member(linker, class, reference, fixed_cell) : NULL;
    bool is_instance = reference->owner && reference->owner->element == ELEMENT_GENERICINST;
    if (member && !is_instance)
        return has_extras ? builder_member_ref(builder, member->token, member->name, cell)
                          : member->token;
    Token parent = reference->owner ? linker_type_token(linker, reference->owner) : class->token;
    return builder_member_ref(builder, parent, reference->name, cell);
}

Token linker_member_token(Linker *linker, const IlReference *reference) {
    Token token =
        definition_or_reference(linker, reference, signature_of_reference(linker, reference));
    if (!reference->arguments.count) return token;
    return builder_method_spec(linker->builder, token,
                               linker_sig_types(linker, reference->arguments),
                               reference->arguments.count);
}

Token linker_accessor_token(Linker *linker, const IlReference *reference) {
    const LinkedClass *class = linker->class;
    Signature signature = linker_signature(linker, &reference->signature);
    const IlMember *method = *linker_member_slot(linker, class, TABLE_METHOD, reference->name,
                                                 builder_signature(linker->builder, &signature));
    if (!method) method = member_named(class, reference, signature.count);
    if (!method) report_missing(linker, class, reference, false);
    return method ? method->token : 0;
}

/* ---- The short form of .override ---- */

/* `own`, but with a class's generic parameter wherever `model` has one. */
static const SigType *generalize(Linker *linker, const SigType *own, const SigType *model) {
    if (model->element == ELEMENT_VAR) return model;
    if (own->element != model->element || !own->inner) return own;
    SigType *copy = arena_copy(&linker->scratch, own, sizeof *own);
    copy->inner = generalize(linker, own->inner, model->inner);
    if (own->element != ELEMENT_GENERICINST || own->argument_count != model->argument_count)
        return copy;
    copy->arguments = ARENA_ARRAY(&linker->scratch, const SigType *, own->argument_count);
    for (uint32_t i = 0; i < own->argument_count; i++)
        copy->arguments[i] = generalize(linker, own->arguments[i], model->arguments[i]);
    return copy;
}

/* The signature with which the class declares the method, as far as it is known. */
static const Signature *declared_signature(Linker *linker, const IlReference *reference,
                                           uint32_t count) {
    const IlTypeName *name = linker_resolve(linker, reference->owner);
    if (!name) return NULL;
    if (!name->definition) {
        Token method = library_method_named(linker, name->library_type, reference->name, count);
        return method ? signature_of(&linker->scratch, linker->library, method) : NULL;
    }
    const IlMember *member = member_named(name->definition, reference, count);
    if (!member) return NULL;
    const Linker outer = *linker;
    linker->class = name->definition;
    linker->method = member;
    Signature signature = linker_signature(linker, &member->signature);
    linker->class = outer.class;
    linker->method = outer.method;
    return arena_copy(&linker->scratch, &signature, sizeof signature);
}

/* Reflector leaves the arguments off a generic interface; the class's heading has them. */
static const IlType *as_implemented(const Linker *linker, const IlType *owner) {
    IlBounds interfaces = linker->class->merged.interfaces;
    for (uint32_t i = 0; owner->element == ELEMENT_CLASS && i < interfaces.count; i++)
        if (linker_name_of(interfaces.items[i]->type) == owner->name)
            return interfaces.items[i]->type;
    return owner;
}

Token linker_overridden_token(Linker *linker, const IlReference *reference,
                              const IlSignature *overrider) {
    IlReference whole = *reference;
    if (reference->signature.result)
        return definition_or_reference(linker, reference,
                                       signature_of_reference(linker, reference));
    whole.owner = as_implemented(linker, reference->owner);
    whole.signature = *overrider;
    Signature signature = linker_signature(linker, overrider);
    const Signature *model = declared_signature(linker, &whole, signature.count);
    if (!model) return definition_or_reference(linker, &whole, signature);
    /* An override's result may be narrower than the one declared. */
    bool can_copy = class_of(linker, &whole) || model->result->element == ELEMENT_OBJECT;
    signature.result =
        can_copy ? model->result : generalize(linker, signature.result, model->result);
    for (uint32_t i = 0; whole.owner->element == ELEMENT_GENERICINST && i < signature.count; i++)
        signature.types[i] = generalize(linker, signature.types[i], model->types[i]);
    return definition_or_reference(linker, &whole, signature);
}
