/* Reads a file's classes and their members. */
#include "asm/parse/grammar.h"

/* A file, a namespace or a class. */
typedef struct Container {
    Scanner *scanner;
    Text namespace_name;
    IlClass *class;
    IlAttributes *attributes; /* where the next .custom goes */
} Container;

static void read_item(void *context);

static void read_braces(Scanner *scanner, void (*read)(void *), void *context) {
    Location opening = scan_location(scanner);
    scan_expect(scanner, '{');
    scan_block(scanner, &opening, read, context);
}

void grammar_unknown_directive(Scanner *scanner, const char *directives, const char *what) {
    static const char *const unsupported[] = {".export", ".vtentry", ".vtfixup", ".vtable",
                                              ".typedef"};
    Text word = scan_peek_word(scanner);
    for (size_t i = 0; i < COUNT_OF(unsupported); i++)
        if (text_is(word, unsupported[i]))
            scan_fail(scanner, scan_location(scanner), LISTING_UNSUPPORTED, "%s is not supported",
                      unsupported[i]);
    Suggestion suggestion = {.wanted = word};
    while (*directives) {
        Text directive = {directives, strcspn(directives, " ")};
        suggestion_consider(&suggestion, text_copy(scanner->arena, directive));
        directives += directive.length + 1;
    }
    if (!suggestion.best) scan_expected(scanner, what);
    scan_fail(scanner, scan_location(scanner), LISTING_UNKNOWN_NAME,
              "there is no directive '%.*s' here%s", TEXT_ARGS(word),
              listing_hint(scanner->listing, suggestion));
}

/* ---- Members ---- */

static IlMember *new_member(Container *container, TableId table, Location location) {
    IlMember *member = ARENA_NEW(container->scanner->arena, IlMember);
    *member = (IlMember){table, location, .written_in = container->class};
    return member;
}

static void add_member(Container *container, IlMember *member) {
    Scanner *scanner = container->scanner;
    IlMembers *members = container->class ? &container->class->members : &scanner->listing->strays;
    VECTOR_PUSH(scanner->arena, members, member);
}

/* What may stand between the braces of a property or event and, in Reflector, of a field. */
typedef struct MemberBlock {
    Scanner *scanner;
    IlMember *member;
} MemberBlock;

static void read_member_item(void *context) {
    const MemberBlock *block = context;
    Scanner *scanner = block->scanner;
    IlAccessor accessor = {0};
    if (scan_accept_word(scanner, ".custom")) {
        grammar_custom(scanner, &block->member->attributes);
    } else if (block->member->table != TABLE_FIELD &&
               scan_keyword(scanner, keywords_of_accessor, &accessor.kind)) {
        accessor.method = grammar_method_reference(scanner);
        VECTOR_PUSH(scanner->arena, &block->member->accessors, accessor);
    } else if (!grammar_source_position(scanner)) {
        grammar_unknown_directive(scanner, ".custom .get .set .addon .removeon .fire .other ",
                                  "an accessor or '}'");
    }
}

static void read_field_value(Scanner *scanner, IlMember *member) {
    if (!scan_accept(scanner, '(')) {
        member->constant = grammar_constant(scanner);
        return;
    }
    member->field->data = scan_bytes(scanner); /* Reflector's way to show .data */
    scan_expect(scanner, ')');
}

/* ['[' offset ']'] flags type name ['at' label] ['=' constant] */
static void read_field(Container *container, Location location) {
    Scanner *scanner = container->scanner;
    IlMember *member = new_member(container, TABLE_FIELD, location);
    IlField *field = member->field = ARENA_NEW(scanner->arena, IlField);
    field->has_offset = scanner->at[0] == '[' && scan_is_digit(scanner->at[1]);
    if (field->has_offset) {
        scan_expect(scanner, '[');
        field->offset = (uint32_t)scan_integer_between(scanner, 0, INT32_MAX);
        scan_expect(scanner, ']');
    }
    scan_flags(scanner, keywords_of_field, &member->flags);
    field->marshalling = grammar_marshalling(scanner);
    scan_flags(scanner, keywords_of_field, &member->flags);
    member->signature = (IlSignature){.kind = SIGNATURE_FIELD, .result = grammar_type(scanner)};
    member->name = scan_name(scanner, "the field's name");
    add_member(container, member);
    if (scan_accept_word(scanner, "at")) field->data_label = scan_name(scanner, "a data label");
    if (scan_accept(scanner, '=')) read_field_value(scanner, member);
    if (*scanner->at == '{')
        read_braces(scanner, read_member_item, &(MemberBlock){scanner, member});
    else container->attributes = &member->attributes;
}

static void read_property_or_event(Container *container, TableId table, Location location) {
    Scanner *scanner = container->scanner;
    IlMember *member = new_member(container, table, location);
    scan_flags(scanner, keywords_of_property, &member->flags);
    grammar_calling_convention(scanner, &member->signature);
    member->signature.kind = SIGNATURE_PROPERTY;
    const char *before = scanner->last_end;
    member->signature.result = grammar_type(scanner);
    if (table == TABLE_EVENT && *scanner->at == '{') {
        member->signature.result = NULL;
        scan_move_to(scanner, before);
    }
    member->name = scan_name(scanner, "a name");
    if (*scanner->at == '(') grammar_parameters(scanner, &member->signature, NULL);
    if (table == TABLE_PROPERTY && scan_accept(scanner, '='))
        member->constant = grammar_constant(scanner);
    add_member(container, member);
    read_braces(scanner, read_member_item, &(MemberBlock){scanner, member});
}

/* After 'pinvokeimpl (': [module ['as' name]] flags ')' */
static void read_import(Scanner *scanner, IlMember *member) {
    IlMethod *method = member->method;
    member->flags |= METHOD_FLAG_PINVOKE;
    if (*scanner->at == '"') method->import_module = scan_utf8_string(scanner);
    if (scan_accept_word(scanner, "as")) method->import_name = scan_utf8_string(scanner);
    scan_flags(scanner, keywords_of_pinvoke, &method->import_flags);
    scan_expect(scanner, ')');
    scan_flags(scanner, keywords_of_method, &member->flags);
}

/* The C of a "// end of method C::M" after the closing brace. */
static Text commented_class(const Scanner *scanner) {
    static const char *const words[] = {"//", "end", "of", "method", ""};
    const char *at = scanner->last_end;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        while (*at == ' ' || *at == '\t' || strncmp(at, "\xC2\xA0", 2) == 0)
            at += *at == '\xC2' ? 2 : 1;
        if (strncmp(at, words[i], strlen(words[i])) != 0) return TEXT("");
        at += strlen(words[i]);
    }
    const char *end = at + strcspn(at, ":\r\n"), *start = end;
    if (*end != ':') return TEXT("");
    while (start > at && start[-1] != '/') start--;
    bool is_quoted = end - start > 2 && *start == '\'' && end[-1] == '\'';
    return (Text){start + is_quoted, (size_t)(end - start) - (is_quoted ? 2 : 0)};
}

/* flags convention type name [generics] '(' parameters ')' flags '{' body '}' */
static void read_method(Container *container, Location location) {
    Scanner *scanner = container->scanner;
    IlMember *member = new_member(container, TABLE_METHOD, location);
    IlMethod *method = member->method = ARENA_NEW(scanner->arena, IlMethod);
    IlSignature *signature = &member->signature;
    scan_flags(scanner, keywords_of_method, &member->flags);
    if (scan_accept_word(scanner, "pinvokeimpl (")) read_import(scanner, member);
    grammar_calling_convention(scanner, signature);
    scan_flags(scanner, keywords_of_method, &member->flags);
    IlParameter result = {0};
    scan_flags(scanner, keywords_of_parameter, &result.flags);
    signature->result = grammar_type(scanner);
    result.marshalling = grammar_marshalling(scanner);
    VECTOR_PUSH(scanner->arena, &method->parameters, result);
    member->name = scan_name(scanner, "the method's name");
    method->generics = grammar_generic_parameters(scanner);
    signature->generic_count = method->generics.count;
    grammar_parameters(scanner, signature, &method->parameters);
    scan_flags(scanner, keywords_of_implementation, &method->implementation_flags);

    bool is_constructor = text_is(member->name, ".ctor");
    if (is_constructor || text_is(member->name, ".cctor"))
        member->flags |= METHOD_FLAG_SPECIAL_NAME | METHOD_FLAG_RUNTIME_SPECIAL_NAME;
    if (!container->class && !signature->has_this && !is_constructor &&
        !(member->flags & METHOD_FLAG_VIRTUAL))
        member->flags |= METHOD_FLAG_STATIC;
    signature->has_this = !(member->flags & METHOD_FLAG_STATIC);
    add_member(container, member);

    /* An outline may show no braces at all. */
    if (*scanner->at == '.' || *scanner->at == '}' || scan_accept(scanner, ';')) return;
    grammar_method_body(scanner, member);
    if (!container->class) method->commented_class = commented_class(scanner);
}

/* ---- Classes ---- */

static IlAttributes *attributes_of_bound(Scanner *scanner, IlBounds *bounds) {
    const IlType *type = grammar_type(scanner);
    for (uint32_t i = 0; i < bounds->count; i++)
        if (listing_types_match(bounds->items[i]->type, type)) return &bounds->items[i]->attributes;
    IlBound *bound = ARENA_NEW(scanner->arena, IlBound);
    bound->type = type;
    VECTOR_PUSH(scanner->arena, bounds, bound);
    return &bound->attributes;
}

static IlGenericParameter *read_generic_choice(Scanner *scanner, IlGenericParameters generics) {
    if (scan_accept(scanner, '[')) {
        int64_t number = scan_integer_between(scanner, 1, generics.count);
        scan_expect(scanner, ']');
        return &generics.items[number - 1];
    }
    Location location = scan_location(scanner);
    Text name = scan_name(scanner, "a generic parameter");
    for (uint32_t i = 0; i < generics.count; i++)
        if (text_equal(generics.items[i].name, name)) return &generics.items[i];
    scan_fail(scanner, location, LISTING_UNKNOWN_NAME, "there is no generic parameter '%.*s' here",
              TEXT_ARGS(name));
}

IlAttributes *grammar_generic_param(Scanner *scanner, IlGenericParameters generics) {
    if (scan_accept_word(scanner, "type"))
        return &read_generic_choice(scanner, generics)->attributes;
    if (!scan_accept_word(scanner, "constraint")) return NULL;
    IlGenericParameter *parameter = read_generic_choice(scanner, generics);
    scan_expect(scanner, ',');
    return attributes_of_bound(scanner, &parameter->constraints);
}

static void read_class_flags(Scanner *scanner, IlClass *class) {
    for (;;) {
        scan_flags(scanner, keywords_of_class, &class->flags);
        bool is_enum = scan_accept_word(scanner, "enum");
        if (!is_enum && !scan_accept_word(scanner, "value")) break;
        class->flags |= TYPE_FLAG_SEALED;
        class->base = listing_named_type(scanner->listing,
                                         is_enum ? TEXT("System.Enum") : TEXT("System.ValueType"),
                                         class->location);
    }
    if (class->flags & TYPE_FLAG_INTERFACE) class->flags |= TYPE_FLAG_ABSTRACT;
}

static Text in_namespace(const Container *container, Text name) {
    if (!container->namespace_name.length) return name;
    return text_of(text_format(container->scanner->arena, "%.*s.%.*s",
                               TEXT_ARGS(container->namespace_name), TEXT_ARGS(name)));
}

/* flags name [generics] ['extends' type] ['implements' types] '{' members '}' */
static void read_class(Container *container, Location location) {
    Scanner *scanner = container->scanner;
    IlClass *class = ARENA_NEW(scanner->arena, IlClass);
    class->location = location;
    read_class_flags(scanner, class);
    class->name = grammar_type_name(scanner);
    if (!class->name->enclosing && (class->flags & TYPE_VISIBILITY_MASK) <= TYPE_FLAG_PUBLIC)
        class->name = listing_type_name(
            scanner->listing, (IlTypeName){.text = in_namespace(container, class->name->text)});
    class->generics = grammar_generic_parameters(scanner);
    if (scan_accept_word(scanner, "extends")) class->base = grammar_type(scanner);
    if (scan_accept_word(scanner, "implements")) class->interfaces = grammar_bounds(scanner);
    IlClasses *siblings = container->class ? &container->class->nested : &scanner->listing->classes;
    VECTOR_PUSH(scanner->arena, siblings, class);
    read_braces(scanner, read_item,
                &(Container){scanner, .class = class, .attributes = &class->attributes});
    class->end_offset = scan_location(scanner).offset;
}

/* overridden 'with' ['method'] reference */
static void read_override(Scanner *scanner, IlClass *class) {
    IlOverride override = {.declaration = grammar_overridden_method(scanner)};
    scan_expect_word(scanner, "with");
    scan_accept_word(scanner, "method");
    override.body = grammar_method_reference(scanner);
    VECTOR_PUSH(scanner->arena, &class->overrides, override);
}

static void read_class_directive(Container *container) {
    Scanner *scanner = container->scanner;
    IlClass *class = container->class;
    if (scan_accept_word(scanner, ".pack")) {
        class->packing = (uint32_t)scan_integer_between(scanner, 0, 128);
        class->has_layout = true;
    } else if (scan_accept_word(scanner, ".size")) {
        class->size = (uint32_t)scan_integer_between(scanner, 0, INT32_MAX);
        class->has_layout = true;
    } else if (scan_accept_word(scanner, ".interfaceimpl type")) {
        container->attributes = attributes_of_bound(scanner, &class->interfaces);
    } else if (scan_accept_word(scanner, ".param")) {
        IlAttributes *attributes = grammar_generic_param(scanner, class->generics);
        if (!attributes) scan_expected(scanner, "'type' or 'constraint'");
        container->attributes = attributes;
    } else if (scan_accept_word(scanner, ".override")) {
        read_override(scanner, class);
    } else if (!grammar_security(scanner, &class->permissions)) {
        grammar_unknown_directive(
            scanner, ".class .method .field .property .event .custom .pack .size .override ",
            "a member or '}'");
    }
}

/* ---- Files ---- */

static void read_file_directive(Container *container) {
    Scanner *scanner = container->scanner;
    if (scan_accept_word(scanner, ".namespace")) {
        Container inner = *container;
        inner.namespace_name = in_namespace(container, scan_name(scanner, "a namespace"));
        read_braces(scanner, read_item, &inner);
        return;
    }
    Text word = scan_peek_word(scanner);
    bool is_code = opcode_from_text(scanner->listing->opcodes, word) != OP_COUNT ||
                   word.chars[word.length] == ':' || text_is(word, ".maxstack");
    grammar_unknown_directive(scanner, ".assembly .module .class .method .field .namespace .data ",
                              is_code ? "a .method around these instructions"
                                      : "a directive, such as .class or .method");
}

static void read_item(void *context) {
    Container *container = context;
    Scanner *scanner = container->scanner;
    Location location = scan_location(scanner);
    if (scan_accept_word(scanner, ".custom")) {
        grammar_custom(scanner, container->attributes);
        return;
    }
    container->attributes =
        container->class ? &container->class->attributes : &scanner->listing->module_attributes;
    if (!container->class && grammar_manifest_item(scanner)) return;
    if (scan_accept_word(scanner, ".method")) read_method(container, location);
    else if (scan_accept_word(scanner, ".field")) read_field(container, location);
    else if (scan_accept_word(scanner, ".class")) read_class(container, location);
    else if (scan_accept_word(scanner, ".data")) grammar_data(scanner);
    else if (scan_accept_word(scanner, ".property"))
        read_property_or_event(container, TABLE_PROPERTY, location);
    else if (scan_accept_word(scanner, ".event"))
        read_property_or_event(container, TABLE_EVENT, location);
    else if (grammar_source_position(scanner)) return;
    else if (container->class) read_class_directive(container);
    else read_file_directive(container);
}

void listing_parse(Listing *listing, const Source *source) {
    jmp_buf on_error;
    Scanner *const scanner = ARENA_NEW(listing->arena, Scanner);
    *scanner = (Scanner){listing, listing->arena, .source = source, .on_error = &on_error};
    if (!setjmp(on_error)) {
        scan_move_to(scanner, source->text.chars);
        scan_block(scanner, NULL, read_item,
                   &(Container){scanner, .attributes = &listing->module_attributes});
    }
    buffer_free(&scanner->text);
    buffer_free(&scanner->blob);
    arena_free(&scanner->method_arena);
}
