/* The rules of the attributes that mean something to the compiler. */
#include "compiler/bind/declare.h"

static bool may_be_argument(const TypeSymbol *type) {
    if (type->rank == 1) type = type->element;
    return type->kind == TYPE_SYMBOL_ENUM || type->known == KNOWN_TYPE ||
           (element_of_known_type(type->known) && type->known != KNOWN_INTPTR &&
            type->known != KNOWN_UINTPTR);
}

static Problem argument_problem(const Attribute *attribute) {
    if (attribute->type->is_open)
        return (Problem){"CS8968", "its type arguments cannot use type parameters"};
    ParameterSymbols parameters = attribute->constructor->parameters;
    for (uint32_t i = 0; i < attribute->arguments.count; i++) {
        const AttributeArgument *argument = &attribute->arguments.items[i];
        if (!may_be_argument(argument->member ? argument->member->type
                                              : parameters.items[i]->symbol.type))
            return (Problem){
                argument->member ? "CS0655" : "CS0181",
                "its arguments must be primitives, strings, enums, types or arrays of those"};
        if (argument->constant && argument->constant->kind == KNOWN_DECIMAL)
            return (Problem){"CS0182", "a decimal cannot be its argument"};
    }
    return NO_PROBLEM;
}

static Problem conditional_problem(const MethodSymbol *method) {
    if (as_type(method->symbol.container) &&
        as_type(method->symbol.container)->kind == TYPE_SYMBOL_INTERFACE)
        return (Problem){"CS0582", "it is not valid on a member of an interface"};
    if (SYMBOL_IS(method, SYMBOL_OVERRIDE))
        return (Problem){"CS0243", "it is not valid on an override"};
    if (method->symbol.type->known != KNOWN_VOID)
        return (Problem){"CS0578", "the method must return void"};
    for (uint32_t i = 0; i < method->parameters.count; i++)
        if (method->parameters.items[i]->symbol.ref_kind == REF_OUT)
            return (Problem){"CS0685", "the method cannot have an out parameter"};
    return NO_PROBLEM;
}

static Problem add_module_initializer(Compiler *compiler, MethodSymbol *method) {
    Symbol *symbol = &method->symbol;
    if (method->kind != METHOD_SYMBOL_ORDINARY)
        return (Problem){"CS8813", "it must be on an ordinary method"};
    if (!symbol_is_accessible(compiler, symbol, NULL, NULL) ||
        !symbol_is_accessible(compiler, symbol->container, NULL, NULL))
        return (Problem){"CS8814", "the method must be accessible to the whole program"};
    if (!SYMBOL_IS(method, SYMBOL_STATIC) || method->parameters.count ||
        symbol->type->known != KNOWN_VOID || !method->body_syntax)
        return (Problem){"CS8815",
                         "the method must be static and void, with a body and no parameters"};
    if (method->type_parameters.count || as_type(symbol->container)->is_open)
        return (Problem){"CS8816", "neither the method nor its type may be generic"};
    VECTOR_PUSH(compiler->arena, &compiler->module_initializers, method);
    return NO_PROBLEM;
}

static bool has_explicit_layout(Compiler *compiler, Symbol *type) {
    Attribute *layout = symbol_find_attribute(compiler, type, "StructLayoutAttribute");
    return layout && SYMBOL_IS(layout->type, SYMBOL_IMPORTED) &&
           layout->arguments.items[0].constant->integer == LAYOUT_EXPLICIT;
}

static const char *caller_code(Name name) {
    if (string_equal(name, "CallerLineNumberAttribute")) return "CS4020";
    if (string_equal(name, "CallerFilePathAttribute")) return "CS4021";
    if (string_equal(name, "CallerMemberNameAttribute")) return "CS4022";
    return string_equal(name, "CallerArgumentExpressionAttribute") ? "CS8964" : NULL;
}

Problem check_attribute(Compiler *compiler, Symbol *symbol, const Attribute *attribute) {
    Name name = attribute->type->symbol.name;
    MethodSymbol *method = as_method(symbol);
    if (!SYMBOL_IS(attribute->type, SYMBOL_IMPORTED)) return argument_problem(attribute);
    if (string_equal(name, "AttributeUsageAttribute") &&
        !symbol_derives_from(compiler, as_type(symbol),
                             symbol_known_type(compiler, KNOWN_ATTRIBUTE)))
        return (Problem){"CS0641", "it is valid only on a class derived from Attribute"};
    if (method && string_equal(name, "ConditionalAttribute")) return conditional_problem(method);
    if (method && string_equal(name, "ModuleInitializerAttribute"))
        return add_module_initializer(compiler, method);
    if (string_equal(name, "FieldOffsetAttribute") &&
        !has_explicit_layout(compiler, symbol->container))
        return (Problem){"CS0636", "its type must have [StructLayout(LayoutKind.Explicit)]"};
    if (caller_code(name) && !SYMBOL_IS(symbol, SYMBOL_OPTIONAL))
        return (Problem){caller_code(name), "the parameter must have a default value"};
    return argument_problem(attribute);
}

void check_field_offsets(Compiler *compiler, TypeSymbol *type) {
    if (!has_explicit_layout(compiler, &type->symbol)) return;
    Symbols members = type->declaration->members;
    for (uint32_t i = 0; i < members.count; i++) {
        Symbol *member = members.items[i];
        if (as_field(member) && !SYMBOL_IS(member, SYMBOL_STATIC) &&
            !symbol_find_attribute(compiler, member, "FieldOffsetAttribute"))
            REPORT(compiler, member->location, "CS0625",
                   "'%s' needs a [FieldOffset], since its type has an explicit layout",
                   symbol_display(compiler, member));
    }
}
