/* Checks each declared type as a whole, and drives the other checks of declarations. */
#include "compiler/bind/declare.h"

static Problem modifier_problem(const TypeSymbol *type) {
    const Symbol *symbol = &type->symbol;
    const MethodSymbol *primary = type->declaration->primary_constructor;
    bool is_hidden = symbol->access != ACCESS_PUBLIC && symbol->access != ACCESS_INTERNAL;
    if (SYMBOL_IS(type, SYMBOL_ABSTRACT) && SYMBOL_IS(type, SYMBOL_SEALED | SYMBOL_STATIC))
        return (Problem){"CS0418", "an abstract type cannot be sealed or static"};
    if (SYMBOL_IS(type, SYMBOL_STATIC) && SYMBOL_IS(type, SYMBOL_SEALED))
        return (Problem){"CS0441", "a type cannot be both static and sealed"};
    if (is_hidden && symbol->container->kind == SYMBOL_NAMESPACE)
        return (Problem){"CS1527", "a type in a namespace cannot be private or protected"};
    if (SYMBOL_IS(type, SYMBOL_FILE_LOCAL) && symbol->syntax->modifiers & MODIFIERS_ACCESS)
        return (Problem){"CS9052", "a file-local type cannot have accessibility modifiers"};
    if (type->kind == TYPE_SYMBOL_INTERFACE && primary)
        return (Problem){"CS9122", "an interface cannot have a parameter list"};
    if (type->kind == TYPE_SYMBOL_ENUM && (type->arity || primary))
        return (Problem){"CS7002", "an enum can have no parameters of any kind"};
    if (SYMBOL_IS(type, SYMBOL_STATIC) && primary)
        return (Problem){"CS0710", "a static class cannot have a parameter list"};
    if (primary && symbol_is_copy_constructor(primary))
        return (Problem){"CS8910", "its primary constructor would be its copy constructor"};
    if (type->kind != TYPE_SYMBOL_STRUCT && type->kind != TYPE_SYMBOL_DELEGATE &&
        symbol->syntax->modifiers & MODIFIER_REF)
        return (Problem){"CS1031", "only a struct can be 'ref'"};
    return NO_PROBLEM;
}

static void check_namespace_clash(Compiler *compiler, TypeSymbol *type) {
    Symbol *container = type->symbol.container;
    if (type->arity || container->kind != SYMBOL_NAMESPACE) return;
    for (Symbol *other = map_get(&as_namespace(container)->members, map_key(type->symbol.name));
         other; other = other->next_named)
        if (other->kind == SYMBOL_NAMESPACE && as_namespace(other)->is_declared)
            REPORT(compiler, type->symbol.location, "CS0101",
                   "The namespace '%s' already contains a definition for '%s'",
                   symbol_display(compiler, container), other->name);
}

/* ---- Structs that contain themselves ---- */

typedef struct LayoutSearch {
    const TypeSymbol *outer;
    Arena arena;
    Map seen;
    uint32_t depth;
} LayoutSearch;

/* Also true, with the depth at its limit, if the search gave up. */
static bool contains(Compiler *compiler, TypeSymbol *type, LayoutSearch *search) {
    if (type->kind != TYPE_SYMBOL_STRUCT || element_of_known_type(type->known)) return false;
    TypeSymbol *definition = symbol_type_definition(type);
    if (definition == search->outer) return true;
    bool is_settled = SYMBOL_IS(type, SYMBOL_IMPORTED) || type->declaration->has_checked_layout;
    if ((is_settled && !type->arguments.count) || map_get(&search->seen, map_key(type)))
        return false;
    map_put(&search->arena, &search->seen, map_key(type), type);
    if (++search->depth == DEEPEST_STRUCT) return true;
    TypeSymbols fields = symbol_instance_field_types(compiler, definition);
    Substitution map = symbol_substitution_of(type);
    for (uint32_t i = 0; i < fields.count; i++)
        if (contains(compiler, symbol_substitute(compiler, fields.items[i], &map), search))
            return true;
    search->depth--;
    return false;
}

static void report_cycle(Compiler *compiler, FieldSymbol *field) {
    bool is_captured = as_parameter(field->associated);
    REPORT(compiler, is_captured ? field->associated->location : field->symbol.location,
           is_captured ? "CS9121" : "CS0523",
           "Struct member '%s' of type '%s' causes a cycle in the struct layout",
           symbol_display(compiler, field->associated ? field->associated : &field->symbol),
           symbol_display_type(compiler, field->symbol.type));
}

static void check_layout(Compiler *compiler, TypeSymbol *type) {
    Symbols members = type->declaration->members;
    for (uint32_t i = 0; i < members.count; i++) {
        FieldSymbol *field = as_field(members.items[i]);
        if (!field || SYMBOL_IS(field, SYMBOL_STATIC) || field->symbol.ref_kind) continue;
        LayoutSearch search = {.outer = type};
        bool is_unfit = contains(compiler, field->symbol.type, &search);
        arena_free(&search.arena);
        if (!is_unfit) continue;
        if (search.depth < DEEPEST_STRUCT) report_cycle(compiler, field);
        else
            REPORT(compiler, field->symbol.location, "HOIST1105",
                   "Structs lie in structs more than %d deep", DEEPEST_STRUCT);
        field->symbol.type = compiler->error_type;
    }
    type->declaration->has_checked_layout = true;
}

/* ---- Interfaces that could become one ---- */

/* Replaces, in both wholes, a type parameter at the first place where the parts differ. */
static bool reconcile(Compiler *compiler, TypeSymbol *a, TypeSymbol *b, TypeSymbol *wholes[2]) {
    if (b->kind == TYPE_SYMBOL_PARAMETER && a->kind != TYPE_SYMBOL_PARAMETER)
        return reconcile(compiler, b, a, wholes);
    if (a->kind == TYPE_SYMBOL_PARAMETER) {
        if (symbol_type_mentions(b, a)) return false;
        Substitution map = {{&a, 1, 1}, &b, NULL};
        for (int i = 0; i < 2; i++) wholes[i] = symbol_substitute(compiler, wholes[i], &map);
        return true;
    }
    if (a->rank && a->rank == b->rank) return reconcile(compiler, a->element, b->element, wholes);
    if (a->symbol.definition != b->symbol.definition) return false;
    uint32_t i = 0;
    while (a->arguments.items[i] == b->arguments.items[i]) i++;
    return reconcile(compiler, a->arguments.items[i], b->arguments.items[i], wholes);
}

static bool may_unify(Compiler *compiler, TypeSymbol *a, TypeSymbol *b) {
    TypeSymbol *wholes[2] = {a->plain, b->plain};
    while (wholes[0] != wholes[1])
        if (!reconcile(compiler, wholes[0], wholes[1], wholes)) return false;
    return true;
}

static void check_unification(Compiler *compiler, TypeSymbol *type) {
    if (!type->is_open || !type->interfaces.count) return;
    TypeSymbols all = symbol_all_interfaces(compiler, type);
    for (uint32_t i = 0; i < all.count; i++)
        for (uint32_t j = 0; j < i; j++)
            if (may_unify(compiler, all.items[j], all.items[i]) &&
                symbol_lists_interface(compiler, type, all.items[i]) &&
                symbol_lists_interface(compiler, type, all.items[j]))
                REPORT(compiler, type->symbol.location, "CS0695",
                       "'%s' cannot implement both '%s' and '%s' because they may unify for some "
                       "type arguments",
                       symbol_display_type(compiler, type),
                       symbol_display_type(compiler, all.items[j]),
                       symbol_display_type(compiler, all.items[i]));
}

/* ---- All of them ---- */

static void read_inline_array_length(Compiler *compiler, TypeSymbol *type) {
    Attribute *attribute = symbol_find_attribute(compiler, &type->symbol, "InlineArrayAttribute");
    if (!attribute) return;
    int64_t length = attribute->arguments.items[0].constant->integer;
    if (length <= 0)
        REPORT(compiler, type->symbol.location, "CS9167",
               "An inline array's length must be positive");
    else if (symbol_instance_field_types(compiler, type).count != 1)
        REPORT(compiler, type->symbol.location, "CS9169",
               "An inline array must declare exactly one instance field");
    else type->declaration->inline_array_length = (uint32_t)length;
}

static void check_type(Compiler *compiler, TypeSymbol *type) {
    if (type->symbol.syntax) {
        report_problem(compiler, &type->symbol, modifier_problem(type));
        check_namespace_clash(compiler, type);
        check_signature(compiler, &type->symbol);
        check_unification(compiler, type);
        symbol_attributes(compiler, &type->symbol);
    }

    check_members(compiler, type);
    check_field_offsets(compiler, type);
    for (uint32_t i = 0; i < type->declaration->extension_blocks.count; i++)
        check_extension_operators(compiler, type->declaration->extension_blocks.items[i]);
    check_inheritance(compiler, type);
}

void check_captured_layouts(Compiler *compiler) {
    for (uint32_t i = 0; i < compiler->types.count; i++)
        compiler->types.items[i]->declaration->has_checked_layout = false;
    for (uint32_t i = 0; i < compiler->types.count; i++) {
        TypeSymbol *type = compiler->types.items[i];
        if (type->kind == TYPE_SYMBOL_STRUCT && type->declaration->primary_constructor)
            check_layout(compiler, type);
    }
}

void declare_check_all(Compiler *compiler) {
    attributes_bind_global(compiler);
    TypeSymbols types = compiler->types;
    for (uint32_t i = 0; i < types.count; i++) {
        if (types.items[i]->kind != TYPE_SYMBOL_STRUCT) continue;
        check_layout(compiler, types.items[i]);
        read_inline_array_length(compiler, types.items[i]);
    }
    for (uint32_t i = 0; i < types.count; i++) {
        compiler->location = types.items[i]->symbol.location;
        check_type(compiler, types.items[i]);
    }
}
