/* Keeps the delegate of a static method in a static field, so that it is made once. The fields of a
   type are in its <>O; those that depend on a method's type parameters, in a generic class. */
#include "compiler/lower/closures.h"
#include "compiler/lower/lowering.h"

typedef struct CachedDelegate {
    const TypeSymbol *container, *type, *constrained_type;
    FieldSymbol *field;
    struct CachedDelegate *next;
} CachedDelegate;

static bool depends_on(const Bound *creation, TypeSymbols type_parameters) {
    TypeSymbols arguments = creation->method->type_arguments;
    for (uint32_t i = 0; i < arguments.count; i++)
        if (closures_type_mentions(arguments.items[i], type_parameters)) return true;
    return closures_type_mentions(creation->type, type_parameters) ||
           closures_type_mentions(creation->operand_type, type_parameters) ||
           closures_type_mentions(as_type(creation->method->symbol.container), type_parameters);
}

static TypeSymbol *container_for(Compiler *compiler, MethodSymbol *member,
                                 TypeSymbols type_parameters) {
    LoweringState *state = compiler->lowering_state;
    TypeSymbol *owner = symbol_enclosing_type(&member->symbol);
    uint64_t key = map_key(type_parameters.count ? VECTOR_LAST(&type_parameters) : owner);
    TypeSymbol *container = map_get(&state->delegate_caches, key);
    if (container) return container;

    Name name = type_parameters.count
                    ? names_format(compiler->names, "<%s>O__%u_%u", member->symbol.name,
                                   closures_member_ordinal(member), state->generic_cache_count++)
                    : compiler_name(compiler, "<>O");
    container = make_nested_type(compiler, owner, TYPE_SYMBOL_CLASS, name, type_parameters);
    container->symbol.flags |= SYMBOL_STATIC | SYMBOL_ABSTRACT;
    map_put(compiler->arena, &state->delegate_caches, key, container);
    return container;
}

static FieldSymbol *field_for(Compiler *compiler, TypeSymbol *container, const Bound *creation,
                              Name name) {
    Map *by_method = &compiler->lowering_state->cached_delegates;
    CachedDelegate *first = map_get(by_method, map_key(creation->method));
    for (const CachedDelegate *old = first; old; old = old->next)
        if (old->container == container && old->type == creation->type->plain &&
            old->constrained_type == creation->operand_type)
            return old->field;

    Name field_name =
        names_format(compiler->names, "<%u>__%s", container->declaration->members.count, name);
    CachedDelegate *entry = ARENA_NEW(compiler->arena, CachedDelegate);
    *entry = (CachedDelegate){container, creation->type->plain, creation->operand_type,
                              symbol_add_field(compiler, container, field_name, creation->type,
                                               ACCESS_PUBLIC, SYMBOL_STATIC),
                              first};
    map_put(compiler->arena, by_method, map_key(creation->method), entry);
    return entry->field;
}

Bound *lower_cached_method_group(Site at, MethodSymbol *member, Bound *creation, Name name,
                                 TypeSymbols type_parameters) {
    if (!depends_on(creation, type_parameters)) type_parameters = (TypeSymbols){0};
    TypeSymbol *container = container_for(at.compiler, member, type_parameters);
    FieldSymbol *field = field_for(at.compiler, container, creation, name);
    return make_cached(at, bound_field(at, NULL, field), creation);
}
