/* Reads types, signatures, and references to fields and methods. */
#include "asm/parse/grammar.h"

enum { MOST_PARAMETERS = UINT16_MAX - 1, LARGEST_BOUND = (1 << 28) - 1 };

static IlType *new_type(Scanner *scanner, ElementType element, const IlType *inner) {
    IlType *type = ARENA_NEW(scanner->arena, IlType);
    type->element = element;
    type->inner = inner;
    type->location = inner ? inner->location : scan_location(scanner);
    return type;
}

ElementType grammar_primitive(Scanner *scanner) {
    static const struct {
        char text[20];
        ElementType element;
    } aliases[] = {
        {"unsigned int8", ELEMENT_U1},  {"unsigned int16", ELEMENT_U2},
        {"unsigned int32", ELEMENT_U4}, {"unsigned int64", ELEMENT_U8},
        {"wchar", ELEMENT_CHAR},        {"native unsigned int", ELEMENT_U},
        {"refany", ELEMENT_TYPEDBYREF}, {"int", ELEMENT_I4},
        {"uint", ELEMENT_U4},
    };
    char first = *scanner->at;
    if (first < 'a' || first > 'z') return ELEMENT_END;
    for (ElementType element = ELEMENT_VOID; element <= ELEMENT_OBJECT; element++) {
        const ElementInfo *info = &element_info[element];
        if (info->ilasm[0] == first && info->system_name[0] &&
            scan_accept_word(scanner, info->ilasm))
            return element;
    }
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (scan_accept_word(scanner, aliases[i].text)) return aliases[i].element;
    return ELEMENT_END;
}

/* Decompilers do not always quote an assembly's name, whatever is in it. */
static Text read_scope(Scanner *scanner) {
    Text name = {scanner->at, strcspn(scanner->at, "]'/\r\n")};
    if (name.length && name.chars[name.length] == ']' && name.chars[name.length - 1] != ' ')
        scan_move_to(scanner, name.chars + name.length);
    else name = scan_name(scanner, "an assembly's name");
    scan_expect(scanner, ']');
    return name;
}

/* ['[' ['.module'] name ']'] name {'/' name} */
IlTypeName *grammar_type_name(Scanner *scanner) {
    IlTypeName wanted = {0};
    if (scan_accept(scanner, '[')) {
        wanted.scope_is_module = scan_accept_word(scanner, ".module");
        wanted.scope = read_scope(scanner);
    }
    uint32_t depth = scanner->depth;
    do {
        scan_descend(scanner);
        wanted.text = scan_name(scanner, "a type");
        wanted.enclosing = listing_type_name(scanner->listing, wanted);
    } while (scan_accept(scanner, '/'));
    scanner->depth = depth;
    return wanted.enclosing;
}

static IlTypes read_type_arguments(Scanner *scanner) {
    IlTypes arguments = {0};
    do VECTOR_PUSH(scanner->arena, &arguments, grammar_type(scanner));
    while (scan_accept(scanner, ','));
    scan_expect(scanner, '>');
    return arguments;
}

static const IlType *read_named_type(Scanner *scanner) {
    IlType *type = new_type(scanner, ELEMENT_CLASS, NULL);
    bool is_value =
        scan_accept_word(scanner, "valuetype") || scan_accept_word(scanner, "value class");
    if (!is_value) scan_accept_word(scanner, "class");
    ElementType primitive = grammar_primitive(scanner);
    if (primitive) {
        type->element = primitive;
        return type;
    }
    type->name = grammar_type_name(scanner);
    type->name->is_called_value_type |= is_value;
    bool is_apart = scanner->at != scanner->last_end;
    if ((is_apart && scan_at_angled_name(scanner)) || !scan_accept(scanner, '<')) return type;
    IlType *instance = new_type(scanner, ELEMENT_GENERICINST, type);
    instance->arguments = read_type_arguments(scanner);
    return instance;
}

static const IlType *read_generic_parameter(Scanner *scanner) {
    IlType *type = new_type(scanner, ELEMENT_VAR, NULL);
    scan_expect(scanner, '!');
    if (scan_accept(scanner, '!')) type->element = ELEMENT_MVAR;
    if (scan_at_number(scanner))
        type->number = (uint32_t)scan_integer_between(scanner, 0, UINT16_MAX);
    else type->parameter_name = scan_name(scanner, "a generic parameter");
    return type;
}

/* bound {',' bound} ']', where a bound is empty, a size, '...', 'low...' or 'low...high' */
static const ArrayShape *read_shape(Scanner *scanner) {
    ArrayShape *shape = ARENA_NEW(scanner->arena, ArrayShape);
    do {
        if (shape->rank == LARGEST_ARRAY_RANK) scan_expected(scanner, "at most 32 dimensions");
        uint32_t index = shape->rank++;
        if (!scan_at_number(scanner)) {
            scan_accept_marks(scanner, "...");
            continue;
        }
        int64_t low = scan_integer_between(scanner, -LARGEST_BOUND, LARGEST_BOUND), size = low;
        shape->bound_count = shape->rank;
        if (scan_accept_marks(scanner, "...")) {
            shape->lower_bounds[index] = (int32_t)low;
            if (!scan_at_number(scanner)) continue;
            size = scan_integer_between(scanner, low - 1, LARGEST_BOUND) - low + 1;
        }
        if (size < 0) scan_expected(scanner, "'...' after a lower bound");
        shape->sizes[index] = (uint32_t)size;
        shape->size_count = shape->rank;
    } while (scan_accept(scanner, ','));
    scan_expect(scanner, ']');
    return shape;
}

/* NULL if the bracket opens the scope of the next name instead. */
static IlType *read_array_suffix(Scanner *scanner, const IlType *element) {
    const char *before = scanner->last_end;
    scan_expect(scanner, '[');
    if (scan_accept(scanner, ']')) return new_type(scanner, ELEMENT_SZARRAY, element);
    const char *rest = scanner->at + strspn(scanner->at, "0123456789-., \xC2\xA0");
    if (*rest != ']') {
        scan_move_to(scanner, before);
        return NULL;
    }
    IlType *array = new_type(scanner, ELEMENT_ARRAY, element);
    array->shape = read_shape(scanner);
    return array;
}

static bool at_pointer_parameters(Scanner *scanner) {
    const char *before = scanner->last_end;
    bool is_there = scan_accept(scanner, '*') && *scanner->at == '(';
    scan_move_to(scanner, before);
    return is_there;
}

static IlType *read_suffix(Scanner *scanner, const IlType *type) {
    if (*scanner->at == '[') return read_array_suffix(scanner, type);
    if (scan_accept(scanner, '&')) return new_type(scanner, ELEMENT_BYREF, type);
    if (scan_accept(scanner, '*')) return new_type(scanner, ELEMENT_PTR, type);
    if (scan_accept_word(scanner, "pinned")) return new_type(scanner, ELEMENT_PINNED, type);
    bool is_required = scan_accept_word(scanner, "modreq (");
    if (!is_required && !scan_accept_word(scanner, "modopt (")) return NULL;
    IlType *modified = new_type(scanner, is_required ? ELEMENT_MODREQ : ELEMENT_MODOPT, type);
    modified->modifier = grammar_type(scanner);
    scan_expect(scanner, ')');
    return modified;
}

static const IlType *read_type(Scanner *scanner, bool is_pointer_result);

/* 'method' convention type '*' '(' parameters ')' */
static const IlType *read_function_pointer(Scanner *scanner) {
    IlType *type = new_type(scanner, ELEMENT_FNPTR, NULL);
    IlSignature *signature = ARENA_NEW(scanner->arena, IlSignature);
    grammar_calling_convention(scanner, signature);
    signature->result = read_type(scanner, true);
    scan_expect(scanner, '*');
    grammar_parameters(scanner, signature, NULL);
    type->method = signature;
    return type;
}

static const IlType *read_type(Scanner *scanner, bool is_pointer_result) {
    uint32_t depth = scanner->depth;
    scan_descend(scanner);
    const IlType *type = *scanner->at == '!'                   ? read_generic_parameter(scanner)
                         : scan_accept_word(scanner, "method") ? read_function_pointer(scanner)
                                                               : read_named_type(scanner);
    while (!is_pointer_result || !at_pointer_parameters(scanner)) {
        const IlType *larger = read_suffix(scanner, type);
        if (!larger) break;
        type = larger;
        scan_descend(scanner);
    }
    scanner->depth = depth;
    return type;
}

const IlType *grammar_type(Scanner *scanner) {
    return read_type(scanner, false);
}

bool grammar_at_function_pointer(Scanner *scanner) {
    const char *before = scanner->last_end;
    if (!scan_accept_word(scanner, "method")) return false;
    grammar_calling_convention(scanner, &(IlSignature){0});
    read_type(scanner, true);
    bool is_pointer = *scanner->at == '*';
    scan_move_to(scanner, before);
    return is_pointer;
}

/* ---- Signatures ---- */

IlBounds grammar_bounds(Scanner *scanner) {
    IlBounds bounds = {0};
    do {
        IlBound *bound = ARENA_NEW(scanner->arena, IlBound);
        while (scan_accept_word(scanner, ".custom")) grammar_custom(scanner, &bound->attributes);
        bound->type = grammar_type(scanner);
        VECTOR_PUSH(scanner->arena, &bounds, bound);
    } while (scan_accept(scanner, ','));
    return bounds;
}

/* ['<' flags ['(' types ')'] name {',' ...} '>'] */
IlGenericParameters grammar_generic_parameters(Scanner *scanner) {
    IlGenericParameters generics = {0};
    if (!scan_accept(scanner, '<')) return generics;
    do {
        if (generics.count == MOST_PARAMETERS) scan_expected(scanner, "fewer parameters");
        IlGenericParameter parameter = {0};
        scan_flags(scanner, keywords_of_generic_parameter, &parameter.flags);
        if (scan_accept(scanner, '(') && !scan_accept(scanner, ')')) {
            parameter.constraints = grammar_bounds(scanner);
            scan_expect(scanner, ')');
        }
        scan_flags(scanner, keywords_of_generic_parameter, &parameter.flags);
        parameter.name = scan_name(scanner, "a generic parameter's name");
        VECTOR_PUSH(scanner->arena, &generics, parameter);
    } while (scan_accept(scanner, ','));
    scan_expect(scanner, '>');
    return generics;
}

void grammar_calling_convention(Scanner *scanner, IlSignature *signature) {
    uint32_t kind = SIGNATURE_METHOD;
    for (;;) {
        if (scan_accept_word(scanner, "instance")) signature->has_this = true;
        else if (scan_accept_word(scanner, "explicit")) signature->explicit_this = true;
        else if (!scan_keyword(scanner, keywords_of_calling, &kind)) break;
    }
    signature->kind = kind;
}

void grammar_parameters(Scanner *scanner, IlSignature *signature, IlParameters *details) {
    scan_expect(scanner, '(');
    if (scan_accept(scanner, ')')) return;
    bool takes_extras = signature->kind == SIGNATURE_VARARG || signature->kind == SIGNATURE_CDECL;
    bool is_extra = false;
    do {
        if (takes_extras && scan_accept_marks(scanner, "...")) {
            is_extra = true;
            continue;
        }
        if (signature->parameters.count == MOST_PARAMETERS)
            scan_expected(scanner, "fewer parameters");
        IlParameter parameter = {0};
        if (*scanner->at == '[') scan_flags(scanner, keywords_of_parameter, &parameter.flags);
        VECTOR_PUSH(scanner->arena, &signature->parameters, grammar_type(scanner));
        signature->extra_count += is_extra;
        parameter.marshalling = grammar_marshalling(scanner);
        if (scan_at_name(scanner)) parameter.name = scan_name(scanner, "a name");
        if (details) VECTOR_PUSH(scanner->arena, details, parameter);
    } while (scan_accept(scanner, ','));
    scan_expect(scanner, ')');
}

/* ---- References ---- */

static IlReference *new_reference(Scanner *scanner) {
    IlReference *reference = ARENA_NEW(scanner->arena, IlReference);
    reference->location = scan_location(scanner);
    return reference;
}

/* [type '::'] name */
static void read_member_name(Scanner *scanner, IlReference *reference) {
    const char *before = scanner->last_end;
    reference->owner = grammar_type(scanner);
    if (!scan_accept_marks(scanner, "::")) {
        scan_move_to(scanner, before);
        reference->owner = NULL;
    }
    reference->name = scan_name(scanner, "a member, as in Type::Name");
}

IlReference *grammar_method_reference(Scanner *scanner) {
    IlReference *reference = new_reference(scanner);
    IlSignature *signature = &reference->signature;
    grammar_calling_convention(scanner, signature);
    signature->result = grammar_type(scanner);
    if (*scanner->at == ':') scan_expected(scanner, "the method's result type before its class");
    grammar_marshalling(scanner);
    read_member_name(scanner, reference);
    if (scan_accept(scanner, '<')) {
        if (scanner->at[0] == '[' && scan_is_digit(scanner->at[1])) {
            scan_expect(scanner, '[');
            signature->generic_count = (uint32_t)scan_integer_between(scanner, 0, UINT16_MAX);
            scan_expect(scanner, ']');
            scan_expect(scanner, '>');
        } else {
            reference->arguments = read_type_arguments(scanner);
            signature->generic_count = reference->arguments.count;
        }
    }
    grammar_parameters(scanner, signature, NULL);
    signature->has_this |= text_is(reference->name, ".ctor");
    VECTOR_PUSH(scanner->arena, &scanner->listing->references, reference);
    return reference;
}

IlReference *grammar_field_reference(Scanner *scanner) {
    IlReference *reference = new_reference(scanner);
    reference->signature = (IlSignature){.kind = SIGNATURE_FIELD, .result = grammar_type(scanner)};
    if (*scanner->at == ':') scan_expected(scanner, "the field's type before its class");
    read_member_name(scanner, reference);
    VECTOR_PUSH(scanner->arena, &scanner->listing->references, reference);
    return reference;
}

/* ['method'] reference | type '::' name */
IlReference *grammar_overridden_method(Scanner *scanner) {
    const char *before = scanner->last_end;
    if (!scan_accept_word(scanner, "method") && !text_is(scan_peek_word(scanner), "instance")) {
        IlReference *reference = new_reference(scanner);
        read_member_name(scanner, reference);
        if (reference->owner) return reference;
        scan_move_to(scanner, before);
    }
    IlReference *reference = grammar_method_reference(scanner);
    /* It names another class's method, so it says nothing of where a fragment belongs. */
    scanner->listing->references.count--;
    return reference;
}
