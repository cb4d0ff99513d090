/* Says why a name was not found: the user's slip, or something of .NET's that hoist lacks. */
#include "compiler/bind/declare.h"

/* Lines of the form "OWNER: NAME NAME ", for a namespace and then for a type. */
#define NAMESPACE(name, types) "\n" name ": " types " "
#define TYPE(name, members)
static const char framework_types[] =
#include "compiler/bind/names/framework.def"
    "\n";
#undef NAMESPACE
#undef TYPE

#define NAMESPACE(name, types)
#define TYPE(name, members) "\n" name ": " members " "
static const char framework_members[] =
#include "compiler/bind/names/framework.def"
    "\n";
#undef NAMESPACE
#undef TYPE

/* The line that starts with `owner` and then one of `endings`, from there on; or NULL. */
static const char *find_line(const char *table, const char *owner, const char *endings) {
    size_t length = strlen(owner);
    for (const char *line = table + 1; *line; line = strchr(line, '\n') + 1)
        if (strncmp(line, owner, length) == 0 && strchr(endings, line[length]))
            return line + length;
    return NULL;
}

static bool lists_name(const char *table, const char *owner, Name name) {
    const char *line = find_line(table, owner, ":");
    for (const char *word = line ? line + 2 : "\n"; *word != '\n'; word = strchr(word, ' ') + 1)
        if (text_equal((Text){word, strcspn(word, " ")}, name_text(name))) return true;
    return false;
}

bool framework_has_namespace(const char *full_name) {
    return find_line(framework_types, full_name, ":.") != NULL;
}

/* A namespace in scope in which .NET has a type of this name, or NULL. */
static const NamespaceSymbol *framework_home(NameScope scope, Name name) {
    for (const Imports *imports = scope.imports; imports; imports = imports->parent) {
        if (lists_name(framework_types, imports->space->full_name, name)) return imports->space;
        for (uint32_t i = 0; i < imports->namespaces.count; i++)
            if (lists_name(framework_types, imports->namespaces.items[i]->full_name, name))
                return imports->namespaces.items[i];
    }
    return NULL;
}

/* The type, or one that it inherits from, in which .NET has a member of this name; or NULL. */
static TypeSymbol *framework_owner(Compiler *compiler, TypeSymbol *type, Name name) {
    for (; type; type = symbol_base_type(compiler, type)) {
        const NamespaceSymbol *space = as_namespace(type->symbol.container);
        if (space && SYMBOL_IS(type, SYMBOL_IMPORTED) &&
            lists_name(framework_members,
                       text_format(compiler->arena, "%s.%s", space->full_name, type->symbol.name),
                       name))
            return symbol_type_definition(type);
    }
    return NULL;
}

static bool is_or_implements(Compiler *compiler, TypeSymbol *type, KnownType known) {
    TypeSymbols interfaces = symbol_all_interfaces(compiler, type);
    for (uint32_t i = 0; i < interfaces.count; i++)
        if (interfaces.items[i]->known == known) return true;
    return type->known == known;
}

/* The class in which .NET has an extension of this name for such a sequence or span, or NULL. */
static const char *framework_extender(Compiler *compiler, TypeSymbol *type, Name name) {
    bool is_sequence = is_or_implements(compiler, type, KNOWN_IENUMERABLE);
    bool is_span = type->known == KNOWN_SPAN || type->known == KNOWN_READ_ONLY_SPAN ||
                   type->known == KNOWN_STRING || type->rank == 1;
    const struct {
        const char *name;
        bool applies;
    } classes[] = {
        {"System.Linq.Enumerable", is_sequence},
        {"System.Linq.ParallelEnumerable", is_sequence},
        {"System.Linq.Queryable", is_sequence},
        {"System.Linq.AsyncEnumerable",
         is_sequence || is_or_implements(compiler, type, KNOWN_IASYNC_ENUMERABLE)},
        {"System.MemoryExtensions", is_span},
    };
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (classes[i].applies && lists_name(framework_members, classes[i].name, name))
            return classes[i].name;
    return NULL;
}

static const char *framework_name(Compiler *compiler, NameScope scope, Symbol *container, Name name,
                                  const char *code) {
    const NamespaceSymbol *space =
        container ? as_namespace(container) : framework_home(scope, name);
    if (space && lists_name(framework_types, space->full_name, name))
        return text_format(compiler->arena, "%s.%s", space->full_name, name);
    TypeSymbol *type = framework_owner(
        compiler, container ? as_type(container) : symbol_enclosing_type(scope.symbol), name);
    const char *owner = type ? symbol_qualified_name(compiler, type) : NULL;
    if (!owner && string_equal(code, "CS1061"))
        owner = framework_extender(compiler, as_type(container), name);
    return owner ? text_format(compiler->arena, "%s.%s", owner, name) : NULL;
}

/* ---- The user's slips ---- */

enum { MOST_TYPE_ARGUMENTS_TRIED = 17 };

static bool report_other_arity(Compiler *compiler, NameScope scope, Symbol *container, Name name,
                               uint32_t arity, Location location) {
    for (uint32_t other = 0; other <= MOST_TYPE_ARGUMENTS_TRIED; other++) {
        Symbol *found =
            container ? symbol_lookup_qualified(compiler, scope, container, name, other)
                      : symbol_lookup_namespace_or_type(compiler, scope, name, other, location);
        if (!as_type(found) || other == arity) continue;
        if (other == 0)
            REPORT(compiler, location,
                   as_type(found)->kind == TYPE_SYMBOL_PARAMETER ? "CS0307" : "CS0308",
                   "The non-generic type '%s' cannot be used with type arguments",
                   symbol_display(compiler, found));
        else
            REPORT(compiler, location, "CS0305",
                   "The generic type '%s' requires %u type argument%s",
                   symbol_display(compiler, found), other, other == 1 ? "" : "s");
        return true;
    }
    return false;
}

/* A namespace at or below `space` that has a type of this name, or NULL. */
static const NamespaceSymbol *find_home(Compiler *compiler, NamespaceSymbol *space, Name name) {
    if (space->symbol.container && as_type(symbol_members_named(compiler, &space->symbol, name)))
        return space;
    const NamespaceSymbol *best = NULL;
    const Table *members = &space->members.table;
    for (uint32_t i = 0; i < members->capacity; i++) {
        NamespaceSymbol *inner = as_namespace(members->entries[i].value);
        const NamespaceSymbol *home = inner ? find_home(compiler, inner, name) : NULL;
        if (home && (!best || strcmp(home->full_name, best->full_name) < 0)) best = home;
    }
    return best;
}

static const char *advice_for(Compiler *compiler, NameScope scope, Symbol *container, Name name,
                              bool wants_type) {
    const NamespaceSymbol *home =
        as_type(container) ? NULL : find_home(compiler, compiler->global_namespace, name);
    if (home && container) return text_format(compiler->arena, "; it is in '%s'", home->full_name);
    if (home) return text_format(compiler->arena, "; add 'using %s;'", home->full_name);

    Suggestion suggestion = {.wanted = name_text(name)};
    for (TypeSymbol *type = container ? as_type(container) : symbol_enclosing_type(scope.symbol);
         type; type = symbol_base_type(compiler, type)) {
        Symbols members = symbol_all_members(compiler, symbol_type_definition(type));
        for (uint32_t i = 0; i < members.count; i++)
            if (members.items[i]->name != name && (!wants_type || as_type(members.items[i])))
                suggestion_consider(&suggestion, members.items[i]->name);
    }
    return suggestion.best ? text_format(compiler->arena, "; did you mean '%s'?", suggestion.best)
                           : "";
}

static void report_unknown(Compiler *compiler, NameScope scope, Symbol *container, Name name,
                           Location location, const char *code) {
    const char *advice = advice_for(compiler, scope, container, name,
                                    string_equal(code, "CS0246") || string_equal(code, "CS0426"));
    if (!container && string_equal(code, "CS0103"))
        REPORT(compiler, location, code, "The name '%s' does not exist in the current context%s",
               name, advice);
    else if (!container)
        REPORT(compiler, location, code, "The type or namespace name '%s' could not be found%s",
               name, advice);
    else if (container->kind == SYMBOL_NAMESPACE)
        REPORT(compiler, location, code,
               "The type or namespace name '%s' does not exist in the namespace '%s'%s", name,
               symbol_display(compiler, container), advice);
    else
        REPORT(compiler, location, code, "'%s' does not contain a definition for '%s'%s",
               symbol_display(compiler, container), name, advice);
}

bool symbol_has_unknown_base(Compiler *compiler, TypeSymbol *type) {
    for (TypeSymbol *base; type; type = base) {
        base = symbol_base_type(compiler, type);
        if (type->kind == TYPE_SYMBOL_ERROR || symbol_type_definition(type)->has_unknown_base)
            return true;
    }
    return false;
}

void symbol_report_missing(Compiler *compiler, NameScope scope, Symbol *container, Name name,
                           uint32_t arity, Location location, const char *code) {
    if (symbol_has_unknown_base(compiler, as_type(container))) return;
    Symbol *hidden = symbol_lookup_inaccessible(compiler, scope, container, name, arity);
    if (hidden) {
        REPORT(compiler, location, "CS0122", "'%s' is inaccessible due to its protection level",
               symbol_display(compiler, hidden));
        return;
    }
    if (report_other_arity(compiler, scope, container, name, arity, location)) return;
    const char *lacking =
        compiler->importer ? framework_name(compiler, scope, container, name, code) : NULL;
    if (lacking)
        REPORT(compiler, location, "HOIST1100", ".NET has '%s', but hoist's library lacks it",
               lacking);
    else report_unknown(compiler, scope, container, name, location, code);
}
