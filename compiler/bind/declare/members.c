/* Declares the members of each type, in the order in which Roslyn numbers them. */
#include "compiler/bind/declare.h"

/* ---- What all members share ---- */

static uint32_t allowed_member_modifiers(const Symbol *member, bool is_explicit) {
    const TypeSymbol *owner = as_type(member->container);
    const MethodSymbol *method = as_method(member);
    uint32_t allowed = MODIFIER_STATIC | MODIFIER_EXTERN;
    if (method && method->kind == METHOD_SYMBOL_ORDINARY) allowed |= MODIFIER_ASYNC;
    if (owner->kind == TYPE_SYMBOL_STRUCT) allowed |= MODIFIER_READONLY;
    if (is_explicit)
        return allowed | (owner->kind == TYPE_SYMBOL_INTERFACE ? MODIFIER_ABSTRACT : 0);
    allowed |= MODIFIERS_ACCESS | MODIFIER_NEW | MODIFIER_PARTIAL;
    if (member->syntax->kind == SYNTAX_OPERATOR && member->syntax->modifiers & MODIFIER_STATIC &&
        owner->kind != TYPE_SYMBOL_INTERFACE)
        allowed &= ~(uint32_t)MODIFIER_NEW;
    if (member->syntax->kind == SYNTAX_INDEXER) allowed &= ~(uint32_t)MODIFIER_STATIC;
    if (member->syntax->kind == SYNTAX_PROPERTY && owner->kind != TYPE_SYMBOL_INTERFACE)
        allowed |= MODIFIER_REQUIRED;
    if (owner->kind == TYPE_SYMBOL_STRUCT) return allowed | MODIFIER_OVERRIDE;
    if (owner->kind == TYPE_SYMBOL_INTERFACE)
        return allowed | (MODIFIERS_VIRTUAL & ~MODIFIER_OVERRIDE);
    return owner->declaration->receiver ? allowed : allowed | MODIFIERS_VIRTUAL;
}

static void imply_interface_modifiers(Symbol *member, bool has_body) {
    uint32_t decided =
        SYMBOL_STATIC | SYMBOL_SEALED | SYMBOL_OVERRIDABLE | SYMBOL_EXPLICIT | SYMBOL_PARTIAL;
    if (!SYMBOL_IS(member, decided) && member->access != ACCESS_PRIVATE)
        member->flags |= has_body ? SYMBOL_VIRTUAL : SYMBOL_ABSTRACT;
    member->flags &= ~(uint32_t)SYMBOL_SEALED;
}

static TypeSymbol *resolve_explicit_interface(Compiler *compiler, Symbol *member, Syntax *syntax) {
    TypeSymbol *owner = as_type(member->container);
    TypeSymbol *interface =
        symbol_resolve_type(compiler, (NameScope){member->container, member->imports}, syntax);
    if (interface->has_error) return NULL;
    if (interface->kind != TYPE_SYMBOL_INTERFACE)
        REPORT(compiler, syntax_location(syntax), "CS0538",
               "'%s' in an explicit interface declaration is not an interface",
               symbol_display_type(compiler, interface));
    else if (!symbol_lists_interface(compiler, owner, interface))
        REPORT(compiler, syntax_location(syntax), "CS0540",
               "'%s' does not implement the interface '%s'", symbol_display_type(compiler, owner),
               symbol_display_type(compiler, interface));
    else return interface;
    return NULL;
}

TypeSymbol *declare_member_modifiers(Compiler *compiler, Symbol *member, uint32_t modifiers,
                                     Syntax *explicit_interface, bool has_body) {
    bool in_interface = as_type(member->container)->kind == TYPE_SYMBOL_INTERFACE;
    declare_modifiers(compiler, member, modifiers,
                      allowed_member_modifiers(member, explicit_interface != NULL),
                      in_interface && !explicit_interface ? ACCESS_PUBLIC : ACCESS_PRIVATE);
    if (explicit_interface) member->flags |= SYMBOL_EXPLICIT;
    if (in_interface) imply_interface_modifiers(member, has_body);
    member->ref_kind = symbol_ref_kind_of(modifiers);
    return explicit_interface ? resolve_explicit_interface(compiler, member, explicit_interface)
                              : NULL;
}

static Symbol *find_interface_member(Compiler *compiler, Symbol *member, TypeSymbol *interface) {
    for (Symbol *other = symbol_members_named(compiler, &interface->symbol, member->name); other;
         other = other->next_named)
        if (SYMBOL_IS(other, SYMBOL_OVERRIDABLE) &&
            SYMBOL_IS(other, SYMBOL_STATIC) == SYMBOL_IS(member, SYMBOL_STATIC) &&
            symbol_same_shape(compiler, member, other) &&
            (member->kind != SYMBOL_METHOD ||
             symbol_same_ref_kinds(as_method(member), as_method(other))) &&
            symbol_same_type(member->type, symbol_comparable_type(compiler, member, other)))
            return other;
    return NULL;
}

static void implement(Compiler *compiler, MethodSymbol *method, MethodSymbol *target,
                      const Symbol *owner, const char *prefix) {
    if (method && target) {
        method->symbol.name = names_format(compiler->names, "%s.%s", prefix, target->symbol.name);
        VECTOR_PUSH(compiler->arena, &method->explicitly_implemented, target);
        Map *explicit_methods = &as_type(owner->container)->declaration->explicit_methods;
        MethodSymbols *methods = map_get(explicit_methods, map_key(target->symbol.definition));
        if (!methods) methods = ARENA_NEW(compiler->arena, MethodSymbols);
        map_put(compiler->arena, explicit_methods, map_key(target->symbol.definition), methods);
        VECTOR_PUSH(compiler->arena, methods, method);
    } else if (method) {
        REPORT(compiler, method->symbol.location, "CS0550",
               "'%s' adds an accessor that the interface's member does not have",
               symbol_display(compiler, &method->symbol));
    } else if (target) {
        REPORT(compiler, owner->location, "CS0551",
               "Explicit interface implementation '%s' is missing accessor '%s'",
               symbol_display(compiler, owner), symbol_display(compiler, &target->symbol));
    }
}

void declare_explicit_implementation(Compiler *compiler, Symbol *member, TypeSymbol *interface) {
    Symbol *target = find_interface_member(compiler, member, interface);
    const char *prefix = symbol_explicit_prefix(compiler, interface);
    if (!target) {
        if (!symbol_mentions_error(member))
            REPORT(compiler, member->location, "CS0539",
                   "'%s' is not among the members of '%s' that can be implemented",
                   symbol_display(compiler, member), symbol_display_type(compiler, interface));
        return;
    }
    if (member->kind == SYMBOL_METHOD) {
        implement(compiler, as_method(member), as_method(target), member, prefix);
        return;
    }
    AccessorPair own = symbol_accessors(member), wanted = symbol_accessors(target);
    implement(compiler, own.first, wanted.first, member, prefix);
    implement(compiler, own.second, wanted.second, member, prefix);
    member->name = names_format(compiler->names, "%s.%s", prefix, member->name);
}

TypeSymbol *declare_variable_type(Compiler *compiler, Symbol *variable, Syntax *syntax) {
    TypeSymbol *type = symbol_resolve_type(compiler, symbol_scope(variable), syntax);
    SymbolKind kind = variable->kind;
    if (type->known == KNOWN_VOID && (kind != SYMBOL_METHOD || variable->ref_kind)) {
        REPORT(compiler, syntax_location(syntax),
               kind == SYMBOL_FIELD       ? "CS0670"
               : kind == SYMBOL_PARAMETER ? "CS1536"
               : kind == SYMBOL_PROPERTY  ? "CS0547"
                                          : "CS1547",
               "'%s' cannot have the type 'void'", variable->name);
        return compiler->error_type;
    }
    /* The receiver of an extension block may be nameless, and then only names a type. */
    if (!variable->name) return type;
    if (SYMBOL_IS(type, SYMBOL_STATIC))
        REPORT(compiler, variable->location,
               kind == SYMBOL_FIELD       ? "CS0723"
               : kind == SYMBOL_PARAMETER ? "CS0721"
                                          : "CS0722",
               "'%s' cannot have the static type '%s'", variable->name,
               symbol_display_type(compiler, type));
    return type;
}

/* ---- Fields ---- */

static void declare_fields(Compiler *compiler, TypeSymbol *owner, Syntax *syntax,
                           Imports *imports) {
    uint32_t allowed = MODIFIERS_ACCESS | MODIFIER_NEW | MODIFIER_CONST | MODIFIER_STATIC;
    if (!(syntax->modifiers & MODIFIER_CONST))
        allowed |= MODIFIER_READONLY | MODIFIER_VOLATILE | MODIFIER_REQUIRED;
    TypeSymbol *type = NULL;
    SYNTAX_EACH (variable, syntax->variables.variables) {
        FieldSymbol *field =
            SYMBOL_NEW(compiler, FieldSymbol, SYMBOL_FIELD, &owner->symbol, variable->name);
        Symbol *symbol = &field->symbol;
        symbol_set_syntax(symbol, variable, imports);
        symbol->attribute_syntax = syntax->variables.attributes;
        declare_modifiers(compiler, symbol, syntax->modifiers, allowed,
                          owner->kind == TYPE_SYMBOL_INTERFACE ? ACCESS_PUBLIC : ACCESS_PRIVATE);
        if (!type) type = declare_variable_type(compiler, symbol, syntax->variables.type);
        symbol->type = type;
        symbol->ref_kind = symbol_ref_kind_of(syntax->modifiers);
        field->initializer = variable->variable.value;
        symbol_attach(compiler, symbol);

        bool is_const = SYMBOL_IS(field, SYMBOL_CONST);
        if (is_const && syntax->modifiers & MODIFIER_STATIC)
            REPORT(compiler, symbol->location, "CS0504",
                   "The constant '%s' cannot be marked static", symbol->name);
        if (is_const && !field->initializer)
            REPORT(compiler, symbol->location, "CS0145", "A const field requires a value");
        /* Metadata has no decimal constants, so those are also initialized as static fields. */
        if (field->initializer && (!is_const || type->known == KNOWN_DECIMAL))
            VECTOR_PUSH(compiler->arena, &owner->declaration->initialized, symbol);
    }
}

static void declare_enum_member(Compiler *compiler, TypeSymbol *owner, Syntax *syntax,
                                Imports *imports) {
    FieldSymbol *field =
        SYMBOL_NEW(compiler, FieldSymbol, SYMBOL_FIELD, &owner->symbol, syntax->name);
    symbol_set_syntax(&field->symbol, syntax, imports);
    field->symbol.attribute_syntax = syntax->variable.attributes;
    field->symbol.flags = SYMBOL_CONST | SYMBOL_STATIC;
    field->symbol.type = owner;
    field->initializer = syntax->variable.value;
    symbol_attach(compiler, &field->symbol);
}

/* ---- Constructors that nobody wrote ---- */

static bool has_initializer(const TypeSymbol *type, bool is_static) {
    Symbols initialized = type->declaration->initialized;
    for (uint32_t i = 0; i < initialized.count; i++)
        if (SYMBOL_IS(initialized.items[i], SYMBOL_STATIC) == is_static) return true;
    return false;
}

static bool has_constructor(Compiler *compiler, TypeSymbol *type) {
    for (Symbol *member = symbol_members_named(compiler, &type->symbol, compiler->constructor_name);
         member; member = member->next_named)
        if (!symbol_is_copy_constructor(as_method(member))) return true;
    return false;
}

static void add_default_constructors(Compiler *compiler, TypeSymbol *type) {
    TypeSymbol *nothing = symbol_known_type(compiler, KNOWN_VOID);
    bool is_struct = type->kind == TYPE_SYMBOL_STRUCT;
    if (type->kind == TYPE_SYMBOL_CLASS && !SYMBOL_IS(type, SYMBOL_STATIC) &&
        !has_constructor(compiler, type))
        symbol_add_method(compiler, type, METHOD_SYMBOL_CONSTRUCTOR, compiler->constructor_name,
                          nothing,
                          SYMBOL_IS(type, SYMBOL_ABSTRACT) ? ACCESS_PROTECTED : ACCESS_PUBLIC, 0)
            ->body_kind = BODY_DEFAULT_CONSTRUCTOR;
    if (is_struct && has_initializer(type, false) && !has_constructor(compiler, type))
        REPORT(compiler, type->symbol.location, "CS8983",
               "A struct with field initializers must declare a constructor");
    /* Roslyn numbers a struct's implicit constructor, though it never emits one. */
    if (is_struct && !symbol_find_method(compiler, type, ".ctor()"))
        type->declaration->next_ordinal++;
    if (!type->declaration->static_constructor && has_initializer(type, true))
        symbol_add_method(compiler, type, METHOD_SYMBOL_STATIC_CONSTRUCTOR,
                          compiler_name(compiler, ".cctor"), nothing, ACCESS_PRIVATE, SYMBOL_STATIC)
            ->body_kind = BODY_DEFAULT_CONSTRUCTOR;
}

static void declare_primary_constructor(Compiler *compiler, TypeSymbol *type, TypePart part) {
    if (type->declaration->primary_constructor) {
        REPORT(compiler, syntax_focus(part.syntax), "CS8863",
               "Only one part of a partial type may have a parameter list");
        return;
    }
    MethodSymbol *constructor =
        symbol_add_method(compiler, type, METHOD_SYMBOL_CONSTRUCTOR, compiler->constructor_name,
                          symbol_known_type(compiler, KNOWN_VOID),
                          SYMBOL_IS(type, SYMBOL_ABSTRACT) ? ACCESS_PROTECTED : ACCESS_PUBLIC, 0);
    symbol_set_syntax(&constructor->symbol, part.syntax, part.imports);
    constructor->symbol.attribute_syntax = part.syntax->type.attributes;
    constructor->body_kind = BODY_PRIMARY_CONSTRUCTOR;
    declare_parameters(compiler, constructor, part.syntax->type.parameters);
    type->declaration->primary_constructor = constructor;
}

/* ---- Whole types ---- */

void declare_member(Compiler *compiler, TypeSymbol *type, Syntax *syntax, Imports *imports) {
    compiler->location = syntax_focus(syntax);
    switch (syntax->kind) {
    case SYNTAX_FIELD: declare_fields(compiler, type, syntax, imports); break;
    case SYNTAX_ENUM_MEMBER: declare_enum_member(compiler, type, syntax, imports); break;
    case SYNTAX_PROPERTY:
    case SYNTAX_INDEXER: declare_property(compiler, type, syntax, imports); break;
    case SYNTAX_EVENT:
    case SYNTAX_EVENT_FIELD: declare_event(compiler, type, syntax, imports); break;
    case SYNTAX_EXTENSION: declare_extension_block(compiler, type, syntax, imports); break;
    case SYNTAX_TYPE_DECLARATION:
    case SYNTAX_DELEGATE: {
        Symbol *nested = map_get(&compiler->declared_types, map_key(syntax));
        if (nested && nested->syntax == syntax) symbol_enlist(compiler, nested);
        break;
    }
    default: declare_method(compiler, type, syntax, imports); break;
    }
}

/* The defining part of a partial member, and the first of the ordinals that are kept for it. */
typedef struct DefiningPart {
    Syntax *syntax;
    Imports *imports;
    uint32_t ordinal;
} DefiningPart;

/* Defining parts come last, to find their implementing parts. But Roslyn numbers a partial member
 * where it is defined. */
static void declare_written_members(Compiler *compiler, TypeSymbol *type) {
    TypeDeclaration *declaration = type->declaration;
    VECTOR(DefiningPart) late = {0};
    for (uint32_t i = 0; i < declaration->parts.count; i++) {
        TypePart part = declaration->parts.items[i];
        SYNTAX_EACH (member, part.syntax->type.members) {
            if (partial_is_defining(member)) {
                VECTOR_PUSH(compiler->arena, &late,
                            (DefiningPart){member, part.imports, declaration->next_ordinal});
                declaration->next_ordinal += partial_ordinal_count(member);
                continue;
            }
            declare_member(compiler, type, member, part.imports);
            declaration->next_ordinal -= partial_ordinal_count(member);
        }
    }
    uint32_t end = declaration->next_ordinal;
    for (uint32_t i = 0; i < late.count; i++) {
        declaration->next_ordinal = late.items[i].ordinal;
        declare_member(compiler, type, late.items[i].syntax, late.items[i].imports);
    }
    declaration->next_ordinal = end;
}

/* Overrides, explicit implementations and records look at what they inherit. */
static void declare_inherited_members(Compiler *compiler, TypeSymbol *type) {
    if (type->base) declare_members(compiler, symbol_type_definition(type->base));
    for (uint32_t i = 0; i < type->interfaces.count; i++)
        declare_members(compiler, symbol_type_definition(type->interfaces.items[i]));
}

void declare_members(Compiler *compiler, TypeSymbol *type) {
    TypeDeclaration *declaration = type->declaration;
    if (declaration->has_all_members || SYMBOL_IS(type, SYMBOL_IMPORTED)) return;
    declaration->has_all_members = true;
    declare_inherited_members(compiler, type);
    compiler->location = type->symbol.location;
    if (type->kind == TYPE_SYMBOL_DELEGATE) {
        declare_delegate_members(compiler, type);
        return;
    }
    if (type == compiler->program_class) declare_top_level_method(compiler);
    for (uint32_t i = 0; i < declaration->parts.count; i++)
        if (declaration->parts.items[i].syntax->modifiers & MODIFIER_HAS_PARAMETER_LIST)
            declare_primary_constructor(compiler, type, declaration->parts.items[i]);
    if (SYMBOL_IS(type, SYMBOL_RECORD)) declare_record_properties(compiler, type);
    declare_written_members(compiler, type);
    if (SYMBOL_IS(type, SYMBOL_RECORD)) declare_record_methods(compiler, type);
    add_default_constructors(compiler, type);
}

void declare_all_members(Compiler *compiler) {
    declare_program_class(compiler);
    for (uint32_t i = 0; i < compiler->all_imports.count; i++)
        imports_resolve(compiler, compiler->all_imports.items[i]);
    TypeSymbols types = compiler->types;
    for (uint32_t i = 0; i < types.count; i++) {
        compiler->location = types.items[i]->symbol.location;
        symbol_base_type(compiler, types.items[i]);
    }
    for (uint32_t i = 0; i < types.count; i++) {
        constraints_resolve_all(compiler, types.items[i]->arguments);
        declare_members(compiler, types.items[i]);
    }
    compiler->is_declaring = false;
    constraints_check_deferred(compiler);
    attributes_check_deferred(compiler);
}
