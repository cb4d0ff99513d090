/* Declares methods of every kind, local functions, delegates and their parameters. */
#include "compiler/bind/declare.h"

/* ---- Parameters ---- */

bool symbol_may_be_scoped(const Symbol *variable) {
    const TypeSymbol *type = variable->type;
    return variable->ref_kind || !type || type->has_error || SYMBOL_IS(type, SYMBOL_REF_STRUCT) ||
           type->generic_flags & GENERIC_ALLOWS_REF_STRUCT;
}

static Problem receiver_problem(const MethodSymbol *method, const Symbol *parameter) {
    if (method->kind != METHOD_SYMBOL_ORDINARY)
        return (Problem){method->kind == METHOD_SYMBOL_LOCAL_FUNCTION ? "CS1106" : "CS0027",
                         "Only a method of a static class can have a 'this' parameter"};
    if (parameter->ordinal > 0)
        return (Problem){"CS1100", "Only the first parameter can have 'this'"};
    if (SYMBOL_IS(parameter, SYMBOL_OPTIONAL))
        return (Problem){"CS1743", "The 'this' parameter cannot have a default value"};
    return NO_PROBLEM;
}

static Problem parameter_problem(const MethodSymbol *method, const Symbol *parameter) {
    uint32_t modifiers = parameter->syntax->modifiers;
    uint32_t passing = modifiers & (MODIFIER_REF | MODIFIER_OUT | MODIFIER_IN);
    bool is_params = SYMBOL_IS(parameter, SYMBOL_PARAMS),
         is_optional = SYMBOL_IS(parameter, SYMBOL_OPTIONAL);
    if (passing & (passing - 1))
        return (Problem){"CS8328", "A parameter can have only one of 'ref', 'out' and 'in'"};
    if (is_params && !parameter->type)
        return (Problem){"CS9272", "A params parameter needs its type written"};
    if (is_optional && !parameter->type)
        return (Problem){"CS9098", "A parameter with a default value needs its type written"};
    if ((is_params || is_optional) && method->symbol.syntax &&
        method->symbol.syntax->kind == SYNTAX_ANONYMOUS_METHOD)
        return (Problem){
            is_params ? "CS1670" : "CS1065",
            "An anonymous method cannot have params or default values; write a lambda"};
    if (is_params && parameter->syntax->next)
        return (Problem){"CS0231", "A params parameter must be the last parameter"};
    if (is_params && passing)
        return (Problem){"CS1611", "A params parameter cannot be passed by reference"};
    if (is_params && is_optional)
        return (Problem){"CS1751", "A params parameter cannot have a default value"};
    if (is_optional && (parameter->ref_kind == REF_REF || parameter->ref_kind == REF_OUT))
        return (Problem){"CS1741", "A ref or out parameter cannot have a default value"};
    if (SYMBOL_IS(parameter, SYMBOL_SCOPED) && !symbol_may_be_scoped(parameter))
        return (Problem){"CS9048", "Only references and ref structs can be 'scoped'"};
    return modifiers & MODIFIER_THIS ? receiver_problem(method, parameter) : NO_PROBLEM;
}

static void check_parameter(Compiler *compiler, const MethodSymbol *method,
                            const Symbol *parameter) {
    const Syntax *syntax = parameter->syntax;
    Problem problem = parameter_problem(method, parameter);
    if (problem.code) REPORT(compiler, syntax_location(syntax), problem.code, "%s", problem.text);
    else if (!SYMBOL_IS(parameter, SYMBOL_OPTIONAL | SYMBOL_PARAMS) && parameter->ordinal > 0 &&
             method->parameters.items[parameter->ordinal - 1]->default_syntax)
        REPORT(compiler, (Location){syntax->source, syntax->end}, "CS1737",
               "Optional parameters must appear after all required parameters");
}

ParameterSymbol *symbol_declare_parameter(Compiler *compiler, MethodSymbol *method,
                                          Syntax *syntax) {
    ParameterSymbol *parameter = symbol_add_parameter(compiler, method, syntax->name, NULL,
                                                      symbol_ref_kind_of(syntax->modifiers));
    Symbol *symbol = &parameter->symbol;
    symbol_set_syntax(symbol, syntax, method->symbol.imports);
    symbol->attribute_syntax = syntax->variable.attributes;
    if (syntax->variable.type)
        symbol->type = declare_variable_type(compiler, symbol, syntax->variable.type);
    parameter->default_syntax = syntax->variable.value;
    if (parameter->default_syntax) symbol->flags |= SYMBOL_OPTIONAL;
    if (syntax->modifiers & MODIFIER_PARAMS) symbol->flags |= SYMBOL_PARAMS;
    if (syntax->modifiers & MODIFIER_SCOPED) symbol->flags |= SYMBOL_SCOPED;
    check_parameter(compiler, method, symbol);
    if (attribute_syntax_named(symbol->attribute_syntax, "Optional"))
        symbol->flags |= SYMBOL_OPTIONAL;
    return parameter;
}

void declare_parameters(Compiler *compiler, MethodSymbol *method, Syntax *parameters) {
    SYNTAX_EACH (syntax, parameters) {
        for (uint32_t i = 0; i < method->parameters.count; i++)
            if (method->parameters.items[i]->symbol.name == syntax->name)
                REPORT(compiler, syntax_focus(syntax), "CS0100",
                       "The parameter name '%s' is a duplicate", syntax->name);
        for (uint32_t i = 0; i < method->type_parameters.count; i++)
            if (method->type_parameters.items[i]->symbol.name == syntax->name)
                REPORT(compiler, syntax_focus(syntax), "CS0412",
                       "'%s': a parameter cannot have the same name as a type parameter",
                       syntax->name);
        ParameterSymbol *parameter = symbol_declare_parameter(compiler, method, syntax);
        if (!parameter->symbol.type) parameter->symbol.type = compiler->error_type;
    }
}

ParameterSymbol *declare_parameter_copy(Compiler *compiler, MethodSymbol *method,
                                        const ParameterSymbol *original) {
    ParameterSymbol *copy = arena_copy(compiler->arena, original, sizeof *original);
    copy->symbol.container = &method->symbol;
    copy->symbol.definition = &copy->symbol;
    copy->symbol.ordinal = method->parameters.count;
    VECTOR_PUSH(compiler->arena, &method->parameters, copy);
    return copy;
}

/* ---- Signatures ---- */

static bool has_clause(const Syntax *method, Name type_parameter) {
    SYNTAX_EACH (clause, method->function.constraints)
        if (clause->name == type_parameter) return true;
    return false;
}

static void declare_signature(Compiler *compiler, MethodSymbol *method, Syntax *syntax) {
    Symbol *symbol = &method->symbol;
    TypeSymbols generics = declare_type_parameters(
        compiler, symbol, syntax->function.type_parameters, syntax->function.constraints);
    symbol_set_type_parameters(method, generics);
    /* Where constraints are inherited, `T?` is Nullable<T> unless a clause says otherwise. */
    for (uint32_t i = 0; SYMBOL_IS(method, SYMBOL_OVERRIDE | SYMBOL_EXPLICIT) && i < generics.count;
         i++)
        if (!has_clause(syntax, generics.items[i]->symbol.name))
            generics.items[i]->generic_flags = GENERIC_STRUCT;
    symbol->ref_kind = symbol_ref_kind_of(syntax->modifiers);
    symbol->type = syntax->function.type
                       ? declare_variable_type(compiler, symbol, syntax->function.type)
                       : symbol_known_type(compiler, KNOWN_VOID);
    declare_parameters(compiler, method, syntax->function.parameters);
}

static void inherit_constraints(Compiler *compiler, MethodSymbol *method) {
    if (!method->type_parameters.count || !SYMBOL_IS(method, SYMBOL_OVERRIDE | SYMBOL_EXPLICIT))
        return;
    SYNTAX_EACH (clause, method->symbol.syntax->function.constraints) {
        const Syntax *item = clause->list.items;
        if (item->kind != SYNTAX_CONSTRAINT || item->token == TOKEN_NEW || item->next)
            REPORT(compiler, syntax_location(item), "CS0460",
                   "The constraints of an override or explicit implementation are inherited; "
                   "only 'class', 'struct' or 'default' can be repeated");
    }
    MethodSymbol *source = constraints_source(compiler, method);
    for (uint32_t i = 0; i < method->type_parameters.count; i++)
        method->type_parameters.items[i]->generic_flags =
            source ? source->type_parameters.items[i]->generic_flags : 0;
}

void declare_body(Compiler *compiler, MethodSymbol *method, Syntax *syntax) {
    Symbol *symbol = &method->symbol;
    method->body_syntax = syntax->function.body;
    symbol->attribute_syntax = syntax->function.attributes;
    if (syntax->modifiers & MODIFIER_IS_ITERATOR) symbol->flags |= SYMBOL_ITERATOR;
    if (method->body_syntax) method->body_kind = BODY_SYNTAX;

    if (symbol->ref_kind && SYMBOL_IS(method, SYMBOL_ITERATOR | SYMBOL_ASYNC))
        REPORT(compiler, symbol->location, SYMBOL_IS(method, SYMBOL_ASYNC) ? "CS1073" : "CS8154",
               "An iterator or async method cannot return by reference");

    bool is_extern = SYMBOL_IS(method, SYMBOL_EXTERN);
    if (method->body_syntax && SYMBOL_IS(method, SYMBOL_ABSTRACT | SYMBOL_EXTERN))
        REPORT(compiler, symbol->location, is_extern ? "CS0179" : "CS0500",
               "'%s' cannot declare a body because it is marked %s",
               symbol_display(compiler, symbol), is_extern ? "extern" : "abstract");
    else if (is_extern && compiler->importer)
        REPORT(compiler, symbol->location, "HOIST1106",
               "hoist does not support extern methods or P/Invoke");
    else if (!method->body_syntax &&
             !SYMBOL_IS(method, SYMBOL_ABSTRACT | SYMBOL_EXTERN | SYMBOL_PARTIAL))
        REPORT(compiler, symbol->location,
               method->kind == METHOD_SYMBOL_LOCAL_FUNCTION ? "CS8112" : "CS0501",
               "'%s' must declare a body because it is not marked abstract, extern, or partial",
               symbol_display(compiler, symbol));
}

MethodSymbol *symbol_declare_local_function(Compiler *compiler, NameScope scope, Syntax *syntax) {
    MethodSymbol *method =
        symbol_new_method(compiler, scope.symbol, METHOD_SYMBOL_LOCAL_FUNCTION, syntax->name);
    symbol_set_syntax(&method->symbol, syntax, scope.imports);
    declare_modifiers(compiler, &method->symbol, syntax->modifiers,
                      MODIFIER_STATIC | MODIFIER_ASYNC | MODIFIER_EXTERN, ACCESS_PRIVATE);
    compiler->signatures_in_progress++;
    declare_signature(compiler, method, syntax);
    constraints_resolve_all(compiler, method->type_parameters);
    compiler->signatures_in_progress--;
    constraints_check_deferred(compiler);
    declare_body(compiler, method, syntax);
    check_async_signature(compiler, method);
    return method;
}

/* ---- Operators ---- */

static const struct {
    TokenKind token;
    uint8_t operand_count;
    bool may_be_checked;
    char name[29];
} operators[] = {
#define OPERATOR_NAME(token, operands, name, checked) {TOKEN_##token, operands, checked, name},
#include "compiler/bind/operator_names.def"
#undef OPERATOR_NAME
};

const char *operator_spelling(const char *name) {
    if (strncmp(name, "op_", 3) != 0) return NULL;
    name += strncmp(name, "op_Checked", 10) == 0 ? 10 : 3;
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (string_equal(operators[i].name, name)) return token_text(operators[i].token);
    return NULL;
}

static Name operator_name(Compiler *compiler, const Syntax *syntax) {
    uint32_t count = syntax_count(syntax->function.parameters), expected = 0;
    bool is_checked = syntax->modifiers & MODIFIER_CHECKED;
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if (operators[i].token != syntax->token) continue;
        if (operators[i].operand_count > expected) expected = operators[i].operand_count;
        if (operators[i].operand_count != count) continue;
        if (is_checked && !operators[i].may_be_checked)
            REPORT(compiler, syntax_focus(syntax), "CS9023",
                   "The operator '%s' cannot be declared checked", token_text(syntax->token));
        return names_format(compiler->names, "op_%s%s", is_checked ? "Checked" : "",
                            operators[i].name);
    }
    REPORT(compiler, syntax_focus(syntax),
           count == 1      ? "CS1019"
           : count == 2    ? "CS1020"
           : expected == 2 ? "CS1534"
                           : "CS1535",
           "The operator '%s' takes %s", token_text(syntax->token),
           expected == 2 ? "two parameters" : "one parameter");
    return compiler_name(compiler, "op_");
}

/* ---- Members ---- */

static MethodSymbol *new_method(Compiler *compiler, TypeSymbol *type, Syntax *syntax) {
    MethodSymbolKind kind = METHOD_SYMBOL_ORDINARY;
    Name name = syntax->name;
    if (syntax->kind == SYNTAX_OPERATOR) {
        bool converts = syntax->token == TOKEN_IMPLICIT || syntax->token == TOKEN_EXPLICIT;
        kind = converts ? METHOD_SYMBOL_CONVERSION : METHOD_SYMBOL_OPERATOR;
        name = operator_name(compiler, syntax);
    } else if (syntax->kind == SYNTAX_DESTRUCTOR) {
        kind = METHOD_SYMBOL_DESTRUCTOR;
        name = compiler_name(compiler, "Finalize");
    } else if (syntax->kind == SYNTAX_CONSTRUCTOR && syntax->modifiers & MODIFIER_STATIC) {
        kind = METHOD_SYMBOL_STATIC_CONSTRUCTOR;
        name = compiler_name(compiler, ".cctor");
    } else if (syntax->kind == SYNTAX_CONSTRUCTOR) {
        kind = METHOD_SYMBOL_CONSTRUCTOR;
        name = compiler->constructor_name;
    }
    return symbol_new_method(compiler, &type->symbol, kind, name);
}

static TypeSymbol *declare_method_modifiers(Compiler *compiler, MethodSymbol *method) {
    Symbol *symbol = &method->symbol;
    Syntax *syntax = symbol->syntax;
    TypeSymbol *type = as_type(symbol->container);
    if (syntax->kind == SYNTAX_CONSTRUCTOR) {
        declare_modifiers(compiler, symbol, syntax->modifiers,
                          MODIFIERS_ACCESS | MODIFIER_STATIC | MODIFIER_EXTERN | MODIFIER_PARTIAL,
                          ACCESS_PRIVATE);
        if (SYMBOL_IS(method, SYMBOL_STATIC)) type->declaration->static_constructor = method;
        return NULL;
    }
    if (syntax->kind == SYNTAX_DESTRUCTOR) {
        declare_modifiers(compiler, symbol, syntax->modifiers, MODIFIER_EXTERN, ACCESS_PROTECTED);
        symbol->flags |= type->base ? SYMBOL_OVERRIDE : SYMBOL_VIRTUAL;
        return NULL;
    }
    return declare_member_modifiers(compiler, symbol, syntax->modifiers,
                                    syntax->function.explicit_interface, syntax->function.body);
}

void declare_method(Compiler *compiler, TypeSymbol *type, Syntax *syntax, Imports *imports) {
    MethodSymbol *method = new_method(compiler, type, syntax);
    Symbol *symbol = &method->symbol;
    symbol_set_syntax(symbol, syntax, imports);
    TypeSymbol *interface = declare_method_modifiers(compiler, method);
    declare_signature(compiler, method, syntax);
    declare_body(compiler, method, syntax);
    if (interface) declare_explicit_implementation(compiler, symbol, interface);
    inherit_constraints(compiler, method);
    constraints_resolve_all(compiler, method->type_parameters);
    if (method->kind == METHOD_SYMBOL_OPERATOR && !SYMBOL_IS(method, SYMBOL_STATIC))
        compiler->has_instance_operators = true;
    Syntax *first = syntax->function.parameters;
    if (first && first->modifiers & MODIFIER_THIS && method->kind == METHOD_SYMBOL_ORDINARY) {
        symbol->flags |= SYMBOL_EXTENSION;
        declare_extension_class(compiler, type);
    }
    if (!partial_merge(compiler, symbol, partial_is_defining(syntax)))
        symbol_attach(compiler, symbol);
}

/* ---- Delegates ---- */

static MethodSymbol *add_delegate_method(Compiler *compiler, TypeSymbol *type, const char *name,
                                         TypeSymbol *result) {
    return symbol_add_method(compiler, type, METHOD_SYMBOL_ORDINARY, compiler_name(compiler, name),
                             result, ACCESS_PUBLIC, SYMBOL_VIRTUAL);
}

static void add_known_parameter(Compiler *compiler, MethodSymbol *method, const char *name,
                                KnownType type) {
    symbol_add_parameter(compiler, method, compiler_name(compiler, name),
                         symbol_known_type(compiler, type), REF_NONE);
}

/* .NET declares these two, and throws if they are called. */
static void add_asynchronous_methods(Compiler *compiler, TypeSymbol *type, MethodSymbol *invoke) {
    MethodSymbol *begin = add_delegate_method(compiler, type, "BeginInvoke",
                                              symbol_known_type(compiler, KNOWN_IASYNC_RESULT));
    MethodSymbol *end = add_delegate_method(compiler, type, "EndInvoke", invoke->symbol.type);
    end->symbol.ref_kind = invoke->symbol.ref_kind;
    for (uint32_t i = 0; i < invoke->parameters.count; i++) {
        const Symbol *parameter = &invoke->parameters.items[i]->symbol;
        symbol_add_parameter(compiler, begin, parameter->name, parameter->type,
                             parameter->ref_kind);
        if (parameter->ref_kind)
            symbol_add_parameter(compiler, end, parameter->name, parameter->type,
                                 parameter->ref_kind);
    }
    add_known_parameter(compiler, begin, "callback", KNOWN_ASYNC_CALLBACK);
    add_known_parameter(compiler, begin, "object", KNOWN_OBJECT);
    add_known_parameter(compiler, end, "result", KNOWN_IASYNC_RESULT);
}

void declare_delegate_members(Compiler *compiler, TypeSymbol *type) {
    Syntax *syntax = type->symbol.syntax;
    MethodSymbol *invoke = symbol_add_delegate_members(compiler, type, NULL);
    invoke->symbol.ref_kind = symbol_ref_kind_of(syntax->modifiers);
    invoke->symbol.type = declare_variable_type(compiler, &invoke->symbol, syntax->function.type);
    declare_parameters(compiler, invoke, syntax->function.parameters);
    if (compiler->importer) add_asynchronous_methods(compiler, type, invoke);
}
