/* Checks each member by itself and against its neighbours. A rule gives a Problem or nothing. */
#include "compiler/bind/declare.h"

void report_problem(Compiler *compiler, const Symbol *member, Problem problem) {
    if (problem.code)
        REPORT(compiler, member->location, problem.code, "'%s': %s",
               symbol_display(compiler, member), problem.text);
}

/* ---- Modifiers ---- */

static Problem virtual_problem(const Symbol *member, const TypeSymbol *owner) {
    bool is_abstract = SYMBOL_IS(member, SYMBOL_ABSTRACT),
         is_sealed = SYMBOL_IS(member, SYMBOL_SEALED);
    bool is_virtual = SYMBOL_IS(member, SYMBOL_VIRTUAL),
         is_override = SYMBOL_IS(member, SYMBOL_OVERRIDE);
    if (is_sealed && !is_override) return (Problem){"CS0238", "only an override can be sealed"};
    if (!SYMBOL_IS(member, SYMBOL_OVERRIDABLE) || SYMBOL_IS(member, SYMBOL_EXPLICIT))
        return NO_PROBLEM;
    if (member->access == ACCESS_PRIVATE)
        return (Problem){"CS0621", "virtual, abstract and override members cannot be private"};
    if (SYMBOL_IS(member, SYMBOL_STATIC) && owner->kind != TYPE_SYMBOL_INTERFACE)
        return (Problem){"CS0112", "a static member cannot be virtual, abstract or override"};
    if (is_override && (is_virtual || member->syntax->modifiers & MODIFIER_NEW))
        return (Problem){"CS0113", "an override cannot be marked new or virtual"};
    if (is_abstract && is_sealed) return (Problem){"CS0502", "it cannot be abstract and sealed"};
    if (is_abstract && is_virtual) return (Problem){"CS0503", "it cannot be abstract and virtual"};
    if (is_abstract && !SYMBOL_IS(owner, SYMBOL_ABSTRACT))
        return (Problem){"CS0513", "it is abstract, but its class is not"};
    if (is_virtual && SYMBOL_IS(owner, SYMBOL_SEALED))
        return (Problem){"CS0549", "a sealed type cannot have a new virtual member"};
    return NO_PROBLEM;
}

static Problem placement_problem(const Symbol *member, const TypeSymbol *owner) {
    bool is_protected = member->access == ACCESS_PROTECTED ||
                        member->access == ACCESS_PRIVATE_PROTECTED ||
                        member->access == ACCESS_PROTECTED_INTERNAL;
    bool is_instance = member->kind != SYMBOL_TYPE && !SYMBOL_IS(member, SYMBOL_STATIC);
    if (member->name == owner->symbol.name && owner->kind != TYPE_SYMBOL_ENUM &&
        (owner->kind != TYPE_SYMBOL_INTERFACE || !is_instance))
        return (Problem){"CS0542", "a member cannot have the name of its type"};
    if (owner->kind == TYPE_SYMBOL_ENUM && string_equal(member->name, "value__"))
        return (Problem){"CS0076", "this name is reserved"};
    if (SYMBOL_IS(owner, SYMBOL_STATIC) && is_instance)
        return (Problem){member->syntax->kind == SYNTAX_INDEXER ? "CS0720" : "CS0708",
                         "a static class cannot have instance members"};
    if (SYMBOL_IS(owner, SYMBOL_STATIC) && is_protected)
        return (Problem){"CS1057", "a static class cannot have protected members"};
    if (owner->kind == TYPE_SYMBOL_STRUCT && is_protected)
        return (Problem){"CS0666", "a struct cannot have protected members"};
    if (SYMBOL_IS(owner, SYMBOL_RECORD) && string_equal(member->name, "Clone"))
        return (Problem){"CS8859", "a record cannot have a member named 'Clone'"};
    if (member->kind != SYMBOL_FIELD && member->kind != SYMBOL_TYPE && !is_instance &&
        SYMBOL_IS(member, SYMBOL_READONLY))
        return (Problem){"CS8657", "a static member cannot be readonly"};
    if (SYMBOL_IS(member, SYMBOL_REQUIRED) && !is_instance)
        return (Problem){"CS0106", "a static member cannot be required"};
    if (SYMBOL_IS(member, SYMBOL_REQUIRED) && member->access < owner->symbol.access &&
        member->access != ACCESS_INTERNAL)
        return (Problem){"CS9032", "a required member cannot be less visible than its type"};
    return NO_PROBLEM;
}

/* ---- Fields, properties and events ---- */

static bool may_be_volatile(Compiler *compiler, TypeSymbol *type) {
    KnownType known = symbol_enum_underlying(type)->known;
    return symbol_is_reference_type(compiler, type) || known == KNOWN_SINGLE ||
           (known >= KNOWN_BOOLEAN && known <= KNOWN_UINTPTR && known != KNOWN_INT64 &&
            known != KNOWN_UINT64);
}

static Problem storage_problem(const Symbol *field, const TypeSymbol *owner) {
    bool is_static = SYMBOL_IS(field, SYMBOL_STATIC);
    bool is_on_stack = !is_static && SYMBOL_IS(owner, SYMBOL_REF_STRUCT);
    if (field->ref_kind && !is_on_stack)
        return (Problem){"CS9059", "only a ref struct can have a ref field"};
    if (!is_on_stack && (SYMBOL_IS(field->type, SYMBOL_REF_STRUCT) ||
                         field->type->generic_flags & GENERIC_ALLOWS_REF_STRUCT))
        return (Problem){"CS8345", "only an instance member of a ref struct can hold a ref struct"};
    if (!is_static && owner->kind == TYPE_SYMBOL_INTERFACE)
        return (Problem){"CS0525", "an interface cannot have instance fields"};
    return NO_PROBLEM;
}

static Problem field_problem(Compiler *compiler, const Symbol *field, const TypeSymbol *owner) {
    TypeSymbol *type = field->type;
    bool is_readonly = SYMBOL_IS(field, SYMBOL_READONLY);
    if (SYMBOL_IS(field, SYMBOL_CONST) && !type->has_error && type->kind != TYPE_SYMBOL_ENUM &&
        !(type->known >= KNOWN_BOOLEAN && type->known <= KNOWN_DECIMAL) &&
        (type->kind == TYPE_SYMBOL_PARAMETER || !symbol_is_reference_type(compiler, type)))
        return (Problem){"CS0283", "its type cannot be declared const"};
    if (SYMBOL_IS(field, SYMBOL_VOLATILE) && is_readonly)
        return (Problem){"CS0678", "a field cannot be both volatile and readonly"};
    if (SYMBOL_IS(field, SYMBOL_VOLATILE) && !type->has_error && !may_be_volatile(compiler, type))
        return (Problem){"CS0677", "a field of this type cannot be volatile"};
    if (SYMBOL_IS(owner, SYMBOL_READONLY) && !is_readonly && !SYMBOL_IS(field, SYMBOL_STATIC))
        return (Problem){"CS8340", "the instance fields of a readonly struct must be readonly"};
    if (SYMBOL_IS(field, SYMBOL_REQUIRED) && is_readonly)
        return (Problem){"CS9034", "a required member must be settable"};
    return storage_problem(field, owner);
}

static Problem automatic_property_problem(const PropertySymbol *property, const TypeSymbol *owner) {
    const MethodSymbol *setter = property->setter;
    bool has_automatic_set = setter && setter->body_kind == BODY_AUTO_ACCESSOR &&
                             !SYMBOL_IS(setter, SYMBOL_INIT_ONLY | SYMBOL_STATIC);
    if (!property->getter && setter->body_kind == BODY_AUTO_ACCESSOR)
        return (Problem){"CS8051", "an automatic property must have a get accessor"};
    if (property->symbol.ref_kind)
        return (Problem){"CS8145", "an automatic property cannot return by reference"};
    if (has_automatic_set && SYMBOL_IS(owner, SYMBOL_READONLY))
        return (Problem){"CS8341", "an automatic property of a readonly struct cannot have 'set'"};
    if (has_automatic_set && SYMBOL_IS(property, SYMBOL_READONLY))
        return (Problem){"CS8659", "a readonly automatic property cannot have 'set'"};
    return storage_problem(&property->backing_field->symbol, owner);
}

static Problem property_problem(const PropertySymbol *property, const TypeSymbol *owner) {
    const MethodSymbol *getter = property->getter, *setter = property->setter;
    Accessibility access = property->symbol.access;
    int restricted =
        (getter && getter->symbol.access != access) + (setter && setter->symbol.access != access);
    if (!getter && !setter) return (Problem){"CS0548", "it must have at least one accessor"};
    if (restricted == 2) return (Problem){"CS0274", "only one accessor can have its own access"};
    if (restricted && !(getter && setter) && !SYMBOL_IS(property, SYMBOL_OVERRIDE))
        return (Problem){"CS0276", "an accessor can have its own access only if there are two"};
    if (property->symbol.ref_kind && setter)
        return (Problem){"CS8147", "a property that returns by reference cannot be set"};
    if (SYMBOL_IS(property, SYMBOL_REQUIRED) && !setter)
        return (Problem){"CS9034", "a required member must be settable"};
    if (setter && SYMBOL_IS(setter, SYMBOL_INIT_ONLY) && SYMBOL_IS(setter, SYMBOL_STATIC))
        return (Problem){"CS8856", "a static member cannot have an 'init' accessor"};
    if (property->backing_field) return automatic_property_problem(property, owner);
    if (!property->initializer) return NO_PROBLEM;
    return (Problem){owner->kind == TYPE_SYMBOL_INTERFACE ? "CS8053" : "CS8050",
                     "only an automatic property can have an initializer"};
}

static Problem event_problem(const EventSymbol *event, const TypeSymbol *owner) {
    const TypeSymbol *type = event->symbol.type;
    if (type->kind != TYPE_SYMBOL_DELEGATE && !type->has_error)
        return (Problem){"CS0066", "an event must be of a delegate type"};
    if (event->initializer && !event->backing_field)
        return (Problem){owner->kind == TYPE_SYMBOL_INTERFACE ? "CS0068" : "CS0074",
                         "an abstract event cannot have an initializer"};
    if (event->backing_field && SYMBOL_IS(owner, SYMBOL_READONLY) &&
        !SYMBOL_IS(event, SYMBOL_STATIC))
        return (Problem){"CS8342", "a readonly struct cannot have a field-like event"};
    return NO_PROBLEM;
}

/* ---- Methods ---- */

static Problem constructor_problem(const MethodSymbol *method, const TypeSymbol *owner) {
    const Syntax *syntax = method->symbol.syntax;
    if (syntax->name != owner->symbol.name)
        return (Problem){"CS1520", "a method must have a return type"};
    if (SYMBOL_IS(method, SYMBOL_STATIC)) {
        if (syntax->modifiers & MODIFIERS_ACCESS)
            return (Problem){"CS0515", "a static constructor cannot have access modifiers"};
        if (method->parameters.count)
            return (Problem){"CS0132", "a static constructor cannot have parameters"};
        if (syntax->function.constructor_call)
            return (Problem){"CS0514", "a static constructor cannot call 'this' or 'base'"};
        return NO_PROBLEM;
    }
    if (SYMBOL_IS(owner, SYMBOL_STATIC))
        return (Problem){"CS0710", "a static class cannot have instance constructors"};
    if (owner->kind == TYPE_SYMBOL_INTERFACE)
        return (Problem){"CS0526", "an interface cannot have instance constructors"};
    const Syntax *call = syntax->function.constructor_call;
    if (owner->declaration->primary_constructor && !symbol_is_copy_constructor(method) &&
        (!call || call->token != TOKEN_THIS))
        return (Problem){"CS8862",
                         "its type has a primary constructor, so it must call 'this(...)'"};
    if (symbol_is_copy_constructor(method) && !SYMBOL_IS(owner, SYMBOL_SEALED) &&
        method->symbol.access != ACCESS_PUBLIC && method->symbol.access != ACCESS_PROTECTED)
        return (Problem){
            "CS8878",
            "the copy constructor of a record that is not sealed must be public or protected"};
    if (symbol_is_copy_constructor(method) && SYMBOL_IS(owner->base, SYMBOL_RECORD) &&
        (!call || call->token != TOKEN_BASE))
        return (Problem){"CS8868", "a record's copy constructor must call its base's"};
    if (owner->kind == TYPE_SYMBOL_STRUCT && !method->parameters.count &&
        method->symbol.access != ACCESS_PUBLIC)
        return (Problem){"CS8958", "a struct's parameterless constructor must be public"};
    return NO_PROBLEM;
}

static Problem destructor_problem(const MethodSymbol *method, const TypeSymbol *owner) {
    if (method->symbol.syntax->name != owner->symbol.name)
        return (Problem){"CS0574", "a destructor must have the name of its class"};
    if (SYMBOL_IS(owner, SYMBOL_STATIC))
        return (Problem){"CS0711", "a static class cannot have a destructor"};
    if (owner->kind != TYPE_SYMBOL_CLASS)
        return (Problem){"CS0575", "only a class can have a destructor"};
    return NO_PROBLEM;
}

static Problem extension_problem(Compiler *compiler, const MethodSymbol *method,
                                 const TypeSymbol *owner) {
    const Symbol *receiver = &method->parameters.items[0]->symbol;
    if (as_type(owner->symbol.container))
        return (Problem){"CS1109", "an extension method cannot be in a nested class"};
    if (!SYMBOL_IS(method, SYMBOL_STATIC))
        return (Problem){"CS1105", "an extension method must be static"};
    if (receiver->ref_kind && !symbol_is_value_type(compiler, receiver->type))
        return (Problem){receiver->ref_kind == REF_REF ? "CS8337" : "CS8338",
                         "only a value type can be extended by reference"};
    return NO_PROBLEM;
}

static Problem method_problem(Compiler *compiler, MethodSymbol *method, TypeSymbol *owner) {
    switch (method->kind) {
    case METHOD_SYMBOL_CONSTRUCTOR:
    case METHOD_SYMBOL_STATIC_CONSTRUCTOR: return constructor_problem(method, owner);
    case METHOD_SYMBOL_DESTRUCTOR: return destructor_problem(method, owner);
    case METHOD_SYMBOL_OPERATOR:
    case METHOD_SYMBOL_CONVERSION: return check_operator(compiler, method, owner);
    default: break;
    }
    MethodSymbol *overridden = as_method(symbol_overridden(compiler, &method->symbol));
    if (overridden && overridden->kind == METHOD_SYMBOL_DESTRUCTOR)
        return (Problem){"CS0249", "write a destructor instead of overriding Finalize"};
    if (SYMBOL_IS(method, SYMBOL_ASYNC) && !method->body_syntax)
        return (Problem){"CS1994", "only a method with a body can be async"};
    return SYMBOL_IS(method, SYMBOL_EXTENSION) ? extension_problem(compiler, method, owner)
                                               : NO_PROBLEM;
}

static Problem nesting_problem(const TypeSymbol *type, const TypeSymbol *owner) {
    if (type->kind == TYPE_SYMBOL_INTERFACE || type->kind == TYPE_SYMBOL_DELEGATE)
        return NO_PROBLEM;
    for (uint32_t i = 0; i < owner->arguments.count; i++)
        if (owner->arguments.items[i]->generic_flags & (GENERIC_COVARIANT | GENERIC_CONTRAVARIANT))
            return (Problem){"CS8427", "a variant interface cannot hold a class, struct or enum"};
    return NO_PROBLEM;
}

/* In metadata, all of a type's indexers have one name. */
static Problem indexer_problem(Compiler *compiler, Symbol *indexer) {
    if (indexer->name != compiler->indexer_name || SYMBOL_IS(indexer, SYMBOL_EXPLICIT))
        return NO_PROBLEM;
    const char *name = symbol_indexer_name(as_property(indexer));
    const char *first = symbol_indexer_name(
        as_property(symbol_members_named(compiler, indexer->container, indexer->name)));
    if (!string_equal(name, first))
        return (Problem){"CS0668", "all indexers of a type must have the same [IndexerName]"};
    if (symbol_members_named(compiler, indexer->container, compiler_name(compiler, name)))
        return (Problem){"CS0102", text_format(compiler->arena,
                                               "its type already has a member named '%s'", name)};
    return NO_PROBLEM;
}

static Problem member_problem(Compiler *compiler, Symbol *member, TypeSymbol *owner) {
    Problem problem = NO_PROBLEM;
    switch (member->kind) {
    case SYMBOL_TYPE:
        problem = nesting_problem(as_type(member), owner);
        return problem.code ? problem : placement_problem(member, owner);
    case SYMBOL_FIELD: problem = field_problem(compiler, member, owner); break;
    case SYMBOL_PROPERTY: problem = property_problem(as_property(member), owner); break;
    case SYMBOL_EVENT: problem = event_problem(as_event(member), owner); break;
    default: problem = method_problem(compiler, as_method(member), owner); break;
    }
    if (!problem.code) problem = indexer_problem(compiler, member);
    if (!problem.code) problem = virtual_problem(member, owner);
    return problem.code ? problem : placement_problem(member, owner);
}

/* ---- Duplicates ---- */

static Problem clash(Compiler *compiler, Symbol *member, Symbol *earlier) {
    MethodSymbol *method = as_method(member), *other = as_method(earlier);
    if (member->kind == SYMBOL_TYPE && earlier->kind == SYMBOL_TYPE) return NO_PROBLEM;
    if (member->kind != earlier->kind || !symbol_is_overloadable(member))
        return (Problem){"CS0102", "its type already has a member of this name"};
    if (!symbol_same_shape(compiler, member, earlier) || symbol_mentions_error(member))
        return NO_PROBLEM;
    if (method && method->kind == METHOD_SYMBOL_CONVERSION)
        return symbol_same_type(member->type, earlier->type)
                   ? (Problem){"CS0557", "its type already has this conversion"}
                   : NO_PROBLEM;
    if (method && method->associated && other->associated) return NO_PROBLEM;
    if (method && (method->associated || other->associated))
        return (Problem){"CS0082", "its type already reserves this name for an accessor"};
    if (method && member->ref_kind == earlier->ref_kind && !symbol_same_ref_kinds(method, other))
        return (Problem){"CS0663", "overloads cannot differ only in ref, out and in"};
    return (Problem){"CS0111",
                     "its type already has a member with this name and these parameter types"};
}

static Problem duplicate_problem(Compiler *compiler, Symbol *member, TypeSymbol *owner) {
    for (uint32_t i = owner->arguments.count - owner->arity; i < owner->arguments.count; i++)
        if (owner->arguments.items[i]->symbol.name == member->name)
            return (Problem){"CS0102", "its type already has a type parameter of this name"};
    for (Symbol *other = symbol_members_named(compiler, &owner->symbol, member->name); other;
         other = other->next_named) {
        Problem problem =
            other->ordinal < member->ordinal ? clash(compiler, member, other) : NO_PROBLEM;
        if (problem.code) return problem;
    }
    MethodSymbol *method = as_method(member);
    if (method && method->kind == METHOD_SYMBOL_CONVERSION &&
        string_equal(member->name, "op_Explicit"))
        for (Symbol *other = symbol_members_named(compiler, &owner->symbol,
                                                  compiler_name(compiler, "op_Implicit"));
             other; other = other->next_named)
            if (clash(compiler, member, other).code) return clash(compiler, member, other);
    if (method && SYMBOL_IS(method, SYMBOL_EXPLICIT) && method->explicitly_implemented.count) {
        MethodSymbol *first =
            symbol_find_implementation(compiler, owner, method->explicitly_implemented.items[0]);
        if (first && first != method && first->symbol.container == member->container)
            return (Problem){"CS8646", "its type already implements this member"};
    }
    return NO_PROBLEM;
}

/* ---- All of a type's ---- */

static bool may_be_collection(Compiler *compiler, TypeSymbol *type) {
    if (type->kind == TYPE_SYMBOL_ARRAY) return type->rank == 1;
    if (type->has_error || type->known == KNOWN_SPAN || type->known == KNOWN_READ_ONLY_SPAN)
        return true;
    return symbol_implements(compiler, type, symbol_known_type(compiler, KNOWN_IENUMERABLE)) ||
           symbol_find_attribute(compiler, &type->symbol, "CollectionBuilderAttribute");
}

static void evaluate_parameters(Compiler *compiler, ParameterSymbols parameters) {
    for (uint32_t i = 0; i < parameters.count; i++) {
        ParameterSymbol *parameter = parameters.items[i];
        if (SYMBOL_IS(parameter, SYMBOL_OPTIONAL)) symbol_default_value(compiler, parameter);
        symbol_attributes(compiler, &parameter->symbol);
        if (SYMBOL_IS(parameter, SYMBOL_PARAMS) &&
            !may_be_collection(compiler, parameter->symbol.type))
            REPORT(compiler, syntax_location(parameter->symbol.syntax), "CS0225",
                   "A params parameter must have a collection type");
    }
}

void check_async_signature(Compiler *compiler, MethodSymbol *method) {
    if (!SYMBOL_IS(method, SYMBOL_ASYNC)) return;
    TypeSymbol *result = method->symbol.type;
    bool is_task = result->known >= KNOWN_TASK && result->known <= KNOWN_VALUE_TASK_T;
    if (!is_task && result->known != KNOWN_VOID && !result->has_error &&
        !SYMBOL_IS(method, SYMBOL_ITERATOR) &&
        !symbol_find_attribute(compiler, &result->symbol, "AsyncMethodBuilderAttribute"))
        REPORT(compiler, method->symbol.location, "CS1983",
               "An async method must return void, Task, Task<T> or a type like them");
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        const Symbol *parameter = &method->parameters.items[i]->symbol;
        if (parameter->ref_kind || SYMBOL_IS(parameter->type, SYMBOL_REF_STRUCT))
            REPORT(compiler, parameter->location, parameter->ref_kind ? "CS1988" : "CS4012",
                   "An async method cannot take '%s', which is %s", parameter->name,
                   parameter->ref_kind ? "passed by reference" : "a ref struct");
    }
}

static void check_written_member(Compiler *compiler, Symbol *member, TypeSymbol *owner) {
    MethodSymbol *method = as_method(member);
    bool is_accessor = method && method->associated;
    Problem problem = duplicate_problem(compiler, member, owner);
    if (!problem.code && !is_accessor) problem = member_problem(compiler, member, owner);
    report_problem(compiler, member, problem);
    if (is_accessor || member->kind == SYMBOL_TYPE) return;
    partial_check_defined(compiler, member);
    if (!problem.code) check_signature(compiler, member);
    if (!method) return;
    check_async_signature(compiler, method);
    if (SYMBOL_IS(method, SYMBOL_EXTENSION) && !as_type(owner->symbol.container) &&
        (!SYMBOL_IS(owner, SYMBOL_STATIC) || owner->arity))
        REPORT(compiler, owner->symbol.location, "CS1106",
               "An extension method must be in a non-generic static class");
}

void check_members(Compiler *compiler, TypeSymbol *type) {
    Symbols members = type->declaration->members;
    for (uint32_t i = 0; i < members.count; i++) {
        Symbol *member = members.items[i];
        compiler->location = member->location;
        if (as_field(member)) symbol_field_constant(compiler, as_field(member));
        evaluate_parameters(compiler, symbol_parameters(member));
        symbol_attributes(compiler, member);
        if (!SYMBOL_IS(member, SYMBOL_IMPLICIT)) check_written_member(compiler, member, type);
        else if (as_method(member) && as_method(member)->body_kind == BODY_PRIMARY_CONSTRUCTOR)
            check_signature(compiler, member);
    }
}
