/* Where a program starts: its top-level statements, or its Main. */
#include "compiler/bind/bound.h"
#include "compiler/bind/declare.h"

void declare_program_class(Compiler *compiler) {
    if (!compiler->top_level_statements.count) return;
    Symbol *global = &compiler->global_namespace->symbol;
    Name name = compiler_name(compiler, "Program");
    compiler->location = syntax_location(compiler->top_level_statements.items[0]);
    for (Symbol *member = symbol_members_named(compiler, global, name); member;
         member = member->next_named) {
        TypeSymbol *type = as_type(member);
        if (!type || type->arity || SYMBOL_IS(type, SYMBOL_FILE_LOCAL)) continue;
        if (type->kind != TYPE_SYMBOL_CLASS || !SYMBOL_IS(type, SYMBOL_PARTIAL))
            REPORT(compiler, member->location,
                   type->kind == TYPE_SYMBOL_CLASS ? "CS0260" : "CS0101",
                   "Top-level statements belong to a class named 'Program'; make this a 'partial "
                   "class' or rename it");
        if (type->kind == TYPE_SYMBOL_CLASS) compiler->program_class = type;
    }
    if (compiler->program_class) return;
    TypeSymbol *program = symbol_add_type(compiler, global, TYPE_SYMBOL_CLASS, name,
                                          ACCESS_INTERNAL, SYMBOL_GENERATED, (TypeSymbols){0});
    program->symbol.location = compiler->location;
    program->symbol.imports = compiler->top_level_imports;
    program->declaration->has_all_members = false;
    /* It comes first, as its statements do. */
    TypeSymbol **types = compiler->types.items;
    memmove(types + 1, types, (compiler->types.count - 1) * sizeof *types);
    types[0] = compiler->program_class = program;
}

static bool find_returned_value(Syntax *node, void *found) {
    if (node->kind == SYNTAX_RETURN && node->unary.operand) *(bool *)found = true;
    if (node->kind == SYNTAX_LOCAL_FUNCTION) return false;
    return syntax_is_statement(node) || node->kind == SYNTAX_SWITCH_SECTION ||
           node->kind == SYNTAX_CATCH;
}

static MethodSymbol *add_main(Compiler *compiler, TypeSymbol *owner, TypeSymbol *result) {
    MethodSymbol *method = symbol_add_method(compiler, owner, METHOD_SYMBOL_ORDINARY,
                                             compiler_name(compiler, "<Main>$"), result,
                                             ACCESS_PRIVATE, SYMBOL_STATIC);
    TypeSymbol *strings = symbol_array_of(compiler, symbol_known_type(compiler, KNOWN_STRING), 1);
    symbol_add_parameter(compiler, method, compiler_name(compiler, "args"), strings, REF_NONE);
    compiler->entry_point = method;
    return method;
}

void declare_top_level_method(Compiler *compiler) {
    bool returns_value = false;
    for (uint32_t i = 0; i < compiler->top_level_statements.count; i++)
        syntax_walk(compiler->top_level_statements.items[i], find_returned_value, &returns_value);
    TypeSymbol *result = symbol_known_type(compiler, returns_value ? KNOWN_INT32 : KNOWN_VOID);
    if (compiler->top_level_awaits)
        result = returns_value ? symbol_construct_known(compiler, KNOWN_TASK_T, result)
                               : symbol_known_type(compiler, KNOWN_TASK);
    MethodSymbol *method = add_main(compiler, compiler->program_class, result);
    method->body_kind = BODY_TOP_LEVEL;
    method->symbol.syntax = compiler->top_level_statements.items[0];
    method->symbol.location = syntax_location(method->symbol.syntax);
    method->symbol.imports = compiler->top_level_imports;
    if (compiler->top_level_awaits) method->symbol.flags |= SYMBOL_ASYNC;
}

/* ---- Main ---- */

static bool returns_task(const MethodSymbol *method) {
    const TypeSymbol *result = method->symbol.type;
    return result->known == KNOWN_TASK ||
           (result->known == KNOWN_TASK_T && result->arguments.items[0]->known == KNOWN_INT32);
}

static bool can_start(const MethodSymbol *method) {
    KnownType result = method->symbol.type->known;
    if (method->type_parameters.count || method->parameters.count > 1 || method->symbol.ref_kind ||
        method->body_kind != BODY_SYNTAX ||
        (result != KNOWN_VOID && result != KNOWN_INT32 && !returns_task(method)))
        return false;
    if (!method->parameters.count) return true;
    const Symbol *parameter = &method->parameters.items[0]->symbol;
    return !parameter->ref_kind && parameter->type->rank == 1 &&
           parameter->type->element->known == KNOWN_STRING;
}

/* Lower is better: a synchronous Main wins over one that returns a task, and both over one that
   needs an instance. */
static int rank_of(const MethodSymbol *method) {
    return SYMBOL_IS(method, SYMBOL_STATIC) ? returns_task(method) : 2;
}

static MethodSymbols best_mains(Compiler *compiler, const char *spelling) {
    MethodSymbols best = {0};
    Name name = compiler_name(compiler, spelling);
    for (uint32_t i = 0; i < compiler->types.count; i++) {
        TypeSymbol *type = compiler->types.items[i];
        if (type->arguments.count) continue;
        for (Symbol *member = symbol_members_named(compiler, &type->symbol, name); member;
             member = member->next_named) {
            MethodSymbol *method = as_method(member);
            if (!method || !can_start(method)) continue;
            if (best.count && rank_of(method) < rank_of(best.items[0])) best.count = 0;
            if (!best.count || rank_of(method) == rank_of(best.items[0]))
                VECTOR_PUSH(compiler->arena, &best, method);
        }
    }
    return best;
}

/* Samples written for LINQPad have an instance Main. */
static void call_on_new_instance(Compiler *compiler, MethodSymbol *target) {
    TypeSymbol *owner = as_type(target->symbol.container);
    MethodSymbol *constructor = symbol_find_method(compiler, owner, ".ctor()");
    if (!constructor || owner->kind != TYPE_SYMBOL_CLASS || SYMBOL_IS(owner, SYMBOL_ABSTRACT))
        return;
    MethodSymbol *method = add_main(compiler, owner, target->symbol.type);
    Site at = {compiler, method, target->symbol.syntax};
    Bound *instance = bound_call_known(at, owner, ".ctor()", NULL, BOUND_NO_LIST);
    Bound *call = bound_call(at, instance, target, BOUND_NO_LIST);
    if (target->parameters.count)
        bound_append(at, call, bound_parameter(at, method->parameters.items[0]));
    bool is_void = target->symbol.type->known == KNOWN_VOID;
    method->body = bound_new(at, BOUND_BLOCK, NULL);
    bound_append(at, method->body,
                 bound_wrap(at, is_void ? BOUND_EXPRESSION : BOUND_RETURN, NULL, call));
    diagnostics_note(compiler->diagnostics, target->symbol.location,
                     "Main is not static, so it is called on a new '%s'", owner->symbol.name);
}

void declare_entry_point(Compiler *compiler) {
    if (compiler->entry_point || !compiler->importer) return;
    MethodSymbols mains = best_mains(compiler, "Main");
    /* A decompiler prints top-level statements under this name. */
    if (!mains.count) mains = best_mains(compiler, "<Main>$");
    MethodSymbol *first = mains.count ? mains.items[0] : NULL;
    bool is_static = first && SYMBOL_IS(first, SYMBOL_STATIC);
    if (mains.count == 1 && is_static) compiler->entry_point = first;
    if (mains.count == 1 && !is_static) call_on_new_instance(compiler, first);
    if (!compiler->options.needs_entry_point) return;

    if (mains.count > 1 && is_static)
        REPORT(compiler, first->symbol.location, "CS0017",
               "The program has more than one entry point; rename all but one 'Main'");
    else if (is_static && SYMBOL_IS(first, SYMBOL_ASYNC) && !returns_task(first))
        REPORT(compiler, first->symbol.location, "CS4009",
               "An async entry point must return Task or Task<int>");
    else if (!compiler->entry_point && !compiler->diagnostics->error_count)
        diagnostics_file_error(compiler->diagnostics, compiler->all_imports.items[0]->source->path,
                               "CS5001",
                               "The program has no top-level statements and no static 'Main' "
                               "method; 'hoist lower' and 'hoist explain' need neither");
}
