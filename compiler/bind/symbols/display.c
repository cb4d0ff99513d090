/* Spells symbols for messages, as C# would write them. */
#include "compiler/bind/declare.h"

/* Types can be exponentially long; no message needs more than this of one. */
enum { LONGEST_DISPLAY = 2000 };

typedef struct Display {
    Compiler *compiler;
    Buffer text;
    bool is_qualified;
    bool is_for_metadata; /* with no keywords, shorthands or spaces */
} Display;

static void write_type(Display *display, const TypeSymbol *type);

const char *symbol_ref_keyword(RefKind kind) {
    static const char keywords[][16] = {"", "ref", "out", "in", "ref readonly"};
    return keywords[kind];
}

const char *symbol_ref_prefix(RefKind kind) {
    static const char prefixes[][16] = {[REF_NONE] = "",
                                        [REF_REF] = "ref ",
                                        [REF_OUT] = "out ",
                                        [REF_IN] = "in ",
                                        [REF_READONLY] = "ref readonly "};
    return prefixes[kind];
}

static void write_type_arguments(Display *display, TypeSymbols arguments, uint32_t first) {
    for (uint32_t i = first; i < arguments.count; i++) {
        buffer_string(&display->text, i == first ? "<" : display->is_for_metadata ? "," : ", ");
        write_type(display, arguments.items[i]);
    }
    if (first < arguments.count) buffer_byte(&display->text, '>');
}

static void write_array(Display *display, const TypeSymbol *array) {
    const TypeSymbol *element = array;
    while (element->kind == TYPE_SYMBOL_ARRAY) element = element->element;
    write_type(display, element);
    for (; array != element; array = array->element) {
        buffer_byte(&display->text, '[');
        buffer_repeat(&display->text, ',', array->rank - 1U);
        buffer_byte(&display->text, ']');
    }
}

static void write_tuple(Display *display, const TypeSymbol *tuple) {
    TypeSymbols elements = symbol_tuple_elements(display->compiler, tuple);
    for (uint32_t i = 0; i < elements.count; i++) {
        buffer_string(&display->text, i ? ", " : "(");
        write_type(display, elements.items[i]);
        if (tuple->element_names && tuple->element_names[i])
            buffer_format(&display->text, " %s", tuple->element_names[i]);
    }
    buffer_byte(&display->text, ')');
}

static void write_anonymous_type(Display *display, const TypeSymbol *type) {
    Symbols members = symbol_all_members(display->compiler, (TypeSymbol *)type);
    const char *separator = "";
    buffer_string(&display->text, "<anonymous type: ");
    for (uint32_t i = 0; i < members.count; i++) {
        if (members.items[i]->kind != SYMBOL_PROPERTY) continue;
        buffer_string(&display->text, separator);
        write_type(display, members.items[i]->type);
        buffer_format(&display->text, " %s", members.items[i]->name);
        separator = ", ";
    }
    buffer_byte(&display->text, '>');
}

static void write_container(Display *display, const Symbol *container) {
    const NamespaceSymbol *space = as_namespace(container);
    if (as_type(container)) write_type(display, as_type(container));
    else if (space && display->is_qualified && *space->full_name)
        buffer_string(&display->text, space->full_name);
    else return;
    buffer_byte(&display->text, '.');
}

static void write_type(Display *display, const TypeSymbol *type) {
    Buffer *text = &display->text;
    if (text->length > LONGEST_DISPLAY) {
        buffer_string(text, "...");
    } else if (known_type_keyword(type->known) && !display->is_for_metadata) {
        buffer_string(text, known_type_keyword(type->known));
    } else if (type->kind == TYPE_SYMBOL_ARRAY) {
        write_array(display, type);
    } else if (type->kind == TYPE_SYMBOL_PARAMETER) {
        buffer_string(text, type->symbol.name);
    } else if (type->known == KNOWN_NULLABLE && !display->is_for_metadata) {
        write_type(display, type->arguments.items[0]);
        buffer_byte(text, '?');
    } else if (symbol_is_tuple(type) && !display->is_for_metadata) {
        write_tuple(display, type);
    } else if (SYMBOL_IS(type, SYMBOL_ANONYMOUS)) {
        if (type->kind == TYPE_SYMBOL_DELEGATE) buffer_string(text, "<anonymous delegate>");
        else write_anonymous_type(display, type);
    } else {
        write_container(display, type->symbol.container);
        buffer_string(text, type->symbol.name);
        write_type_arguments(display, type->arguments, type->arguments.count - type->arity);
    }
}

static void write_parameters(Display *display, ParameterSymbols parameters, const char *brackets) {
    buffer_byte(&display->text, brackets[0]);
    for (uint32_t i = 0; i < parameters.count; i++) {
        const Symbol *parameter = &parameters.items[i]->symbol;
        if (i > 0) buffer_string(&display->text, ", ");
        if (SYMBOL_IS(parameter, SYMBOL_PARAMS)) buffer_string(&display->text, "params ");
        buffer_string(&display->text, symbol_ref_prefix(parameter->ref_kind));
        if (parameter->type) write_type(display, parameter->type);
    }
    buffer_byte(&display->text, brackets[1]);
}

static void write_symbol(Display *display, const Symbol *symbol);

static void write_accessor(Display *display, const MethodSymbol *method) {
    static const char words[][8] = {"get", "set", "add", "remove"};
    write_symbol(display, method->associated);
    buffer_byte(&display->text, '.');
    buffer_string(&display->text, SYMBOL_IS(method, SYMBOL_INIT_ONLY)
                                      ? "init"
                                      : words[method->kind - METHOD_SYMBOL_GETTER]);
}

static void write_method(Display *display, const MethodSymbol *method) {
    const Symbol *symbol = &method->symbol;
    Buffer *text = &display->text;
    if (method->kind == METHOD_SYMBOL_LAMBDA) {
        buffer_string(text, "lambda expression");
        return;
    }
    if (method->associated && method->kind >= METHOD_SYMBOL_GETTER) {
        write_accessor(display, method);
        return;
    }
    write_container(display, symbol->container);
    const char *spelling =
        method->kind == METHOD_SYMBOL_OPERATOR ? operator_spelling(symbol->name) : NULL;
    if (method->kind >= METHOD_SYMBOL_CONSTRUCTOR && method->kind <= METHOD_SYMBOL_DESTRUCTOR) {
        if (method->kind == METHOD_SYMBOL_DESTRUCTOR) buffer_byte(text, '~');
        buffer_string(text, symbol->container->name);
    } else if (method->kind == METHOD_SYMBOL_CONVERSION) {
        buffer_format(text, "%s operator ",
                      strstr(symbol->name, "Implicit") ? "implicit" : "explicit");
        write_type(display, symbol->type);
    } else if (spelling) {
        buffer_format(text, "operator %s", spelling);
    } else {
        buffer_string(text, symbol->name);
    }
    write_type_arguments(display, method->type_arguments, 0);
    write_parameters(display, method->parameters, "()");
}

static void write_symbol(Display *display, const Symbol *symbol) {
    const PropertySymbol *property = as_property(symbol);
    if (symbol->kind == SYMBOL_NAMESPACE) {
        buffer_string(&display->text,
                      symbol->container ? as_namespace(symbol)->full_name : "<global namespace>");
    } else if (symbol->kind == SYMBOL_TYPE) {
        write_type(display, as_type(symbol));
    } else if (symbol->kind == SYMBOL_METHOD) {
        write_method(display, as_method(symbol));
    } else if (property && property->parameters.count) {
        write_container(display, symbol->container);
        buffer_string(&display->text, "this");
        write_parameters(display, property->parameters, "[]");
    } else {
        write_container(display, symbol->container);
        buffer_string(&display->text, symbol->name ? symbol->name : "");
    }
}

const char *symbol_display(Compiler *compiler, const Symbol *symbol) {
    Display display = {.compiler = compiler};
    write_symbol(&display, symbol);
    return buffer_finish(&display.text, compiler->arena);
}

const char *symbol_display_type(Compiler *compiler, const TypeSymbol *type) {
    const char *keyword = known_type_keyword(type->known);
    return keyword ? keyword : symbol_display(compiler, &type->symbol);
}

const char *symbol_explicit_prefix(Compiler *compiler, const TypeSymbol *interface) {
    Display display = {.compiler = compiler, .is_qualified = true, .is_for_metadata = true};
    write_type(&display, interface);
    return buffer_finish(&display.text, compiler->arena);
}

const char *symbol_qualified_name(Compiler *compiler, const TypeSymbol *type) {
    Display display = {.compiler = compiler, .is_qualified = true};
    write_type(&display, type);
    return buffer_finish(&display.text, compiler->arena);
}
