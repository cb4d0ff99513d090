/* Binds foreach: finds how a value is enumerated (ECMA-334 13.9.5), and declares the variables. */
#include "compiler/bind/statements/statements.h"

static Bound *new_foreach(Binder *binder, Syntax *syntax, ForeachForm form, Bound *value) {
    Bound *node = statement_new(binder, syntax, BOUND_FOREACH);
    node->op = form;
    node->value = value;
    node->local = bound_temporary(bind_site(binder, syntax), value->type);
    node->label = label_new(binder);
    node->continue_label = label_new(binder);
    return node;
}

/* NULL unless the collection is one of those that are enumerated by index. */
static Bound *enumerate_by_index(Binder *binder, Syntax *syntax, Bound *collection,
                                 Bound **element) {
    TypeSymbol *type = collection->type;
    bool is_array = type->kind == TYPE_SYMBOL_ARRAY, is_span = bind_is_span(type);
    if (!is_array && !is_span && type->known != KNOWN_STRING) return NULL;
    TypeSymbol *item = is_array  ? type->element
                       : is_span ? type->arguments.items[0]
                                 : bind_known(binder, KNOWN_CHAR);
    *element = bound_new(bind_site(binder, syntax), BOUND_FOREACH_ELEMENT, item);
    return new_foreach(binder, syntax,
                       is_array  ? FOREACH_ARRAY
                       : is_span ? FOREACH_SPAN
                                 : FOREACH_STRING,
                       collection);
}

/* How many constructions of the interface the type is or implements; `found` is one of them. */
static uint32_t find_interface(Binder *binder, TypeSymbol *type, KnownType known,
                               TypeSymbol **found) {
    *found = type;
    if (type->known == known) return 1;
    uint32_t count = 0;
    TypeSymbols interfaces = symbol_all_interfaces(binder->compiler, type);
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (interfaces.items[i]->known != known) continue;
        *found = interfaces.items[i];
        count++;
    }
    return count;
}

static bool is_public_call(const Bound *call) {
    while (call && call->kind == BOUND_SEQUENCE) call = call->result;
    return call && call->kind == BOUND_CALL && call->method->symbol.access == ACCESS_PUBLIC &&
           as_type(call->method->symbol.container)->kind != TYPE_SYMBOL_DELEGATE;
}

static Bound *bind_get_enumerator(Binder *binder, Syntax *syntax, Bound *collection,
                                  bool is_async) {
    const char *name = is_async ? "GetAsyncEnumerator" : "GetEnumerator";
    Arguments none = {0};
    Bound *call = bind_invoke_member(binder, syntax, collection, name, none,
                                     INVOKE_QUIETLY | INVOKE_NO_EXTENSIONS);
    if (is_public_call(call)) return call;
    TypeSymbol *type = collection->type, *interface;
    uint32_t count = find_interface(
        binder, type, is_async ? KNOWN_IASYNC_ENUMERABLE : KNOWN_IENUMERABLE_T, &interface);
    if (count > 1)
        return bind_error(binder, syntax, is_async ? "CS8413" : "CS1640",
                          "'%s' can be enumerated in several ways; cast it to one interface",
                          bind_type_name(binder, type));
    if (count == 1 && is_async)
        return bind_invoke_member(binder, syntax, bind_convert(binder, collection, interface), name,
                                  none, 0);
    if (count == 1 || (!is_async && find_interface(binder, type, KNOWN_IENUMERABLE, &interface)))
        return bound_call_known(bind_site(binder, syntax), interface, "GetEnumerator", collection,
                                BOUND_NO_LIST);
    call = bind_invoke_member(binder, syntax, collection, name, none, INVOKE_QUIETLY);
    if (call && (call->kind != BOUND_CALL || SYMBOL_IS(call->method, SYMBOL_STATIC))) return call;
    if (!is_async && find_interface(binder, type, KNOWN_IASYNC_ENUMERABLE, &interface))
        return bind_error(binder, syntax, "CS8414", "'%s' is asynchronous; use 'await foreach'",
                          bind_type_name(binder, type));
    if (symbol_has_unknown_base(binder->compiler, type)) return bind_failed(binder, syntax);
    const char *code = !is_async                                                     ? "CS1579"
                       : find_interface(binder, type, KNOWN_IENUMERABLE, &interface) ? "CS8415"
                                                                                     : "CS8411";
    return bind_error(binder, syntax, code,
                      "foreach cannot go over a '%s', which has no public '%s'",
                      bind_type_name(binder, type), name);
}

/* An enumerator whose type does not say that it is disposable may still be at run time. */
static Bound *bind_cleanup(Binder *binder, Syntax *syntax, LocalSymbol *enumerator, bool is_async) {
    Site at = bind_site(binder, syntax);
    TypeSymbol *type = enumerator->symbol.type;
    Bound *disposal = bind_disposal(binder, syntax, enumerator, is_async);
    if (disposal || is_async || type->kind == TYPE_SYMBOL_STRUCT || SYMBOL_IS(type, SYMBOL_SEALED))
        return disposal;
    Bound *value =
        bind_convert(binder, bound_local(at, enumerator), bind_known(binder, KNOWN_OBJECT));
    Bound *block = statement_new(binder, syntax, BOUND_BLOCK);
    LocalSymbol *disposable = bound_temporary(at, bind_known(binder, KNOWN_IDISPOSABLE));
    VECTOR_PUSH(binder->arena, &block->locals, disposable);
    Bound *cast = bound_wrap(at, BOUND_AS, disposable->symbol.type, value);
    cast->operand_type = cast->type;
    bound_append(at, block,
                 statement_generated(
                     bound_statement(at, bound_assign(at, bound_local(at, disposable), cast))));
    bound_append(at, block, bind_disposal(binder, syntax, disposable, false));
    return block;
}

static Bound *enumerate(Binder *binder, Syntax *syntax, Bound *collection, bool is_async,
                        Bound **element) {
    Site at = bind_site(binder, syntax);
    *element = bind_failed(binder, syntax);
    if (bound_has_error(collection)) return *element;
    if (!collection->type)
        return bind_error(binder, syntax, "CS0186", "foreach cannot go over null");
    Bound *node = is_async
                      ? NULL
                      : enumerate_by_index(binder, syntax,
                                           bind_inline_array_as_span(binder, collection), element);
    if (node) return node;
    Bound *call = bind_get_enumerator(binder, syntax, collection, is_async);
    if (bound_has_error(call)) return *element;
    node = new_foreach(binder, syntax, FOREACH_ENUMERATOR, call);
    const char *move_next = is_async ? "MoveNextAsync" : "MoveNext";
    uint32_t how = INVOKE_QUIETLY | INVOKE_NO_EXTENSIONS;
    Bound *current = bind_member_value(binder, syntax, bound_local(at, node->local),
                                       compiler_name(binder->compiler, "Current"), how);
    node->test = bind_invoke_member(binder, syntax, bound_local(at, node->local), move_next,
                                    (Arguments){0}, how);
    if (node->test && is_async) node->test = bind_await(binder, syntax, node->test);
    if (node->test && bound_has_error(node->test)) return *element;
    if (!current || current->kind != BOUND_PROPERTY || !node->test ||
        node->test->type->known != KNOWN_BOOLEAN)
        return bind_error(
            binder, syntax, is_async ? "CS8412" : "CS0202",
            "The enumerator '%s' needs a public method '%s' and a public property 'Current'",
            bind_type_name(binder, call->type), move_next);
    *element = current;
    node->cleanup = bind_cleanup(binder, syntax, node->local, is_async);
    return node;
}

Bound *bind_enumeration(Binder *binder, Syntax *syntax, Bound *collection, uint32_t how,
                        Bound **element) {
    uint32_t mark = binder->compiler->diagnostics->list.count;
    return bind_end_attempt(binder, how, mark,
                            enumerate(binder, syntax, collection, false, element));
}

static Bound *bind_element_reference(Binder *binder, Bound *loop, Bound *element,
                                     LocalSymbol *local) {
    RefKind kind = local->symbol.ref_kind;
    if (element->kind != BOUND_FOREACH_ELEMENT)
        return bind_reference(binder, element, kind, local->symbol.type);
    if (loop->op != FOREACH_SPAN)
        return bind_error(binder, element->syntax, "CS1510",
                          "Only a span gives its elements by reference; use AsSpan()");
    if (kind == REF_REF && loop->value->type->known == KNOWN_READ_ONLY_SPAN)
        return bind_error(binder, element->syntax, "CS8331",
                          "These elements are read-only; write 'ref readonly'");
    if (!symbol_same_type(element->type, local->symbol.type))
        return bind_error(binder, element->syntax, "CS8173",
                          "A reference to these elements must have the type '%s'",
                          bind_type_name(binder, element->type));
    return bound_ref(bind_site(binder, element->syntax), kind, element);
}

static bool declares_all(const Syntax *variable) {
    if (variable->kind != SYNTAX_TUPLE)
        return variable->kind == SYNTAX_DECLARATION || variable->token == TOKEN_UNDERSCORE;
    SYNTAX_EACH (element, variable->list.items)
        if (!declares_all(element->unary.operand)) return false;
    return true;
}

static Bound *bind_iteration_variable(Binder *binder, Syntax *syntax, Bound *loop, Bound *element) {
    Syntax *variable = syntax->foreach.variable;
    if (variable->kind != SYNTAX_DECLARATION ||
        variable->declaration.designation->kind == SYNTAX_TUPLE_DESIGNATION)
        return bound_statement(
            bind_site(binder, variable),
            declares_all(variable)
                ? bind_deconstruction(binder, variable, element)
                : bind_error(binder, variable, "CS8186",
                             "foreach must declare its variables; write 'var' before them"));
    Syntax *name = variable->declaration.designation, *type = variable->declaration.type;
    Bound *node = statement_new(binder, variable, BOUND_DECLARE);
    if (name->kind == SYNTAX_DISCARD_DESIGNATION) { /* here _ is a name like any other */
        name = syntax_new(binder->arena, SYNTAX_SINGLE_DESIGNATION, name);
        name->name = compiler_name(binder->compiler, "_");
    }
    node->local = scope_declare_local(
        binder, name, bind_is_var(binder, type) ? element->type : bind_type(binder, type));
    node->local->symbol.ref_kind = symbol_ref_kind_of(variable->modifiers);
    if (node->local->symbol.ref_kind != REF_NONE)
        node->value = bind_element_reference(binder, loop, element, node->local);
    else node->value = bind_cast(binder, syntax, element, node->local->symbol.type);
    return node;
}

static bool make_readonly(Syntax *node, void *binder) {
    Symbol *local =
        node->kind == SYNTAX_SINGLE_DESIGNATION ? scope_lookup(binder, node->name) : NULL;
    if (local && local->ref_kind == REF_NONE) local->flags |= SYMBOL_READONLY;
    return true;
}

static Bound *bind_collection_of(Binder *binder, Syntax *syntax) {
    Bound *collection = bind_operand(binder, syntax);
    if (bound_is_function(collection))
        return bind_error(binder, syntax, "CS0446",
                          "foreach cannot go over a %s; did you mean to call it?",
                          bind_describe(binder, collection));
    collection = bind_as_value(binder, collection);
    if (!collection->type || collection->type->known != KNOWN_NULLABLE) return collection;
    return bind_cast(binder, syntax, collection, bind_strip_nullable(collection->type));
}

Bound *bind_foreach(Binder *binder, Syntax *syntax) {
    Bound *outer = statement_new(binder, syntax, BOUND_BLOCK), *element;
    Bound *body = statement_new(binder, syntax, BOUND_BLOCK);
    scope_open(binder);
    scope_reserve(binder, syntax->foreach.collection);
    Bound *collection = bind_collection_of(binder, syntax->foreach.collection);
    Bound *loop = enumerate(binder, syntax->foreach.collection, collection,
                            syntax->modifiers & MODIFIER_AWAIT, &element);
    if (loop->kind != BOUND_FOREACH) loop = new_foreach(binder, syntax, FOREACH_ARRAY, loop);
    loop->syntax = syntax;
    loop->body = body;
    scope_open(binder);
    statement_append(binder, body, bind_iteration_variable(binder, syntax, loop, element));
    syntax_walk(syntax->foreach.variable, make_readonly, binder);
    statement_append(binder, body, bind_loop_body(binder, syntax->foreach.body, loop));
    scope_close(binder, body);
    scope_close(binder, outer);
    if (outer->locals.count == 0) return loop;
    statement_append(binder, outer, loop);
    return outer;
}
