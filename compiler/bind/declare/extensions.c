/* Extension blocks. Their members are what lookup finds; each method's code belongs to a static
   method of the class around the block, which takes the receiver as its first parameter. */
#include "compiler/bind/declare.h"

void declare_extension_class(Compiler *compiler, TypeSymbol *type) {
    NamespaceSymbol *space = as_namespace(type->symbol.container);
    if (!space || type->arity || SYMBOL_IS(type, SYMBOL_EXTENSION)) return;
    type->symbol.flags |= SYMBOL_EXTENSION;
    VECTOR_PUSH(compiler->arena, &space->extension_classes, type);
}

static void declare_receiver(Compiler *compiler, TypeSymbol *block, Syntax *syntax) {
    MethodSymbol *holder =
        symbol_new_method(compiler, &block->symbol, METHOD_SYMBOL_ORDINARY, block->symbol.name);
    if (syntax) symbol_declare_parameter(compiler, holder, syntax);
    else symbol_add_parameter(compiler, holder, NULL, NULL, REF_NONE);
    ParameterSymbol *receiver = holder->parameters.items[0];
    if (!syntax || syntax->next || !receiver->symbol.type) {
        REPORT(compiler, block->symbol.location, "CS9285",
               "An extension block has exactly one receiver parameter");
        receiver->symbol.type = compiler->error_type;
    }
    RefKind kind = receiver->symbol.ref_kind;
    if (syntax && kind && !receiver->symbol.type->has_error &&
        !symbol_is_value_type(compiler, receiver->symbol.type))
        REPORT(compiler, syntax_location(syntax->variable.type),
               kind == REF_REF ? "CS9300" : "CS9301",
               "Only a value type can be extended by reference");
    block->declaration->receiver = receiver;
}

static void add_implementation(Compiler *compiler, TypeSymbol *block, MethodSymbol *member) {
    MethodSymbol *method = arena_copy(compiler->arena, member, sizeof *member);
    Symbol *symbol = &method->symbol;
    symbol->container = block->symbol.container;
    symbol->definition = symbol;
    symbol->next_named = NULL;
    symbol->flags |= SYMBOL_STATIC;
    method->unconstructed = method;
    method->kind = METHOD_SYMBOL_ORDINARY;
    method->associated = NULL;

    TypeSymbols generics = block->arguments;
    generics.capacity = generics.count;
    for (uint32_t i = 0; i < member->type_parameters.count; i++)
        VECTOR_PUSH(compiler->arena, &generics, member->type_parameters.items[i]);
    symbol_set_type_parameters(method, generics);

    method->parameters = (ParameterSymbols){0};
    if (!SYMBOL_IS(member, SYMBOL_STATIC)) {
        if (!declare_parameter_copy(compiler, method, block->declaration->receiver)->symbol.name)
            REPORT(compiler, symbol->location, "CS9303",
                   "An extension block whose receiver has no name cannot have instance members");
        if (member->kind == METHOD_SYMBOL_ORDINARY) symbol->flags |= SYMBOL_EXTENSION;
    }
    for (uint32_t i = 0; i < member->parameters.count; i++) {
        const Symbol *parameter =
            &declare_parameter_copy(compiler, method, member->parameters.items[i])->symbol;
        if (parameter->name == block->declaration->receiver->symbol.name)
            REPORT(compiler, parameter->syntax ? parameter->location : symbol->location,
                   parameter->syntax ? "CS9290" : "CS9291",
                   "'%s' is the name of the block's receiver", parameter->name);
    }
    if (SYMBOL_IS(member, SYMBOL_INIT_ONLY))
        REPORT(compiler, symbol->location, "CS9304", "An extension property cannot have 'init'");
    symbol_attach(compiler, symbol);
    member->implementation = method;
    member->body_kind = BODY_NONE;
}

static bool may_extend(const Syntax *member) {
    if (member->kind == SYNTAX_PROPERTY) {
        SYNTAX_EACH (accessor, member->property.accessors)
            if (!accessor->function.body) return false;
        return !(member->modifiers & MODIFIER_USES_FIELD);
    }
    return member->kind == SYNTAX_METHOD ||
           (member->kind == SYNTAX_OPERATOR && member->token != TOKEN_IMPLICIT &&
            member->token != TOKEN_EXPLICIT);
}

void declare_extension_block(Compiler *compiler, TypeSymbol *type, Syntax *syntax,
                             Imports *imports) {
    if (!SYMBOL_IS(type, SYMBOL_STATIC) || type->arity || as_type(type->symbol.container)) {
        REPORT(compiler, syntax_location(syntax), "CS9283",
               "Extensions must be declared in a top-level, non-generic, static class");
        return;
    }
    TypeSymbol *block = symbol_new_type(compiler, &type->symbol, TYPE_SYMBOL_CLASS,
                                        compiler_name(compiler, "extension"));
    TypeDeclaration *declaration = block->declaration;
    symbol_set_syntax(&block->symbol, syntax, imports);
    block->base_state = RESOLVED;
    VECTOR_PUSH(compiler->arena, &declaration->parts, (TypePart){syntax, imports});
    constraints_resolve_all(compiler, declare_type_parameters(compiler, &block->symbol,
                                                              syntax->type.type_parameters,
                                                              syntax->type.constraints));
    declare_receiver(compiler, block, syntax->type.parameters);
    SYNTAX_EACH (member, syntax->type.members) {
        if (may_extend(member)) declare_member(compiler, block, member, imports);
        else
            REPORT(compiler, syntax_focus(member), "CS9282",
                   "This member is not allowed in an extension block");
    }
    type->declaration->next_ordinal++;
    compiler->has_extension_blocks = true;
    for (uint32_t i = 0; i < declaration->members.count; i++)
        if (as_method(declaration->members.items[i]))
            add_implementation(compiler, block, as_method(declaration->members.items[i]));
    VECTOR_PUSH(compiler->arena, &type->declaration->extension_blocks, block);
    declare_extension_class(compiler, type);
}
