/* Declares namespaces and types, merges partial ones, and resolves their bases. */
#include "compiler/bind/declare.h"

/* ---- Modifiers ---- */

static Accessibility access_of(Compiler *compiler, Symbol *symbol, uint32_t modifiers,
                               Accessibility unwritten) {
    switch (modifiers & MODIFIERS_ACCESS) {
    case 0: return unwritten;
    case MODIFIER_PUBLIC: return ACCESS_PUBLIC;
    case MODIFIER_PRIVATE: return ACCESS_PRIVATE;
    case MODIFIER_PROTECTED: return ACCESS_PROTECTED;
    case MODIFIER_INTERNAL: return ACCESS_INTERNAL;
    case MODIFIER_PROTECTED | MODIFIER_INTERNAL: return ACCESS_PROTECTED_INTERNAL;
    case MODIFIER_PROTECTED | MODIFIER_PRIVATE: return ACCESS_PRIVATE_PROTECTED;
    default:
        REPORT(compiler, symbol->location, "CS0107", "More than one protection modifier");
        return ACCESS_PUBLIC;
    }
}

void declare_modifiers(Compiler *compiler, Symbol *symbol, uint32_t modifiers, uint32_t allowed,
                       Accessibility unwritten) {
    static const struct {
        uint32_t modifier, flags;
    } meanings[] = {
        {MODIFIER_STATIC, SYMBOL_STATIC},     {MODIFIER_ABSTRACT, SYMBOL_ABSTRACT},
        {MODIFIER_VIRTUAL, SYMBOL_VIRTUAL},   {MODIFIER_OVERRIDE, SYMBOL_OVERRIDE},
        {MODIFIER_SEALED, SYMBOL_SEALED},     {MODIFIER_READONLY, SYMBOL_READONLY},
        {MODIFIER_VOLATILE, SYMBOL_VOLATILE}, {MODIFIER_CONST, SYMBOL_CONST | SYMBOL_STATIC},
        {MODIFIER_EXTERN, SYMBOL_EXTERN},     {MODIFIER_PARTIAL, SYMBOL_PARTIAL},
        {MODIFIER_ASYNC, SYMBOL_ASYNC},       {MODIFIER_REQUIRED, SYMBOL_REQUIRED},
        {MODIFIER_FILE, SYMBOL_FILE_LOCAL},
    };
    uint32_t refused = modifiers & ~allowed & (MODIFIERS_OF_MEMBERS | MODIFIER_SCOPED);
    if (refused)
        REPORT(compiler, symbol->location, "CS0106", "The modifier '%s' is not valid for this item",
               modifier_text((Modifier)(refused & -refused)));
    modifiers &= allowed;
    symbol->access = access_of(compiler, symbol, modifiers, unwritten);
    if (!(modifiers & ~(uint32_t)MODIFIERS_ACCESS)) return;
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (modifiers & meanings[i].modifier) symbol->flags |= meanings[i].flags;
}

/* ---- Type parameters ---- */

static void check_type_parameter(Compiler *compiler, TypeSymbols earlier, TypeSymbol *parameter) {
    const Symbol *symbol = &parameter->symbol;
    const TypeSymbol *owner = as_type(symbol->container);
    for (uint32_t i = 0; i < earlier.count; i++)
        if (earlier.items[i]->symbol.name == symbol->name)
            REPORT(compiler, symbol->location, "CS0692", "Duplicate type parameter '%s'",
                   symbol->name);
    if (symbol->name == symbol->container->name)
        REPORT(compiler, symbol->location, "CS0694",
               "Type parameter '%s' has the same name as the type or method that declares it",
               symbol->name);
    bool may_vary =
        owner && (owner->kind == TYPE_SYMBOL_INTERFACE || owner->kind == TYPE_SYMBOL_DELEGATE);
    if (parameter->generic_flags && !may_vary)
        REPORT(compiler, symbol->location, "CS1960",
               "Only the type parameters of interfaces and delegates can be variant");
}

TypeSymbols declare_type_parameters(Compiler *compiler, Symbol *owner, Syntax *parameters,
                                    Syntax *clauses) {
    TypeSymbols declared = {0};
    TypeSymbol *type = as_type(owner);
    SYNTAX_EACH (syntax, parameters) {
        TypeSymbol *parameter = symbol_new_type_parameter(
            compiler, owner, syntax->name, type ? type->arguments.count : declared.count);
        symbol_set_syntax(&parameter->symbol, syntax, owner->imports);
        if (syntax->modifiers & MODIFIER_OUT) parameter->generic_flags = GENERIC_COVARIANT;
        if (syntax->modifiers & MODIFIER_IN) parameter->generic_flags = GENERIC_CONTRAVARIANT;
        check_type_parameter(compiler, declared, parameter);
        VECTOR_PUSH(compiler->arena, &declared, parameter);
        if (type) symbol_add_type_parameter(compiler, type, parameter);
    }
    constraints_declare_flags(compiler, declared, clauses);
    return declared;
}

/* ---- Types ---- */

static TypeSymbolKind kind_of(const Syntax *syntax) {
    if (syntax->kind == SYNTAX_DELEGATE) return TYPE_SYMBOL_DELEGATE;
    switch (syntax->token) {
    case TOKEN_STRUCT: return TYPE_SYMBOL_STRUCT;
    case TOKEN_INTERFACE: return TYPE_SYMBOL_INTERFACE;
    case TOKEN_ENUM: return TYPE_SYMBOL_ENUM;
    default: return TYPE_SYMBOL_CLASS;
    }
}

static Syntax *type_parameters_of(const Syntax *syntax) {
    return syntax->kind == SYNTAX_DELEGATE ? syntax->function.type_parameters
                                           : syntax->type.type_parameters;
}

static uint32_t allowed_type_modifiers(const TypeSymbol *type, const Syntax *syntax) {
    uint32_t allowed = MODIFIERS_ACCESS;
    allowed |= as_type(type->symbol.container) ? MODIFIER_NEW : MODIFIER_FILE;
    switch (type->kind) {
    case TYPE_SYMBOL_CLASS:
        if (!(syntax->modifiers & MODIFIER_RECORD)) allowed |= MODIFIER_STATIC;
        return allowed | MODIFIER_PARTIAL | MODIFIER_ABSTRACT | MODIFIER_SEALED;
    case TYPE_SYMBOL_STRUCT: return allowed | MODIFIER_PARTIAL | MODIFIER_READONLY;
    case TYPE_SYMBOL_INTERFACE: return allowed | MODIFIER_PARTIAL;
    default: return allowed;
    }
}

static void add_part(Compiler *compiler, TypeSymbol *type, Syntax *syntax, Imports *imports) {
    Symbol *symbol = &type->symbol;
    TypeDeclaration *declaration = type->declaration;
    Accessibility before = symbol->access;
    bool had_access = false;
    for (uint32_t i = 0; i < declaration->parts.count; i++)
        had_access |= (declaration->parts.items[i].syntax->modifiers & MODIFIERS_ACCESS) != 0;
    declare_modifiers(compiler, symbol, syntax->modifiers, allowed_type_modifiers(type, syntax),
                      before);
    if (had_access && symbol->access != before)
        REPORT(compiler, symbol->location, "CS0262",
               "Partial declarations of '%s' have conflicting accessibility modifiers",
               symbol_display(compiler, symbol));
    if (syntax->modifiers & MODIFIER_RECORD) symbol->flags |= SYMBOL_RECORD;
    if (type->kind == TYPE_SYMBOL_STRUCT && syntax->modifiers & MODIFIER_REF)
        symbol->flags |= SYMBOL_REF_STRUCT;
    VECTOR_PUSH(compiler->arena, &declaration->parts, (TypePart){syntax, imports});
    map_put(compiler->arena, &compiler->declared_types, map_key(syntax), type);
}

static TypeSymbol *find_declared(Symbol *container, const Syntax *syntax) {
    NamespaceSymbol *space = as_namespace(container);
    const Map *members = space ? &space->members : &as_type(container)->members;
    uint32_t arity = syntax_count(type_parameters_of(syntax));
    for (Symbol *member = map_get(members, map_key(syntax->name)); member;
         member = member->next_named) {
        TypeSymbol *type = as_type(member);
        bool is_local = SYMBOL_IS(member, SYMBOL_FILE_LOCAL) || syntax->modifiers & MODIFIER_FILE;
        if (type && type->arity == arity && !SYMBOL_IS(type, SYMBOL_IMPORTED) &&
            (!is_local || member->location.source == syntax->source))
            return type;
    }
    return NULL;
}

static void report_duplicate_type(Compiler *compiler, Symbol *container, const Syntax *syntax) {
    bool is_nested = container->kind == SYMBOL_TYPE;
    REPORT(compiler, syntax_focus(syntax), is_nested ? "CS0102" : "CS0101",
           "The %s '%s' already contains a definition for '%s'", is_nested ? "type" : "namespace",
           symbol_display(compiler, container), syntax->name);
}

static void report_missing_partial(Compiler *compiler, const Syntax *syntax) {
    REPORT(compiler, syntax_focus(syntax), "CS0260",
           "Missing 'partial' on this declaration of '%s', which has another part", syntax->name);
}

static bool merge_part(Compiler *compiler, TypeSymbol *type, Syntax *syntax) {
    bool is_partial = syntax->modifiers & MODIFIER_PARTIAL;
    if (!is_partial && !SYMBOL_IS(type, SYMBOL_PARTIAL)) {
        report_duplicate_type(compiler, type->symbol.container, syntax);
        return false;
    }
    if (type->kind != kind_of(syntax) || syntax->kind == SYNTAX_DELEGATE ||
        SYMBOL_IS(type, SYMBOL_RECORD) != ((syntax->modifiers & MODIFIER_RECORD) != 0)) {
        REPORT(compiler, syntax_focus(syntax), "CS0261",
               "Partial declarations of '%s' must all be of the same kind", syntax->name);
        return false;
    }
    if (!is_partial) report_missing_partial(compiler, syntax);
    if (!SYMBOL_IS(type, SYMBOL_PARTIAL)) report_missing_partial(compiler, type->symbol.syntax);

    uint32_t first = type->arguments.count - type->arity, position = first;
    SYNTAX_EACH (parameter, syntax->type.type_parameters)
        if (parameter->name != type->arguments.items[position++]->symbol.name)
            REPORT(compiler, type->symbol.location, "CS0264",
                   "Partial declarations of '%s' must have the same type parameter names",
                   syntax->name);
    TypeSymbols own = {type->arity ? type->arguments.items + first : NULL, type->arity, 0};
    constraints_declare_flags(compiler, own, syntax->type.constraints);
    return true;
}

static TypeSymbol *create_type(Compiler *compiler, Symbol *container, Syntax *syntax,
                               Imports *imports) {
    TypeSymbol *type = symbol_new_type(compiler, container, kind_of(syntax), syntax->name);
    TypeSymbol *outer = as_type(container);
    Symbol *symbol = &type->symbol;
    symbol_set_syntax(symbol, syntax, imports);
    symbol->access = !outer                                 ? ACCESS_INTERNAL
                     : outer->kind == TYPE_SYMBOL_INTERFACE ? ACCESS_PUBLIC
                                                            : ACCESS_PRIVATE;
    if (type->kind == TYPE_SYMBOL_INTERFACE) symbol->flags = SYMBOL_ABSTRACT;
    else if (type->kind != TYPE_SYMBOL_CLASS) symbol->flags = SYMBOL_SEALED;
    declare_type_parameters(compiler, symbol, type_parameters_of(syntax),
                            syntax->kind == SYNTAX_DELEGATE ? syntax->function.constraints
                                                            : syntax->type.constraints);
    if (outer) outer->declaration->has_nested_types = true;
    if (!compiler->importer) symbol_recognize(compiler, type);
    symbol_publish(compiler, symbol);
    VECTOR_PUSH(compiler->arena, &compiler->types, type);
    return type;
}

static bool declares_type(const Syntax *syntax) {
    return syntax->kind == SYNTAX_TYPE_DECLARATION || syntax->kind == SYNTAX_DELEGATE;
}

static void declare_type(Compiler *compiler, Symbol *container, Syntax *syntax, Imports *imports);

static void declare_part(Compiler *compiler, TypeSymbol *type, Syntax *syntax, Imports *imports) {
    add_part(compiler, type, syntax, imports);
    if (syntax->kind == SYNTAX_DELEGATE) return;
    SYNTAX_EACH (member, syntax->type.members)
        if (declares_type(member)) declare_type(compiler, &type->symbol, member, imports);
}

static void declare_type(Compiler *compiler, Symbol *container, Syntax *syntax, Imports *imports) {
    TypeSymbol *type = find_declared(container, syntax);
    if (type && !merge_part(compiler, type, syntax)) return;
    declare_part(compiler, type ? type : create_type(compiler, container, syntax, imports), syntax,
                 imports);
}

TypeSymbol *declare_late_type(Compiler *compiler, Syntax *syntax, Imports *imports) {
    uint32_t first = compiler->types.count;
    TypeSymbol *type = create_type(compiler, &compiler->global_namespace->symbol, syntax, imports);
    declare_part(compiler, type, syntax, imports);
    type->symbol.flags |= SYMBOL_GENERATED;
    for (uint32_t i = first; i < compiler->types.count; i++) {
        symbol_base_type(compiler, compiler->types.items[i]);
        declare_members(compiler, compiler->types.items[i]);
        check_inheritance(compiler, compiler->types.items[i]);
    }
    return type;
}

/* ---- Namespaces ---- */

/* `namespace A.B` is B inside A, and only B has the using directives of `declaration`. */
static Imports *enter_namespace(Compiler *compiler, Imports *outer, Syntax *path,
                                Syntax *declaration) {
    if (path->kind != SYNTAX_NAME)
        outer = enter_namespace(compiler, outer, path->member.target, NULL);
    NamespaceSymbol *space = symbol_add_namespace(compiler, outer->space, path->name);
    space->is_declared = true;
    return imports_new(compiler, outer, space, declaration);
}

static void add_top_level_statement(Compiler *compiler, Syntax *statement, Imports *imports) {
    if (!compiler->top_level_imports) compiler->top_level_imports = imports;
    if (compiler->top_level_imports == imports)
        VECTOR_PUSH(compiler->arena, &compiler->top_level_statements, statement);
    else if (!compiler->diagnostics->error_count)
        REPORT(compiler, syntax_location(statement), "CS8802",
               "Only one file can have top-level statements");
}

static void declare_namespace_members(Compiler *compiler, Imports *imports, Syntax *node) {
    VECTOR_PUSH(compiler->arena, &compiler->all_imports, imports);
    SYNTAX_EACH (member, node->unit.members) {
        if (member->kind == SYNTAX_NAMESPACE)
            declare_namespace_members(
                compiler, enter_namespace(compiler, imports, member->unit.path, member), member);
        else if (declares_type(member))
            declare_type(compiler, &imports->space->symbol, member, imports);
        else if (syntax_is_statement(member) && node->kind == SYNTAX_UNIT)
            add_top_level_statement(compiler, member, imports);
        else
            REPORT(compiler, syntax_focus(member), "CS0116",
                   "A namespace cannot directly contain fields, methods or statements");
    }
}

void declare_unit(Compiler *compiler, Syntax *unit) {
    Imports *imports = imports_new(compiler, NULL, compiler->global_namespace, unit);
    declare_namespace_members(compiler, imports, unit);
    if (unit->modifiers & MODIFIER_USES_AWAIT) compiler->top_level_awaits = true;
}

/* ---- Bases ---- */

static Problem base_class_problem(const TypeSymbol *type, const TypeSymbol *base) {
    bool is_special = base->known == KNOWN_VALUE_TYPE || base->known == KNOWN_ENUM ||
                      base->known == KNOWN_ARRAY || base->known == KNOWN_DELEGATE ||
                      base->known == KNOWN_MULTICAST_DELEGATE;
    bool is_record = SYMBOL_IS(type, SYMBOL_RECORD);
    if (base->kind == TYPE_SYMBOL_PARAMETER) return (Problem){"CS0689", "it is a type parameter"};
    if (base->kind == TYPE_SYMBOL_ARRAY) return (Problem){"CS1521", "it is an array"};
    if (SYMBOL_IS(base, SYMBOL_STATIC)) return (Problem){"CS0709", "it is static"};
    if (SYMBOL_IS(base, SYMBOL_SEALED)) return (Problem){"CS0509", "it is sealed"};
    if (is_special && !type->known) return (Problem){"CS0644", "it is a special class"};
    if (base->known == KNOWN_OBJECT) return NO_PROBLEM;
    if (SYMBOL_IS(type, SYMBOL_STATIC))
        return (Problem){"CS0713", "a static class must derive from object"};
    if (is_record && !SYMBOL_IS(base, SYMBOL_RECORD))
        return (Problem){"CS8864", "a record may only derive from object or another record"};
    if (!is_record && SYMBOL_IS(base, SYMBOL_RECORD))
        return (Problem){"CS8865", "only records may derive from records"};
    return NO_PROBLEM;
}

static void set_base_class(Compiler *compiler, TypeSymbol *type, TypeSymbol *base, Syntax *syntax) {
    Problem problem = base_class_problem(type, base);
    if (problem.code)
        REPORT(compiler,
               SYMBOL_IS(base, SYMBOL_STATIC) ? type->symbol.location : syntax_location(syntax),
               problem.code, "'%s' cannot derive from '%s': %s",
               symbol_display_type(compiler, type), symbol_display_type(compiler, base),
               problem.text);
    else if (type->base && !symbol_same_type(type->base, base))
        REPORT(compiler, type->symbol.location, "CS0263",
               "Partial declarations of '%s' must not specify different base classes",
               symbol_display_type(compiler, type));
    else type->base = base;
}

static void add_listed_interface(Compiler *compiler, TypeSymbol *type, TypeSymbol *interface,
                                 Syntax *syntax, uint32_t first_of_part) {
    for (uint32_t i = 0; i < type->interfaces.count; i++) {
        if (!symbol_same_type(type->interfaces.items[i], interface)) continue;
        if (i >= first_of_part)
            REPORT(compiler, syntax_location(syntax), "CS0528",
                   "'%s' is already listed in the interface list",
                   symbol_display_type(compiler, interface));
        return;
    }
    if (SYMBOL_IS(type, SYMBOL_STATIC))
        REPORT(compiler, syntax_location(syntax), "CS0714",
               "'%s': static classes cannot implement interfaces",
               symbol_display_type(compiler, type));
    else VECTOR_PUSH(compiler->arena, &type->interfaces, interface);
}

static void set_underlying_type(Compiler *compiler, TypeSymbol *type, TypeSymbol *underlying,
                                Syntax *syntax) {
    if (underlying->known >= KNOWN_SBYTE && underlying->known <= KNOWN_UINT64)
        type->element = underlying;
    else
        REPORT(compiler, syntax_location(syntax), "CS1008",
               "Type byte, sbyte, short, ushort, int, uint, long, or ulong expected");
}

static void resolve_base_list(Compiler *compiler, TypeSymbol *type, TypePart part) {
    NameScope scope = {&type->symbol, part.imports};
    uint32_t first_of_part = type->interfaces.count;
    SYNTAX_EACH (syntax, part.syntax->type.bases) {
        TypeSymbol *base = symbol_resolve_type(compiler, scope, syntax);
        Location location = syntax_location(syntax);
        if (base->kind == TYPE_SYMBOL_ERROR) type->has_unknown_base = true;
        else if (type->kind == TYPE_SYMBOL_ENUM) set_underlying_type(compiler, type, base, syntax);
        else if (base->kind == TYPE_SYMBOL_INTERFACE)
            add_listed_interface(compiler, type, base, syntax, first_of_part);
        else if (type->kind != TYPE_SYMBOL_CLASS ||
                 (syntax != part.syntax->type.bases && base->kind != TYPE_SYMBOL_CLASS))
            REPORT(compiler, location, "CS0527", "Type '%s' in interface list is not an interface",
                   symbol_display_type(compiler, base));
        else if (syntax == part.syntax->type.bases) set_base_class(compiler, type, base, syntax);
        else if (type->base)
            REPORT(compiler, location, "CS1721",
                   "Class '%s' cannot have multiple base classes: '%s' and '%s'",
                   symbol_display_type(compiler, type), symbol_display_type(compiler, type->base),
                   symbol_display_type(compiler, base));
        else
            REPORT(compiler, location, "CS1722", "Base class '%s' must come before any interfaces",
                   symbol_display_type(compiler, base));
    }
}

/* A class depends on its base and on the type around it; an interface, on its interfaces too. */
static bool depends_on(Compiler *compiler, TypeSymbol *type, const TypeSymbol *target,
                       uint32_t search) {
    if (!type || SYMBOL_IS(type, SYMBOL_IMPORTED)) return false;
    type = symbol_type_definition(type);
    if (type == target) return true;
    if (type->declaration->last_search == search) return false;
    type->declaration->last_search = search;
    if (depends_on(compiler, symbol_base_type(compiler, type), target, search)) return true;
    for (uint32_t i = 0; type->kind == TYPE_SYMBOL_INTERFACE && i < type->interfaces.count; i++)
        if (depends_on(compiler, type->interfaces.items[i], target, search)) return true;
    return depends_on(compiler, as_type(type->symbol.container), target, search);
}

/* Every type on a cycle is in error, so point at the earlier of the two. */
static Location earlier_location(const TypeSymbol *a, const TypeSymbol *b) {
    Location first = a->symbol.location, second = b->symbol.location;
    return first.source == second.source && second.offset < first.offset ? second : first;
}

static void break_cycles(Compiler *compiler, TypeSymbol *type) {
    uint32_t search = ++compiler->base_search_count;
    if (type->kind == TYPE_SYMBOL_CLASS && type->base && type->base->known != KNOWN_OBJECT &&
        depends_on(compiler, type->base, type, search)) {
        REPORT(compiler, earlier_location(type, type->base), "CS0146",
               "Circular base type dependency involving '%s' and '%s'",
               symbol_display_type(compiler, type->base), symbol_display_type(compiler, type));
        type->base = NULL;
    }
    for (uint32_t i = 0; type->kind == TYPE_SYMBOL_INTERFACE && i < type->interfaces.count; i++) {
        TypeSymbol *interface = type->interfaces.items[i];
        if (!depends_on(compiler, interface, type, search)) continue;
        REPORT(compiler, earlier_location(type, interface), "CS0529",
               "Inherited interface '%s' causes a cycle in the interface hierarchy of '%s'",
               symbol_display_type(compiler, interface), symbol_display_type(compiler, type));
        type->interfaces.count = 0;
    }
}

enum { DEEPEST_INHERITANCE = 250 };

static void refuse_bases(Compiler *compiler, TypeSymbol *type) {
    REPORT(compiler, type->symbol.location, "HOIST1105", "Inheritance is more than %d types deep",
           DEEPEST_INHERITANCE);
    type->base = NULL;
    type->interfaces.count = 0;
    type->has_unknown_base = true;
}

static void limit_depth(Compiler *compiler, TypeSymbol *type) {
    uint32_t depth = type->base ? type->base->declaration->inheritance_depth : 0;
    for (uint32_t i = 0; i < type->interfaces.count; i++)
        if (type->interfaces.items[i]->declaration->inheritance_depth > depth)
            depth = type->interfaces.items[i]->declaration->inheritance_depth;
    if (depth < DEEPEST_INHERITANCE) type->declaration->inheritance_depth = depth + 1;
    else refuse_bases(compiler, type);
}

void declare_bases(Compiler *compiler, TypeSymbol *type) {
    TypeDeclaration *declaration = type->declaration;
    type->base_state = RESOLVING;
    if (type->kind == TYPE_SYMBOL_ENUM) type->element = symbol_known_type(compiler, KNOWN_INT32);
    if (++compiler->bases_in_progress > DEEPEST_INHERITANCE) refuse_bases(compiler, type);
    else if (type->kind != TYPE_SYMBOL_DELEGATE)
        for (uint32_t i = 0; i < declaration->parts.count; i++)
            resolve_base_list(compiler, type, declaration->parts.items[i]);
    if (SYMBOL_IS(type, SYMBOL_RECORD)) {
        TypeSymbol *equatable = symbol_construct_known(compiler, KNOWN_IEQUATABLE, type);
        add_listed_interface(compiler, type, equatable, NULL, UINT32_MAX);
    }
    break_cycles(compiler, type);
    limit_depth(compiler, type);
    if (!type->base) symbol_set_usual_base(compiler, type);
    compiler->bases_in_progress--;
    type->base_state = RESOLVED;
}
