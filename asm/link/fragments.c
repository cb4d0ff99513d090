/* Finds the class of each method, field and nested class that was copied without it. */
#include "asm/link/linker.h"

/* How many instructions `this` is followed for on the stack. */
enum { LONGEST_THIS_TRAIL = 64 };

enum { MOST_FRAGMENTS = 4096 };

typedef VECTOR(const void *) Group;

/* Indexes that only a listing with fragments needs. */
typedef struct Placer {
    Linker *linker;
    TextMap type_names; /* by plain name */
    TextMap classes;    /* by plain name */
    TextMap references; /* by the member's name */
    TextMap outlines;   /* of Placed, by name */
    TextMap by_owner; /* references by their IlTypeName, and Placed by their class; see owner_key */
    Map claimed;      /* the IlTypeNames that a nested class has been given */
} Placer;

typedef struct Placed {
    LinkedClass *class;
    const IlMember *member;
} Placed;

static Group group_of(const TextMap *groups, Text key) {
    const Group *group = text_map_get(groups, key);
    return group ? *group : (Group){0};
}

static void add_to_group(Placer *placer, TextMap *groups, Text key, const void *item) {
    Arena *arena = placer->linker->arena;
    Group *group = text_map_get(groups, key);
    if (!group) {
        group = ARENA_NEW(arena, Group);
        text_map_put(arena, groups, key, group);
    }
    VECTOR_PUSH(arena, group, item);
}

static Text owner_key(Arena *arena, const void *owner, Text name) {
    char *key = arena_allocate(arena, sizeof owner + name.length);
    memcpy(key, (const void *)&owner, sizeof owner);
    memcpy(key + sizeof owner, name.chars, name.length);
    return (Text){key, sizeof owner + name.length};
}

static Group group_of_owner(const Placer *placer, const void *owner, Text name) {
    Arena *scratch = &placer->linker->scratch;
    arena_reset(scratch);
    return group_of(&placer->by_owner, owner_key(scratch, owner, name));
}

/* "Box" for "Shop.Box`1". */
static Text plain_name(Text name) {
    name = linker_simple_name(name);
    const char *tick = name.length ? memchr(name.chars, '`', name.length) : NULL;
    return tick ? (Text){name.chars, (size_t)(tick - name.chars)} : name;
}

/* Whether the class is the listing's to define. */
static bool is_own(const Linker *linker, const IlTypeName *name) {
    if (!name) return false;
    if (name->scope.length) return text_equal(name->scope, linker->assembly_name);
    while (name->enclosing) name = name->enclosing;
    Text space = linker_namespace(name->text);
    return !space.length ||
           !image_find_type(linker->library, space, linker_simple_name(name->text));
}

static void index_listing(Placer *placer) {
    const Listing *listing = placer->linker->listing;
    for (uint32_t i = 0; i < listing->type_names.count; i++) {
        const IlTypeName *name = listing->type_names.items[i];
        if (is_own(placer->linker, name))
            add_to_group(placer, &placer->type_names, plain_name(name->text), name);
    }
    for (uint32_t i = 0; i < listing->references.count; i++) {
        const IlReference *reference = listing->references.items[i];
        const IlTypeName *owner = linker_name_of(reference->owner);
        if (reference->owner && !is_own(placer->linker, owner)) continue;
        add_to_group(placer, &placer->references, reference->name, reference);
        add_to_group(placer, &placer->by_owner, owner_key(listing->arena, owner, reference->name),
                     reference);
    }
}

static void index_member(Placer *placer, LinkedClass *class, const IlMember *member) {
    Arena *arena = placer->linker->arena;
    const Placed *placed = arena_copy(arena, &(Placed){class, member}, sizeof *placed);
    if (linker_is_outline(member)) add_to_group(placer, &placer->outlines, member->name, placed);
    else add_to_group(placer, &placer->by_owner, owner_key(arena, class, member->name), placed);
}

static void index_classes(Placer *placer, const LinkedClass *enclosing) {
    for (uint32_t i = 0; i < enclosing->nested.count; i++) {
        LinkedClass *class = enclosing->nested.items[i];
        add_to_group(placer, &placer->classes, plain_name(class->name), class);
        for (uint32_t j = 0; j < class->merged.members.count; j++)
            index_member(placer, class, class->merged.members.items[j]);
        index_classes(placer, class);
    }
}

/* A class called Program, in whichever namespace the listing has it. */
static LinkedClass *default_class(Placer *placer, Location location) {
    Linker *linker = placer->linker;
    Group names = group_of(&placer->type_names, TEXT("Program"));
    const IlTypeName *chosen = NULL;
    for (uint32_t i = 0; i < names.count; i++) {
        const IlTypeName *name = names.items[i];
        if (!name->enclosing && (!chosen || linker_find_class(linker, name))) chosen = name;
    }
    return linker_nested_class(linker, &linker->root, chosen ? chosen->text : TEXT("Program"),
                               location);
}

/* ---- Nested classes ---- */

static bool is_stray(const IlClass *class) {
    return (class->flags & TYPE_VISIBILITY_MASK) > TYPE_FLAG_PUBLIC && !class->name->enclosing;
}

/* Several classes may each have a `<>c`. A class's own code names it best; next, the members that
   are used through each name tell them apart. */
static int fit_of_name(const Placer *placer, const IlClass *class, const IlTypeName *name) {
    enum { OWN_CODE = 1 << 16, TAKEN = 1 << 15 };
    int fit = map_get(&placer->claimed, map_key(name)) ? -TAKEN : 0;
    bool is_in_own_code = false;
    for (uint32_t i = 0; i < class->members.count; i++) {
        const IlMember *member = class->members.items[i];
        Group uses = group_of_owner(placer, name, member->name);
        bool is_used = false;
        for (uint32_t j = 0; j < uses.count; j++) {
            const IlReference *use = uses.items[j];
            if (!listing_signatures_match(&use->signature, &member->signature)) continue;
            is_used = true;
            is_in_own_code |= use->location.source == class->location.source &&
                              use->location.offset > class->location.offset &&
                              use->location.offset < class->end_offset;
        }
        fit += is_used;
    }
    const LinkedClass *known = linker_find_class(placer->linker, name);
    if (known && known->merged.members.count) fit--;
    return fit + (is_in_own_code ? OWN_CODE : 0);
}

static const IlTypeName *best_name(Placer *placer, const IlClass *class) {
    Group names = group_of(&placer->type_names, plain_name(class->name->text));
    const IlTypeName *best = NULL;
    int best_fit = 0;
    for (uint32_t i = 0; i < names.count; i++) {
        const IlTypeName *name = names.items[i];
        if (!name->enclosing) continue;
        int fit = 2 * fit_of_name(placer, class, name) + text_equal(name->text, class->name->text);
        if (best && fit <= best_fit) continue;
        best = name;
        best_fit = fit;
    }
    return best;
}

/* For a class that nothing refers to: one whose outline has it, if any does. */
static LinkedClass *unmentioned_home(Placer *placer, const IlClass *class) {
    Linker *linker = placer->linker;
    for (uint32_t i = 0; i < linker->root.nested.count; i++) {
        LinkedClass *outer = linker->root.nested.items[i];
        if (text_map_get(&outer->nested_by_name, class->name->text)) return outer;
    }
    return default_class(placer, class->location);
}

static void place_class(Placer *placer, const IlClass *declaration) {
    Linker *linker = placer->linker;
    const IlTypeName *name = best_name(placer, declaration);
    LinkedClass *class;
    if (name) {
        map_put(linker->arena, &placer->claimed, map_key(name), placer);
        class = linker_class_named(linker, name, declaration->location);
    } else {
        class = linker_nested_class(linker, unmentioned_home(placer, declaration),
                                    declaration->name->text, declaration->location);
    }
    linker_merge_class(linker, class, declaration);
}

/* ---- Members ---- */

static bool is_same_member(const IlMember *a, const IlMember *b) {
    return a->table == b->table && listing_signatures_match(&a->signature, &b->signature);
}

static bool is_shown_in(const Placer *placer, const LinkedClass *class, const IlMember *member) {
    Group namesakes = group_of_owner(placer, class, member->name);
    for (uint32_t i = 0; i < namesakes.count; i++) {
        const Placed *placed = namesakes.items[i];
        if (is_same_member(placed->member, member)) return true;
    }
    return false;
}

/* A constructor calls another of its own class or of the base, which rules the other classes out.
 */
static bool may_belong(const LinkedClass *class, const IlMember *member) {
    if (member->table != TABLE_METHOD || !text_is(member->name, ".ctor") || !class->is_declared)
        return true;
    const IlTypeName *base = linker_name_of(class->merged.base);
    const IlBody *body = &member->method->body;
    for (uint32_t i = body->statements.count; i--;) {
        const IlStatement *statement = &body->statements.items[i];
        if (statement->opcode != OP_CALL || !text_is(statement->member->name, ".ctor")) continue;
        const IlTypeName *owner = linker_name_of(statement->member->owner);
        if (owner && owner->is_called_value_type) continue;
        Text called = owner ? owner->text : TEXT("System.Object");
        return text_equal(called, class->name) ||
               text_equal(called, base ? base->text : TEXT("System.Object"));
    }
    return true;
}

static bool has_room(const Placer *placer, const LinkedClass *class, const IlMember *member) {
    return !is_shown_in(placer, class, member) && may_belong(class, member);
}

static bool is_called(Text name, Text wanted) {
    return !wanted.length || text_equal(plain_name(name), wanted);
}

static void warn_of_rival(Placer *placer, const IlMember *member, Text chosen, Text rival) {
    const char *message = text_format(placer->linker->arena,
                                      "'%.*s' fits both %.*s and %.*s, and goes to the first; "
                                      "write it inside its class to choose",
                                      TEXT_ARGS(member->name), TEXT_ARGS(chosen), TEXT_ARGS(rival));
    diagnostics_add(placer->linker->listing->diagnostics,
                    (Diagnostic){SEVERITY_WARNING, member->location, .code = LISTING_AMBIGUOUS,
                                 .message = message});
}

/* The first class, called `wanted` unless that is empty, whose outline still lacks the member. */
static LinkedClass *class_by_outline(Placer *placer, const IlMember *member, Text wanted) {
    Group namesakes = group_of(&placer->outlines, member->name);
    LinkedClass *chosen = NULL;
    for (uint32_t i = 0; i < namesakes.count; i++) {
        const Placed *placed = namesakes.items[i];
        if (placed->class == chosen || !is_called(placed->class->name, wanted) ||
            !is_same_member(placed->member, member) || !has_room(placer, placed->class, member))
            continue;
        if (chosen) {
            warn_of_rival(placer, member, chosen->name, placed->class->name);
            break;
        }
        chosen = placed->class;
    }
    return chosen;
}

/* The same for a class through which the listing refers to the member. */
static LinkedClass *class_by_reference(Placer *placer, const IlMember *member, Text wanted) {
    Linker *linker = placer->linker;
    Group uses = group_of(&placer->references, member->name);
    LinkedClass *chosen = NULL;
    for (uint32_t i = 0; i < uses.count; i++) {
        const IlReference *use = uses.items[i];
        const IlTypeName *owner = linker_name_of(use->owner);
        IlSignature fixed = use->signature;
        fixed.parameters.count -= fixed.extra_count;
        if (!listing_signatures_match(&fixed, &member->signature)) continue;
        if (!is_called(owner ? owner->text : linker->global_class->name, wanted)) continue;
        LinkedClass *class = owner ? linker_find_class(linker, owner) : linker->global_class;
        if (class && (class == chosen || !has_room(placer, class, member))) continue;
        if (chosen) {
            warn_of_rival(placer, member, chosen->name, owner ? owner->text : class->name);
            break;
        }
        chosen = class ? class : linker_class_named(linker, owner, member->location);
    }
    return chosen;
}

static uint32_t pops_of(const IlStatement *statement) {
    if (op_info[statement->opcode].pops != OP_STACK_VAR) return op_info[statement->opcode].pops;
    if (!statement->member) return UINT32_MAX;
    const IlSignature *callee = &statement->member->signature;
    return callee->parameters.count + (callee->has_this && statement->opcode != OP_NEWOBJ);
}

static uint32_t pushes_of(const IlStatement *statement) {
    if (op_info[statement->opcode].pushes != OP_STACK_VAR) return op_info[statement->opcode].pushes;
    return statement->member && statement->member->signature.result->element != ELEMENT_VOID;
}

/* The type as which the `this` that is loaded at `start` gets used. Calls count only if
   `trusts_calls`, since they may name a base class. */
static const IlType *use_of_this(const IlBody *body, uint32_t start, bool trusts_calls) {
    uint32_t above = 0;
    for (uint32_t i = start + 1; i < body->statements.count && i < start + LONGEST_THIS_TRAIL;
         i++) {
        const IlStatement *statement = &body->statements.items[i];
        const IlReference *member = statement->member;
        if (statement->opcode == OP_LDFTN && !above && member->signature.has_this)
            return member->owner;
        if (statement->opcode == OP_DUP && !above) continue;
        uint32_t pops = pops_of(statement);
        if (pops <= above) {
            above += pushes_of(statement) - pops;
            continue;
        }
        if (!member) return NULL;
        bool is_receiver = pops == above + 1 && statement->opcode != OP_STSFLD;
        if (member->signature.kind == SIGNATURE_FIELD)
            return is_receiver ? member->owner : member->signature.result;
        bool is_own_call =
            is_receiver && member->signature.has_this && !text_is(member->name, ".ctor");
        return trusts_calls && is_own_call ? member->owner : NULL;
    }
    return NULL;
}

static const IlTypeName *name_of_this(Placer *placer, const IlMember *member, Text wanted) {
    if (member->table != TABLE_METHOD || !member->signature.has_this) return NULL;
    const IlBody *body = &member->method->body;
    for (int trusts_calls = 0; trusts_calls <= 1; trusts_calls++)
        for (uint32_t i = 0; i < body->statements.count; i++) {
            const IlStatement *statement = &body->statements.items[i];
            const OpInfo *info = &op_info[statement->opcode];
            if (info->canonical != OP_LDARG || info->implied || statement->integer) continue;
            const IlTypeName *name = linker_name_of(use_of_this(body, i, trusts_calls));
            if (is_own(placer->linker, name) && is_called(name->text, wanted)) return name;
        }
    return NULL;
}

static bool is_generated(Text name) {
    return text_starts_with(name, "<") || text_starts_with(name, "CS$");
}

/* What a compiler generates for a method is private to that method's class, and a type
   initializer sets the fields of its own. */
static const IlTypeName *name_of_host(Placer *placer, const IlMember *member) {
    if (member->table != TABLE_METHOD) return NULL;
    const IlBody *body = &member->method->body;
    for (uint32_t i = 0; i < body->statements.count; i++) {
        const IlReference *use = body->statements.items[i].member;
        const IlTypeName *name = use ? linker_name_of(use->owner) : NULL;
        if (!is_own(placer->linker, name)) continue;
        if (body->statements.items[i].opcode == OP_STSFLD && text_is(member->name, ".cctor"))
            return name;
        if (!is_generated(name->text) && !is_generated(use->name)) continue;
        while (name && is_generated(name->text)) name = name->enclosing;
        if (name) return name;
    }
    return NULL;
}

/* Where two classes have such a member, its `this` tells which is meant. */
static LinkedClass *class_by_use(Placer *placer, const IlMember *member, Text wanted) {
    const IlTypeName *self = name_of_this(placer, member, wanted);
    Text likely = self ? plain_name(self->text) : wanted;
    LinkedClass *class = class_by_outline(placer, member, likely);
    if (!class) class = class_by_reference(placer, member, likely);
    if (class || !self) return class;
    /* Its `this` may have been used as a base class. */
    class = class_by_outline(placer, member, wanted);
    if (class) return class;
    /* An override is called through its base class, and every class has a constructor. */
    if (!(member->flags & METHOD_FLAG_VIRTUAL) && !text_is(member->name, ".ctor"))
        class = class_by_reference(placer, member, wanted);
    return class ? class : linker_class_named(placer->linker, self, member->location);
}

static LinkedClass *class_by_comment(Placer *placer, const IlMember *member) {
    Linker *linker = placer->linker;
    Text comment = member->method->commented_class, wanted = plain_name(comment);
    if (text_is(comment, "Global Functions")) return linker->global_class;
    LinkedClass *class = class_by_use(placer, member, wanted);
    if (class) return class;
    const IlTypeName *host = name_of_host(placer, member);
    if (host && is_called(host->text, wanted))
        return linker_class_named(linker, host, member->location);
    Group classes = group_of(&placer->classes, wanted),
          names = group_of(&placer->type_names, wanted);
    if (classes.count) return (LinkedClass *)classes.items[0];
    if (names.count) return linker_class_named(linker, names.items[0], member->location);
    return linker_nested_class(linker, &linker->root, comment, member->location);
}

static bool has_comment(const IlMember *member) {
    return member->table == TABLE_METHOD && member->method->commented_class.length;
}

static LinkedClass *class_of_member(Placer *placer, const IlMember *member) {
    if (has_comment(member)) return class_by_comment(placer, member);
    LinkedClass *class = class_by_use(placer, member, TEXT(""));
    if (class) return class;
    bool has_accessors = member->table >= TABLE_EVENT && member->accessors.count;
    const IlTypeName *name = has_accessors
                                 ? linker_name_of(member->accessors.items[0].method->owner)
                                 : name_of_host(placer, member);
    return is_own(placer->linker, name) ? linker_class_named(placer->linker, name, member->location)
                                        : default_class(placer, member->location);
}

/* Its users may have been given to a class, and must still reach it. */
static void make_global(IlMember *member) {
    if (member->table == TABLE_FIELD) member->flags |= FIELD_FLAG_STATIC;
    if ((member->flags & MEMBER_ACCESS_MASK) == MEMBER_ACCESS_PRIVATE)
        member->flags = (member->flags & ~MEMBER_ACCESS_MASK) | MEMBER_ACCESS_ASSEMBLY;
}

/* The surest go first, so that the others cannot take their places. */
static void place_members(Placer *placer) {
    Linker *linker = placer->linker;
    IlMembers strays = linker->listing->strays;
    for (int pass = 0; pass < 3; pass++)
        for (uint32_t i = 0; i < strays.count; i++) {
            IlMember *member = strays.items[i];
            int turn = has_comment(member) ? 0 : name_of_this(placer, member, TEXT("")) ? 1 : 2;
            if (turn != pass) continue;
            LinkedClass *class = class_of_member(placer, member);
            if (class == linker->global_class) make_global(member);
            VECTOR_PUSH(linker->arena, &class->merged.members, member);
            index_member(placer, class, member);
        }
}

/* A class that is only implied learns the names of its parameters from Box`1<!T>, or from the
   same reference to a class inside it. */
static void name_implied_parameters(Linker *linker) {
    const Listing *listing = linker->listing;
    for (uint32_t i = 0; i < listing->references.count; i++) {
        const IlType *owner = listing->references.items[i]->owner;
        if (!owner || owner->element != ELEMENT_GENERICINST) continue;
        for (LinkedClass *class = linker_find_class(linker, owner->inner->name); class;
             class = class->enclosing) {
            IlGenericParameters generics = class->merged.generics;
            for (uint32_t j = 0; j < generics.count && j < owner->arguments.count; j++)
                if (!generics.items[j].name.length &&
                    owner->arguments.items[j]->element == ELEMENT_VAR)
                    generics.items[j].name = owner->arguments.items[j]->parameter_name;
        }
    }
}

bool linker_check_fragments(const Listing *listing) {
    uint32_t count = listing->strays.count;
    Location last = count ? VECTOR_LAST(&listing->strays)->location : (Location){0};
    for (uint32_t i = 0; i < listing->classes.count; i++) {
        if (!is_stray(listing->classes.items[i])) continue;
        last = listing->classes.items[i]->location;
        count++;
    }
    if (count > MOST_FRAGMENTS)
        diagnostics_error(listing->diagnostics, last, LISTING_OUT_OF_RANGE,
                          "more than %d members and nested classes stand outside any class",
                          MOST_FRAGMENTS);
    return count <= MOST_FRAGMENTS;
}

void linker_place_fragments(Linker *linker) {
    IlClasses classes = linker->listing->classes;
    bool has_fragments = linker->listing->strays.count;
    for (uint32_t i = 0; i < classes.count; i++) {
        const IlClass *declaration = classes.items[i];
        const IlTypeName *name = declaration->name;
        has_fragments |= is_stray(declaration);
        if (is_stray(declaration)) continue;
        LinkedClass *enclosing =
            name->enclosing ? linker_class_named(linker, name->enclosing, declaration->location)
                            : &linker->root;
        linker_merge_class(
            linker, linker_nested_class(linker, enclosing, name->text, declaration->location),
            declaration);
    }
    if (!has_fragments) return;
    Placer placer = {.linker = linker};
    index_listing(&placer);
    for (uint32_t i = 0; i < classes.count; i++)
        if (is_stray(classes.items[i])) place_class(&placer, classes.items[i]);
    index_classes(&placer, &linker->root);
    place_members(&placer);
    name_implied_parameters(linker);
}
