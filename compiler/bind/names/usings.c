/* Using directives: what they name, and the extensions and static members that they bring in. */
#include "compiler/bind/declare.h"

Imports *imports_new(Compiler *compiler, Imports *parent, NamespaceSymbol *space, Syntax *node) {
    Imports *imports = ARENA_NEW(compiler->arena, Imports);
    imports->parent = parent;
    imports->space = space;
    imports->source = node ? node->source : parent ? parent->source : NULL;
    SYNTAX_EACH (directive, node ? node->unit.usings : NULL) {
        bool is_global = directive->modifiers & MODIFIER_GLOBAL;
        if (is_global && parent)
            REPORT(compiler, syntax_location(directive), "CS8914",
                   "A global using directive cannot be used in a namespace declaration");
        Imports *owner = is_global ? compiler->global_imports : imports;
        VECTOR_PUSH(compiler->arena, &owner->directives, directive);
    }
    return imports;
}

static void use_namespace(Compiler *compiler, Imports *imports, NamespaceSymbol *space) {
    for (uint32_t i = 0; i < imports->namespaces.count; i++)
        if (imports->namespaces.items[i] == space) return;
    VECTOR_PUSH(compiler->arena, &imports->namespaces, space);
}

static void use_static(Compiler *compiler, Imports *imports, TypeSymbol *type) {
    for (uint32_t i = 0; i < imports->static_types.count; i++)
        if (imports->static_types.items[i] == type) return;
    VECTOR_PUSH(compiler->arena, &imports->static_types, type);
}

static void add_alias(Compiler *compiler, Imports *imports, Syntax *directive, Symbol *target) {
    if (map_get(&imports->aliases, map_key(directive->name)))
        REPORT(compiler, syntax_focus(directive), "CS1537",
               "The using alias '%s' appeared previously in this namespace", directive->name);
    else map_put(compiler->arena, &imports->aliases, map_key(directive->name), target);
}

static void resolve_directive(Compiler *compiler, Imports *imports, Syntax *directive) {
    Syntax *path = directive->element.type;
    NameScope scope = {&imports->space->symbol, imports};
    Symbol *target = symbol_resolve_namespace_or_type(compiler, scope, path);
    TypeSymbol *type = as_type(target);
    bool is_static = directive->modifiers & MODIFIER_STATIC;
    if (directive->name) add_alias(compiler, imports, directive, target);
    else if (type && type->has_error) return;
    else if (type && is_static) use_static(compiler, imports, type);
    else if (!type && !is_static) use_namespace(compiler, imports, as_namespace(target));
    else if (type)
        REPORT(compiler, syntax_location(path), "CS0138",
               "'%s' is a type, not a namespace; consider a 'using static' directive",
               symbol_display(compiler, target));
    else
        REPORT(compiler, syntax_location(path), "CS7007",
               "'%s' is a namespace, not a type; remove 'static'",
               symbol_display(compiler, target));
}

/* Those of a .NET 10 console project. */
static void use_implicit_namespaces(Compiler *compiler, Imports *imports) {
    static const char names[][28] = {"System",
                                     "System.Collections.Generic",
                                     "System.IO",
                                     "System.Linq",
                                     "System.Net.Http",
                                     "System.Threading",
                                     "System.Threading.Tasks"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        use_namespace(compiler, imports, symbol_find_namespace(compiler, names[i], true));
}

static void use_global_directives(Compiler *compiler, Imports *imports) {
    Imports *global = compiler->global_imports;
    if (!imports_resolve(compiler, global)) return;
    for (uint32_t i = 0; i < global->namespaces.count; i++)
        use_namespace(compiler, imports, global->namespaces.items[i]);
    for (uint32_t i = 0; i < global->static_types.count; i++)
        use_static(compiler, imports, global->static_types.items[i]);
    for (uint32_t i = 0; i < global->directives.count; i++) {
        Syntax *directive = global->directives.items[i];
        if (directive->name && !map_get(&imports->aliases, map_key(directive->name)))
            add_alias(compiler, imports, directive,
                      map_get(&global->aliases, map_key(directive->name)));
    }
}

bool imports_resolve(Compiler *compiler, Imports *imports) {
    if (imports->state != UNRESOLVED) return imports->state == RESOLVED;
    imports->state = RESOLVING;
    if (imports == compiler->global_imports) use_implicit_namespaces(compiler, imports);
    else if (!imports->parent) use_global_directives(compiler, imports);
    for (uint32_t i = 0; i < imports->directives.count; i++)
        resolve_directive(compiler, imports, imports->directives.items[i]);
    imports->state = RESOLVED;
    return true;
}

void symbol_static_imports(Compiler *compiler, Imports *imports, Name name, Symbols *found) {
    if (!imports_resolve(compiler, imports)) return;
    for (uint32_t i = 0; i < imports->static_types.count; i++)
        for (Symbol *member =
                 symbol_members_named(compiler, &imports->static_types.items[i]->symbol, name);
             member; member = member->next_named)
            if (member->kind != SYMBOL_TYPE && SYMBOL_IS(member, SYMBOL_STATIC) &&
                !SYMBOL_IS(member, SYMBOL_EXTENSION))
                VECTOR_PUSH(compiler->arena, found, member);
}

static void add_class_extensions(Compiler *compiler, TypeSymbol *type, Name name, Symbols *found) {
    for (Symbol *member = symbol_members_named(compiler, &type->symbol, name); member;
         member = member->next_named)
        if (member->kind == SYMBOL_METHOD && SYMBOL_IS(member, SYMBOL_EXTENSION))
            VECTOR_PUSH(compiler->arena, found, member);

    TypeSymbols blocks = type->declaration->extension_blocks;
    for (uint32_t i = 0; i < blocks.count; i++)
        for (Symbol *member = symbol_members_named(compiler, &blocks.items[i]->symbol, name);
             member; member = member->next_named) {
            MethodSymbol *method = as_method(member);
            if (!method || !SYMBOL_IS(method->implementation, SYMBOL_EXTENSION))
                VECTOR_PUSH(compiler->arena, found, member);
        }
}

static void add_namespace_extensions(Compiler *compiler, const Imports *imports,
                                     NamespaceSymbol *space, Name name, Symbols *found) {
    if (space->first_library_type) import_extension_classes(compiler, space);
    for (uint32_t i = 0; i < space->extension_classes.count; i++) {
        TypeSymbol *type = space->extension_classes.items[i];
        if (symbol_is_visible_from(&type->symbol, imports))
            add_class_extensions(compiler, type, name, found);
    }
}

static bool uses_namespace(const Imports *imports, const Symbol *space) {
    for (uint32_t i = 0; i < imports->namespaces.count; i++)
        if (&imports->namespaces.items[i]->symbol == space) return true;
    return false;
}

void symbol_extensions(Compiler *compiler, Imports *imports, bool through_usings, Name name,
                       Symbols *found) {
    if (!through_usings) {
        add_namespace_extensions(compiler, imports, imports->space, name, found);
        return;
    }
    if (!imports_resolve(compiler, imports)) return;
    for (uint32_t i = 0; i < imports->namespaces.count; i++)
        add_namespace_extensions(compiler, imports, imports->namespaces.items[i], name, found);
    for (uint32_t i = 0; i < imports->static_types.count; i++) {
        TypeSymbol *type = imports->static_types.items[i];
        if (type->declaration && !uses_namespace(imports, type->symbol.container))
            add_class_extensions(compiler, type, name, found);
    }
}

bool symbol_is_visible_from(const Symbol *symbol, const Imports *imports) {
    return !SYMBOL_IS(symbol, SYMBOL_FILE_LOCAL) ||
           (imports && imports->source == symbol->location.source);
}
