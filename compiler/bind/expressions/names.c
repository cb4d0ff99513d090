/* Binds simple names, `this` and `base`, and checks what nested functions may capture. */
#include "compiler/bind/expressions.h"

Bound *bind_type_node(Binder *binder, Syntax *syntax, TypeSymbol *type) {
    if (type->has_error) return bind_failed(binder, syntax);
    return bound_new(bind_site(binder, syntax), BOUND_TYPE, type);
}

TypeSymbols bind_type_arguments(Binder *binder, Syntax *name) {
    TypeSymbols types = {0};
    SYNTAX_EACH (argument, name->member.type_arguments) {
        bool is_omitted = argument->kind == SYNTAX_OMITTED_TYPE && binder->within & WITHIN_NAMEOF;
        VECTOR_PUSH(binder->arena, &types,
                    is_omitted ? bind_known(binder, KNOWN_OBJECT) : bind_type(binder, argument));
    }
    return types;
}

/* ---- Captures ---- */

/* The innermost static function that lies inside `owner`, or inside the member if that is NULL. */
static MethodSymbol *static_function_within(const Binder *binder, const Symbol *owner) {
    for (FunctionContext *function = binder->function;
         function->outer && &function->method->symbol != owner; function = function->outer)
        if (SYMBOL_IS(function->method, SYMBOL_STATIC)) return function->method;
    return NULL;
}

static void report_static_capture(Binder *binder, Syntax *syntax, const MethodSymbol *function,
                                  const char *name, bool is_this) {
    bool is_lambda = function->kind == METHOD_SYMBOL_LAMBDA;
    static const char codes[2][2][8] = {{"CS8421", "CS8422"}, {"CS8820", "CS8821"}};
    bind_error(binder, syntax, codes[is_lambda][is_this],
               "A static %s cannot use '%s'; pass it as a parameter, or remove 'static'",
               is_lambda ? "lambda" : "local function", name);
}

void bind_check_capture(Binder *binder, Syntax *syntax, Symbol *symbol) {
    if (binder->within & WITHIN_NAMEOF || !binder->function->outer ||
        symbol->container == &binder->function->method->symbol)
        return;
    MethodSymbol *function = static_function_within(binder, symbol->container);
    if (function && !SYMBOL_IS(symbol, SYMBOL_STATIC))
        report_static_capture(binder, syntax, function, symbol->name, false);
    if (symbol->kind == SYMBOL_METHOD ||
        (symbol->ref_kind == REF_NONE && !bind_is_ref_like(symbol->type)))
        return;
    bool is_local = symbol->kind == SYMBOL_LOCAL;
    bind_error(binder, syntax,
               is_local           ? "CS8175"
               : symbol->ref_kind ? "CS1628"
                                  : "CS9108",
               "'%s' is a %s %s, which a lambda or local function cannot capture; copy what it "
               "needs to an ordinary local",
               symbol->name, symbol->ref_kind ? "by-reference" : "ref struct",
               is_local ? "local" : "parameter");
}

/* ---- this and base ---- */

bool bind_has_this(const Binder *binder) {
    return !SYMBOL_IS(binder->member, SYMBOL_STATIC) &&
           !(binder->within &
             (WITHIN_FIELD_INITIALIZER | WITHIN_CONSTRUCTOR_CALL | WITHIN_CONSTANT));
}

static Bound *capture_this(Binder *binder, Syntax *syntax) {
    if (binder->function->outer && !(binder->within & WITHIN_NAMEOF)) {
        MethodSymbol *function = static_function_within(binder, NULL);
        if (function) report_static_capture(binder, syntax, function, "this", true);
        else if (binder->type->kind == TYPE_SYMBOL_STRUCT)
            bind_error(binder, syntax, "CS1673",
                       "A lambda or local function in a struct cannot use 'this' or its members; "
                       "copy them to locals first");
    }
    return bound_new(bind_site(binder, syntax), BOUND_THIS, binder->type);
}

Bound *bind_this(Binder *binder, Syntax *syntax) {
    bool is_base = syntax->kind == SYNTAX_BASE,
         is_static = SYMBOL_IS(binder->member, SYMBOL_STATIC);
    if (!bind_has_this(binder)) {
        static const char codes[2][2][8] = {{"CS0027", "CS0026"}, {"CS1512", "CS1511"}};
        return bind_error(binder, syntax, codes[is_base][is_static], "There is no '%s' %s",
                          is_base ? "base" : "this",
                          is_static ? "in a static member" : "until the object is constructed");
    }
    Bound *node = capture_this(binder, syntax);
    if (!is_base) return node;
    node->flags = FLAG_BASE;
    node->type = symbol_base_type(binder->compiler, binder->type);
    return node->type ? node
                      : bind_error(binder, syntax, "CS0174", "'%s' has no base class",
                                   bind_type_name(binder, binder->type));
}

static bool is_own_member(Binder *binder, const Symbol *member) {
    TypeSymbol *owner = as_type(member->container);
    return binder->type &&
           (owner == binder->type || lookup_inherits(binder->compiler, binder->type, owner));
}

Bound *bind_instance_for(Binder *binder, Syntax *syntax, Bound *receiver, Symbol *member) {
    bool is_value = receiver && receiver->kind != BOUND_TYPE;
    if (SYMBOL_IS(member, SYMBOL_STATIC)) {
        if (!is_value) return NULL;
        return bind_error(binder, syntax, "CS0176",
                          "'%s' is static; use its type's name instead of an instance",
                          bind_symbol_name(binder, member));
    }
    if (is_value) return receiver;
    if (binder->within & WITHIN_NAMEOF)
        return bound_new(bind_site(binder, syntax), BOUND_THIS, as_type(member->container));
    if (!receiver && is_own_member(binder, member)) {
        if (bind_has_this(binder)) return capture_this(binder, syntax);
        if (binder->within & WITHIN_FIELD_INITIALIZER)
            return bind_error(binder, syntax, "CS0236",
                              "A field initializer cannot use the instance member '%s'; move it "
                              "to a constructor",
                              bind_symbol_name(binder, member));
    }
    return bind_error(binder, syntax, "CS0120",
                      "'%s' is not static, so it needs an object; call it on one or make it static",
                      bind_symbol_name(binder, member));
}

/* ---- Locals and parameters ---- */

static Bound *report_early_use(Binder *binder, Syntax *syntax, const LocalSymbol *local) {
    if (local->symbol.syntax->kind == SYNTAX_SINGLE_DESIGNATION &&
        syntax->start > local->symbol.location.offset)
        return bind_error(
            binder, syntax, "CS8196",
            "The type of '%s' is not known until this call is resolved; write it in place of 'var'",
            syntax->name);
    MemberQuery query = {.name = syntax->name};
    Lookup hidden = binder->type ? lookup_members(binder, binder->type, query) : (Lookup){0};
    if (hidden.found.count && hidden.found.items[0]->kind == SYMBOL_FIELD)
        return bind_error(binder, syntax, "CS0844",
                          "The local '%s' is used before its declaration, and hides the field; "
                          "rename one of them",
                          syntax->name);
    return bind_error(binder, syntax, "CS0841",
                      "The local '%s' is used before it is declared; move the declaration up",
                      syntax->name);
}

static Bound *bind_local(Binder *binder, Syntax *syntax, LocalSymbol *local) {
    Site at = bind_site(binder, syntax);
    if (!local->symbol.type || syntax->start < local->symbol.location.offset)
        return report_early_use(binder, syntax, local);
    if (SYMBOL_IS(local, SYMBOL_CONST))
        return local->constant ? bound_literal(at, local->symbol.type, local->constant)
                               : bind_failed(binder, syntax);
    bind_check_capture(binder, syntax, &local->symbol);
    return bound_local(at, local);
}

/* Finds a range variable among those that a query has packed into `group`. */
static Bound *find_range_variable(Binder *binder, Syntax *syntax, Bound *group) {
    Symbols members = symbol_all_members(binder->compiler, group->type);
    for (uint32_t i = 0; i < members.count; i++) {
        Symbol *member = members.items[i];
        bool is_wanted = member->name == syntax->name;
        if (member->kind != SYMBOL_PROPERTY ||
            (!is_wanted && !text_starts_with(name_text(member->name), TRANSPARENT_IDENTIFIER)))
            continue;
        Bound *read = bound_wrap(bind_site(binder, syntax), BOUND_PROPERTY, member->type, group);
        read->property = as_property(member);
        if (!is_wanted) read = find_range_variable(binder, syntax, read);
        if (read) return read;
    }
    return NULL;
}

static Bound *bind_parameter(Binder *binder, Syntax *syntax, ParameterSymbol *parameter) {
    Site at = bind_site(binder, syntax);
    if (parameter->capture_field && binder->function->outer &&
        binder->type->kind == TYPE_SYMBOL_STRUCT && !(binder->within & WITHIN_NAMEOF))
        return bind_error(binder, syntax, bind_has_this(binder) ? "CS9111" : "CS9112",
                          "A lambda or local function cannot use '%s', which the struct keeps for "
                          "its members; copy it to a local first",
                          syntax->name);
    if (parameter->capture_field)
        return bound_field(at, capture_this(binder, syntax), parameter->capture_field);
    bind_check_capture(binder, syntax, &parameter->symbol);
    Bound *node = bound_parameter(at, parameter);
    return parameter->symbol.name == syntax->name ? node
                                                  : find_range_variable(binder, syntax, node);
}

/* A member that uses a primary constructor's parameter makes it a field. */
static Bound *capture_primary_parameter(Binder *binder, Syntax *syntax,
                                        ParameterSymbol *parameter) {
    Symbol *symbol = &parameter->symbol;
    if (binder->within & WITHIN_NAMEOF)
        return bound_parameter(bind_site(binder, syntax), parameter);
    if (!bind_has_this(binder) || symbol->container->container != &binder->type->symbol)
        return bind_error(binder, syntax, "CS9105",
                          "The primary constructor's parameter '%s' needs an instance of its type",
                          symbol->name);
    if (symbol->ref_kind != REF_NONE || bind_is_ref_like(symbol->type))
        return bind_error(
            binder, syntax, symbol->ref_kind ? "CS9109" : "CS9110",
            "The parameter '%s' cannot be kept for a member to use; store it in a field",
            symbol->name);
    if (!parameter->capture_field) {
        Compiler *compiler = binder->compiler;
        parameter->capture_field = symbol_add_field(
            compiler, binder->type, names_format(compiler->names, "<%s>P", symbol->name),
            symbol->type, ACCESS_PRIVATE,
            SYMBOL_GENERATED | (binder->type->symbol.flags & SYMBOL_READONLY));
        parameter->capture_field->associated = symbol;
    }
    return bind_parameter(binder, syntax, parameter);
}

/* ---- Looking outwards ---- */

static Symbol *find_parameter(const MethodSymbol *method, Name name) {
    for (uint32_t i = 0; method && i < method->parameters.count; i++)
        if (method->parameters.items[i]->symbol.name == name)
            return &method->parameters.items[i]->symbol;
    return NULL;
}

static Lookup lookup_of(Binder *binder, Symbol *symbol) {
    Lookup lookup = {0};
    VECTOR_PUSH(binder->arena, &lookup.found, symbol);
    return lookup;
}

static Lookup lookup_in_container(Binder *binder, Symbol *container, MemberQuery query) {
    MethodSymbol *method = as_method(container);
    TypeSymbol *type = as_type(container);
    Symbol *single = NULL;
    if (method && !query.arity)
        single = symbol_find_type_parameter(method->type_parameters, method->type_parameters.count,
                                            query.name);
    if (method && !single && binder->within & WITHIN_NAMEOF)
        single = find_parameter(method, query.name);
    if (type && !query.arity)
        single = symbol_find_type_parameter(type->arguments, type->arity, query.name);
    if (single) return lookup_of(binder, single);
    if (!type) return (Lookup){0};
    Lookup lookup = lookup_members(binder, type, query);
    if (!lookup.found.count && !query.arity && !SYMBOL_IS(type, SYMBOL_RECORD))
        single = find_parameter(type->declaration->primary_constructor, query.name);
    return single ? lookup_of(binder, single) : lookup;
}

/* Everything but locals and the parameters of functions. */
static Lookup lookup_outwards(Binder *binder, MemberQuery query, Location location) {
    Lookup closest = {0};
    for (Symbol *container = binder->names.symbol; container && container->kind != SYMBOL_NAMESPACE;
         container = container->container) {
        Lookup lookup = lookup_in_container(binder, container, query);
        if (lookup.found.count) return lookup;
        if (!closest.inaccessible && !closest.not_invocable && !closest.wrong_arity)
            closest = lookup;
    }
    Lookup imported = query.is_invoked ? lookup_static_imports(binder, query) : (Lookup){0};
    if (imported.found.count) return imported;
    Symbol *symbol = symbol_lookup_namespace_or_type(binder->compiler, binder->names, query.name,
                                                     query.arity, location);
    if (symbol && !query.is_invoked) return lookup_of(binder, symbol);
    if (symbol) closest.not_invocable = symbol;
    else imported = lookup_static_imports(binder, query);
    return imported.found.count ? imported : closest;
}

Symbol *bind_peek_name(Binder *binder, Name name) {
    Symbol *symbol = scope_lookup(binder, name);
    MemberQuery query = {.name = name};
    for (Symbol *container = binder->names.symbol;
         !symbol && container && container->kind != SYMBOL_NAMESPACE;
         container = container->container) {
        Lookup lookup = lookup_in_container(binder, container, query);
        if (lookup.found.count) symbol = lookup.found.items[0];
    }
    return symbol;
}

static Bound *bind_backing_field(Binder *binder, Syntax *syntax) {
    MethodSymbol *accessor = as_method(binder->member);
    PropertySymbol *property = accessor ? as_property(accessor->associated) : NULL;
    if (!property || !property->backing_field) return NULL;
    Bound *receiver = bind_instance_for(binder, syntax, NULL, &property->backing_field->symbol);
    return bound_field(bind_site(binder, syntax), receiver, property->backing_field);
}

static bool is_top_level_name(const Binder *binder, Name name) {
    const Compiler *compiler = binder->compiler;
    for (uint32_t i = 0; i < compiler->top_level_statements.count; i++) {
        Syntax *statement = compiler->top_level_statements.items[i];
        if (statement->kind == SYNTAX_LOCAL_FUNCTION && statement->name == name) return true;
        if (statement->kind != SYNTAX_LOCALS) continue;
        SYNTAX_EACH (variable, statement->variables.variables) {
            if (variable->name == name) return true;
        }
    }
    return false;
}

Bound *bind_name(Binder *binder, Syntax *syntax, bool is_invoked) {
    Bound *node = syntax->token == TOKEN_FIELD ? bind_backing_field(binder, syntax) : NULL;
    if (node) return node;
    Symbol *near = scope_lookup(binder, syntax->name);
    if (near && near->kind != SYMBOL_METHOD && !syntax->member.type_arguments)
        return near->kind == SYMBOL_LOCAL ? bind_local(binder, syntax, as_local(near))
                                          : bind_parameter(binder, syntax, as_parameter(near));

    TypeSymbols type_arguments = bind_type_arguments(binder, syntax);
    MemberQuery query = {syntax->name, type_arguments.count, NULL, is_invoked};
    Lookup lookup = as_method(near) ? lookup_of(binder, near)
                                    : lookup_outwards(binder, query, syntax_location(syntax));
    if (lookup.found.count && lookup.found.items[0]->kind == SYMBOL_PARAMETER)
        return capture_primary_parameter(binder, syntax, as_parameter(lookup.found.items[0]));
    node = bind_lookup_result(binder, syntax, NULL, &lookup, type_arguments);
    if (node) return node;
    TypeSymbol *native = query.arity ? NULL : symbol_native_integer(binder->compiler, syntax->name);
    if (native) return bind_type_node(binder, syntax, native);
    if (near)
        return bind_error(binder, syntax, "CS0307", "The variable '%s' takes no type arguments",
                          syntax->name);
    if (is_top_level_name(binder, syntax->name))
        return bind_error(binder, syntax, "CS8801",
                          "'%s' belongs to the top-level statements, and types cannot see it; pass "
                          "it in, or make it a static member",
                          syntax->name);
    symbol_report_missing(binder->compiler, binder->names, NULL, syntax->name, query.arity,
                          syntax_location(syntax), "CS0103");
    return bind_failed(binder, syntax);
}
