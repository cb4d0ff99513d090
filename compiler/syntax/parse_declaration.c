/* Files, namespaces, types and their members. */
#include "compiler/syntax/parser.h"

/* What every declaration may start with. */
typedef struct Head {
    uint32_t start, modifiers;
    Syntax *attributes;
} Head;

static Syntax *parse_member(Parser *parser);

static Syntax *begin_declaration(Parser *parser, SyntaxKind kind, const Head *head) {
    Syntax *node = parser_begin(parser, kind);
    node->start = head->start;
    node->modifiers = head->modifiers;
    node->children[0] = head->attributes;
    return node;
}

static bool is_record(const Token *token) {
    return token->word == TOKEN_RECORD &&
           (token[1].kind == TOKEN_IDENTIFIER || token[1].kind == TOKEN_CLASS ||
            token[1].kind == TOKEN_STRUCT);
}

static bool starts_type_declaration(const Token *token) {
    return token->kind == TOKEN_CLASS || token->kind == TOKEN_STRUCT || token->kind == TOKEN_ENUM ||
           token->kind == TOKEN_INTERFACE || is_record(token);
}

static Syntax *parse_enum_member(Parser *parser) {
    Syntax *member = parser_begin(parser, SYNTAX_ENUM_MEMBER);
    member->variable.attributes = parse_attributes(parser);
    parse_identifier(parser, member);
    if (parser_accept(parser, TOKEN_EQUAL)) member->variable.value = parse_expression(parser);
    return parser_finish(parser, member);
}

static Syntax *parse_members(Parser *parser) {
    SyntaxList members = {0};
    if (!parser_expect(parser, TOKEN_LEFT_BRACE)) return NULL;
    while (!parser_is_at(parser, TOKEN_RIGHT_BRACE) && !parser_is_at(parser, TOKEN_END) &&
           !parser_is_at(parser, TOKEN_NAMESPACE)) {
        Token *first = parser->token;
        syntax_list_add(&members, parse_member(parser));
        parser_recover(parser, first);
    }
    parser_expect(parser, TOKEN_RIGHT_BRACE);
    return members.head;
}

/* token is THIS or BASE. */
static Syntax *parse_constructor_call(Parser *parser, TokenKind token, uint32_t start) {
    Syntax *call = parser_begin(parser, SYNTAX_CONSTRUCTOR_CALL);
    call->token = token;
    call->start = call->focus = start;
    call->call.arguments = parse_arguments(parser);
    return parser_finish(parser, call);
}

static void parse_bases(Parser *parser, Syntax *type) {
    Syntax *first = type->type.bases = parse_type(parser);
    if (parser_is_at(parser, TOKEN_LEFT_PAREN))
        type->type.base_call = parse_constructor_call(parser, TOKEN_BASE, first->start);
    if (parser_accept(parser, TOKEN_COMMA)) first->next = parse_separated(parser, parse_type);
}

static Syntax *parse_type_declaration(Parser *parser, const Head *head) {
    Syntax *type = begin_declaration(parser, SYNTAX_TYPE_DECLARATION, head);
    if (parser_accept(parser, TOKEN_RECORD)) type->modifiers |= MODIFIER_RECORD;
    type->token =
        parser_is_at(parser, TOKEN_IDENTIFIER) ? TOKEN_CLASS : parser_advance(parser)->kind;
    parse_identifier(parser, type);
    type->type.type_parameters = parse_type_parameters(parser);
    if (parser_is_at(parser, TOKEN_LEFT_PAREN)) {
        type->modifiers |= MODIFIER_HAS_PARAMETER_LIST;
        type->type.parameters = parse_bracketed(parser, TOKEN_LEFT_PAREN, parse_parameter);
    }
    if (parser_accept(parser, TOKEN_COLON)) parse_bases(parser, type);
    type->type.constraints = parse_constraints(parser);
    if (!parser_is_at(parser, TOKEN_SEMICOLON))
        type->type.members = type->token == TOKEN_ENUM
                                 ? parse_bracketed(parser, TOKEN_LEFT_BRACE, parse_enum_member)
                                 : parse_members(parser);
    parser_accept(parser, TOKEN_SEMICOLON);
    return parser_finish(parser, type);
}

static Syntax *parse_receiver(Parser *parser) {
    Syntax *receiver = parser_begin(parser, SYNTAX_PARAMETER);
    receiver->variable.attributes = parse_attributes(parser);
    receiver->modifiers = parse_modifiers(parser, MODIFIERS_OF_PARAMETERS);
    receiver->variable.type = parse_type(parser);
    if (parser_is_at(parser, TOKEN_IDENTIFIER)) parse_identifier(parser, receiver);
    return parser_finish(parser, receiver);
}

static Syntax *parse_extension(Parser *parser, const Head *head) {
    Syntax *node = begin_declaration(parser, SYNTAX_EXTENSION, head);
    parser_advance(parser);
    node->type.type_parameters = parse_type_parameters(parser);
    node->type.parameters = parse_bracketed(parser, TOKEN_LEFT_PAREN, parse_receiver);
    if (syntax_count(node->type.parameters) != 1)
        parser_error(parser, node->focus, "CS9285", "an extension block has one receiver");
    node->type.constraints = parse_constraints(parser);
    node->type.members = parse_members(parser);
    return parser_finish(parser, node);
}

static Syntax *parse_delegate(Parser *parser, const Head *head) {
    Syntax *node = begin_declaration(parser, SYNTAX_DELEGATE, head);
    parser_advance(parser);
    node->modifiers |= parse_modifiers(parser, MODIFIERS_OF_RESULTS);
    node->function.type = parse_type(parser);
    parse_identifier(parser, node);
    parse_signature(parser, node);
    parser_expect(parser, TOKEN_SEMICOLON);
    return parser_finish(parser, node);
}

static Syntax *parse_constructor(Parser *parser, const Head *head) {
    bool is_destructor = parser_accept(parser, TOKEN_TILDE);
    Syntax *node =
        begin_declaration(parser, is_destructor ? SYNTAX_DESTRUCTOR : SYNTAX_CONSTRUCTOR, head);
    parse_identifier(parser, node);
    parse_signature(parser, node);
    if (is_destructor && node->function.parameters)
        parser_error(parser, node->function.parameters->start, "CS1026",
                     "a destructor has no parameters");
    if (!is_destructor && parser_accept(parser, TOKEN_COLON)) {
        Token *keyword = parser_advance(parser);
        if (keyword->kind != TOKEN_THIS && keyword->kind != TOKEN_BASE)
            parser_error(parser, keyword->start, "CS1018", "'this' or 'base' expected");
        node->function.constructor_call =
            parse_constructor_call(parser, keyword->kind, keyword->start);
    }
    parse_function_body(parser, node);
    return parser_finish(parser, node);
}

static bool is_overloadable(TokenKind kind) {
    if (kind >= TOKEN_PLUS_EQUAL)
        return kind < TOKEN_QUESTION_QUESTION_EQUAL || kind == TOKEN_TRUE || kind == TOKEN_FALSE;
    return (kind >= TOKEN_BANG && kind <= TOKEN_SHIFT_RIGHT_UNSIGNED) ||
           (kind >= TOKEN_EQUAL_EQUAL && kind <= TOKEN_GREATER_EQUAL);
}

/* At `operator`. A conversion has its token and lacks its type; the others are the reverse. */
static Syntax *parse_operator(Parser *parser, Syntax *node) {
    parser_expect(parser, TOKEN_OPERATOR);
    if (parser_accept(parser, TOKEN_CHECKED)) node->modifiers |= MODIFIER_CHECKED;
    node->focus = parser->token->start;
    if (node->token) {
        node->function.type = parse_type(parser);
    } else {
        uint32_t length;
        node->token = operator_at(parser->token, &length);
        if (!is_overloadable(node->token))
            parser_error(parser, node->focus, "CS1037", "this operator cannot be overloaded");
        while (length-- > 0) parser_advance(parser);
    }
    parse_signature(parser, node);
    parse_function_body(parser, node);
    return parser_finish(parser, node);
}

/* The `I<T>.` before a member's name, or NULL. */
static Syntax *parse_explicit_interface(Parser *parser) {
    Syntax *name = NULL;
    for (TokenKind separator = TOKEN_NONE; parser_is_at(parser, TOKEN_IDENTIFIER);) {
        Token *after = skip_type_arguments(parser, parser->token + 1);
        if (!after) after = parser->token + 1;
        if (after->kind != TOKEN_DOT && after->kind != TOKEN_COLON_COLON) break;
        name =
            !name ? parser_begin(parser, SYNTAX_NAME)
                  : parser_begin_after(
                        parser, separator == TOKEN_DOT ? SYNTAX_MEMBER : SYNTAX_ALIAS_MEMBER, name);
        if (after->kind == TOKEN_COLON_COLON) name->token = parser->token->word;
        parse_identifier(parser, name);
        name->member.type_arguments = parse_type_arguments(parser);
        parser_finish(parser, name);
        separator = parser_advance(parser)->kind;
    }
    return name;
}

static Syntax *parse_conversion(Parser *parser, const Head *head) {
    Syntax *node = begin_declaration(parser, SYNTAX_OPERATOR, head);
    node->token = parser_advance(parser)->kind;
    node->function.explicit_interface = parse_explicit_interface(parser);
    return parse_operator(parser, node);
}

static Syntax *parse_accessor(Parser *parser, bool is_event) {
    Syntax *accessor = parser_begin(parser, SYNTAX_ACCESSOR);
    accessor->function.attributes = parse_attributes(parser);
    accessor->modifiers = parse_modifiers(parser, MODIFIERS_OF_MEMBERS);
    if (is_event && accessor->modifiers)
        parser_error(parser, accessor->start, "CS1609", "an event's accessors take no modifiers");
    accessor->focus = parser->token->start;
    TokenKind word = accessor->token = parser->token->word;
    if (is_event && word != TOKEN_ADD && word != TOKEN_REMOVE)
        parser_error(parser, accessor->focus, "CS1055", "'add' or 'remove' expected");
    else if (!is_event && word != TOKEN_GET && word != TOKEN_SET && word != TOKEN_INIT)
        parser_error(parser, accessor->focus, "CS1014", "'get', 'set' or 'init' expected");
    parser_advance(parser);
    if (!parser_is_at(parser, TOKEN_LEFT_BRACE) && !parser_is_at(parser, TOKEN_ARROW) &&
        !parser_is_at(parser, TOKEN_SEMICOLON))
        parser_error(parser, parser_missing_offset(parser), "CS8180", "'{', ';' or '=>' expected");
    parse_function_body(parser, accessor);
    return parser_finish(parser, accessor);
}

static Syntax *parse_accessors(Parser *parser, bool is_event) {
    Token *open = parser->token;
    if (open->kind == TOKEN_ARROW) {
        Syntax *getter = parser_begin(parser, SYNTAX_ACCESSOR);
        getter->token = TOKEN_GET;
        parse_function_body(parser, getter);
        return parser_finish(parser, getter);
    }
    SyntaxList accessors = {0};
    if (!parser_expect(parser, TOKEN_LEFT_BRACE)) return NULL;
    while (!parser_is_at(parser, TOKEN_RIGHT_BRACE) && !parser_is_at(parser, TOKEN_END)) {
        syntax_list_add(&accessors, parse_accessor(parser, is_event));
        if (parser->is_recovering) break;
    }
    parser_close(parser, open, TOKEN_RIGHT_BRACE);
    return accessors.head;
}

static Syntax *parse_property(Parser *parser, Syntax *node) {
    if (node->kind != SYNTAX_INDEXER) {
        parse_identifier(parser, node);
    } else {
        parser_advance(parser);
        node->property.parameters = parse_bracketed(parser, TOKEN_LEFT_BRACKET, parse_parameter);
        if (!node->property.parameters)
            parser_error(parser, node->focus, "CS1551", "an indexer needs a parameter");
    }
    parser->property = node->kind == SYNTAX_PROPERTY ? node : NULL;
    node->property.accessors = parse_accessors(parser, node->kind == SYNTAX_EVENT);
    parser->property = NULL;
    if (node->kind == SYNTAX_PROPERTY && parser_accept(parser, TOKEN_EQUAL)) {
        node->property.value = parse_variable_value(parser);
        parser_expect(parser, TOKEN_SEMICOLON);
    } else if (parser_is_at(parser, TOKEN_SEMICOLON)) {
        parser_error(parser, parser->token->start, "CS1597", "remove this ';'");
    }
    return parser_finish(parser, node);
}

static SyntaxKind member_kind(const Token *name, bool is_event) {
    if (name->kind == TOKEN_THIS) return SYNTAX_INDEXER;
    if (name->kind == TOKEN_OPERATOR) return SYNTAX_OPERATOR;
    TokenKind next = name->kind == TOKEN_END ? TOKEN_END : name[1].kind;
    if (is_event) return next == TOKEN_LEFT_BRACE ? SYNTAX_EVENT : SYNTAX_EVENT_FIELD;
    if (next == TOKEN_LEFT_BRACE || next == TOKEN_ARROW) return SYNTAX_PROPERTY;
    return next == TOKEN_LEFT_PAREN || next == TOKEN_LESS ? SYNTAX_METHOD : SYNTAX_FIELD;
}

static Syntax *reject_member(Parser *parser) {
    Token *token = parser->token;
    if (token->kind == TOKEN_NAMESPACE)
        parser_error(parser, token[-1].start, "CS1671",
                     "a namespace takes no modifiers or attributes");
    else if (modifier_at(parser, token) & MODIFIERS_OF_MEMBERS && !token->starts_line)
        parser_error(parser, token->start, "CS1585", "'%s' must come before the type", token->name);
    else
        parser_error(parser, token->start, "CS1519",
                     "'%s' cannot stand here in a member; a statement belongs inside a method",
                     token_text(token->kind));
    return parser_begin(parser, SYNTAX_ERROR);
}

static Syntax *parse_typed_member(Parser *parser, const Head *head) {
    bool is_event = parser_accept(parser, TOKEN_EVENT);
    if (!skip_type(parser, parser->token, TYPE_ANYWHERE)) return reject_member(parser);
    Syntax *type = parse_type(parser), *interface = parse_explicit_interface(parser);
    SyntaxKind kind = member_kind(parser->token, is_event);
    if (kind != SYNTAX_INDEXER && kind != SYNTAX_OPERATOR &&
        !parser_is_at(parser, TOKEN_IDENTIFIER))
        return reject_member(parser);
    Syntax *node = begin_declaration(parser, kind, head);
    if (kind == SYNTAX_FIELD || kind == SYNTAX_EVENT_FIELD) {
        if (interface)
            parser_error(parser, node->focus, is_event ? "CS0071" : "CS1003",
                         "a member that implements an interface by name needs a body");
        node->variables.type = type;
        node->variables.variables = parse_separated(parser, parse_variable);
        parser_expect(parser, TOKEN_SEMICOLON);
        return parser_finish(parser, node);
    }
    if (kind != SYNTAX_METHOD && kind != SYNTAX_OPERATOR) {
        node->property.type = type;
        node->property.explicit_interface = interface;
        return parse_property(parser, node);
    }
    node->function.type = type;
    node->function.explicit_interface = interface;
    if (kind == SYNTAX_OPERATOR) return parse_operator(parser, node);
    parse_identifier(parser, node);
    parse_signature(parser, node);
    parse_function_body(parser, node);
    if (parser_is_at(parser, TOKEN_SEMICOLON) && node->function.body)
        parser_error(parser, parser->token->start, "CS1597", "remove this ';'");
    return parser_finish(parser, node);
}

static Syntax *parse_member_after(Parser *parser, const Head *head) {
    const Token *token = parser->token;
    bool lacks_type = token->kind == TOKEN_EVENT || token->kind == TOKEN_DELEGATE ||
                      token->kind == TOKEN_TILDE ||
                      (token->kind == TOKEN_IDENTIFIER && token[1].kind == TOKEN_LEFT_PAREN);
    if (head->modifiers & MODIFIER_REF && lacks_type)
        parser_error(parser, token->start, "CS1031", "a type is expected after 'ref'");
    if (starts_type_declaration(token)) return parse_type_declaration(parser, head);
    switch (token->kind) {
    case TOKEN_DELEGATE:
        return token[1].kind == TOKEN_STAR ? parser_refuse_unsafe(parser)
                                           : parse_delegate(parser, head);
    case TOKEN_TILDE: return parse_constructor(parser, head);
    case TOKEN_IMPLICIT:
    case TOKEN_EXPLICIT: return parse_conversion(parser, head);
    case TOKEN_IDENTIFIER:
        if (token->word == TOKEN_EXTENSION &&
            (token[1].kind == TOKEN_LEFT_PAREN || token[1].kind == TOKEN_LESS))
            return parse_extension(parser, head);
        if (token[1].kind == TOKEN_LEFT_PAREN) return parse_constructor(parser, head);
        return parse_typed_member(parser, head);
    default: return parse_typed_member(parser, head);
    }
}

static Syntax *parse_member(Parser *parser) {
    parser_enter(parser);
    FunctionContext outer = parser->function;
    parser->function = (FunctionContext){0};
    Head head = {.start = parser->token->start};
    head.attributes = parse_attributes(parser);
    head.modifiers =
        parse_modifiers(parser, MODIFIERS_OF_MEMBERS | MODIFIERS_OF_RESULTS | MODIFIER_SCOPED);
    Syntax *member = parse_member_after(parser, &head);
    parser->function = outer;
    return parser_leave(parser, member);
}

static bool is_extension_method(Parser *parser, Token *name) {
    Token *open = name[1].kind == TOKEN_LESS ? skip_type_arguments(parser, name + 1) : name + 1;
    return open && open->kind == TOKEN_LEFT_PAREN && open[1].kind == TOKEN_THIS &&
           open[2].kind != TOKEN_DOT && open[2].kind != TOKEN_COMMA &&
           open[2].kind != TOKEN_RIGHT_PAREN;
}

/* Outside any namespace, all that can be a statement is one. */
static bool is_top_level_statement(Parser *parser) {
    const uint32_t of_statements = MODIFIER_CONST | MODIFIER_REF | MODIFIER_SCOPED | MODIFIER_THIS;
    const uint32_t of_functions = MODIFIER_STATIC | MODIFIER_ASYNC | MODIFIER_EXTERN | MODIFIER_REF;
    Token *token = parser->token;
    while (token->kind == TOKEN_LEFT_BRACKET) token = skip_brackets(parser, token);
    if (token->kind == TOKEN_NEW) return true;
    uint32_t modifiers = 0;
    for (; modifier_at(parser, token); token++)
        if (token->kind != TOKEN_READONLY || !(modifiers & MODIFIER_REF))
            modifiers |= modifier_at(parser, token);
    if (starts_type_declaration(token) || token->kind == TOKEN_EVENT) return false;
    if (token->kind == TOKEN_DELEGATE) return token[1].kind == TOKEN_LEFT_BRACE;
    Token *name = is_await(parser, token) ? NULL : skip_type(parser, token, TYPE_ANYWHERE);
    SyntaxKind kind = name && name->kind == TOKEN_IDENTIFIER && name->word != TOKEN_WITH
                          ? member_kind(name, false)
                          : SYNTAX_FIELD;
    if (kind == SYNTAX_PROPERTY || (kind == SYNTAX_METHOD && is_extension_method(parser, name)))
        return false;
    return !(modifiers & ~(kind == SYNTAX_METHOD ? of_functions : of_statements));
}

static bool is_using_directive(Parser *parser) {
    Token *token = parser->token + parser_is_at(parser, TOKEN_GLOBAL);
    if (token->kind != TOKEN_USING || token[1].kind == TOKEN_LEFT_PAREN) return false;
    Token *after = skip_type(parser, token + 1, TYPE_ANYWHERE);
    return !after || after->kind != TOKEN_IDENTIFIER || after->starts_line;
}

static Syntax *parse_using_directive(Parser *parser) {
    Syntax *node = parser_begin(parser, SYNTAX_USING_DIRECTIVE);
    if (parser_accept(parser, TOKEN_GLOBAL)) node->modifiers |= MODIFIER_GLOBAL;
    parser_advance(parser);
    if (parser_accept(parser, TOKEN_STATIC)) node->modifiers |= MODIFIER_STATIC;
    if (parser_is_at(parser, TOKEN_UNSAFE)) parser_refuse_unsafe(parser);
    if (parser_is_at(parser, TOKEN_IDENTIFIER) && parser->token[1].kind == TOKEN_EQUAL) {
        parse_identifier(parser, node);
        parser_advance(parser);
    }
    node->element.type = node->name ? parse_type(parser) : parse_qualified_name(parser);
    parser_expect(parser, TOKEN_SEMICOLON);
    return parser_finish(parser, node);
}

static bool is_global_attribute(const Token *token) {
    return token->kind == TOKEN_LEFT_BRACKET && token[1].kind == TOKEN_IDENTIFIER &&
           token[2].kind == TOKEN_COLON &&
           (string_equal(token[1].name, "assembly") || string_equal(token[1].name, "module"));
}

static void parse_namespace_body(Parser *parser, Syntax *node);

static Syntax *parse_namespace(Parser *parser, const Syntax *outer, bool is_first) {
    parser_enter(parser);
    Syntax *node = parser_begin_with_token(parser, SYNTAX_NAMESPACE);
    node->focus = parser->token->start;
    node->unit.path = parse_qualified_name(parser);
    node->token = parser_accept(parser, TOKEN_SEMICOLON) ? TOKEN_SEMICOLON : TOKEN_LEFT_BRACE;
    bool is_file_scoped = node->token == TOKEN_SEMICOLON;
    if (outer->token == TOKEN_SEMICOLON || (is_file_scoped && outer->kind == SYNTAX_NAMESPACE))
        parser_error(parser, node->focus, outer->token == node->token ? "CS8954" : "CS8955",
                     "a file with a file-scoped namespace can declare no other namespace");
    else if (is_file_scoped && !is_first)
        parser_error(parser, node->focus, "CS8956",
                     "a file-scoped namespace must come before all members");
    if (!is_file_scoped) parser_expect(parser, TOKEN_LEFT_BRACE);
    parse_namespace_body(parser, node);
    if (!is_file_scoped && parser_expect(parser, TOKEN_RIGHT_BRACE))
        parser_accept(parser, TOKEN_SEMICOLON);
    return parser_leave(parser, parser_finish(parser, node));
}

static Syntax *parse_namespace_member(Parser *parser, const Syntax *outer, bool is_first) {
    if (parser_is_at(parser, TOKEN_NAMESPACE)) return parse_namespace(parser, outer, is_first);
    if (outer->kind == SYNTAX_UNIT && is_top_level_statement(parser))
        return parse_statement(parser);
    Syntax *member = parse_member(parser);
    if (outer->kind != SYNTAX_UNIT && member->kind != SYNTAX_TYPE_DECLARATION &&
        member->kind != SYNTAX_DELEGATE)
        parser_error(parser, member->focus, "CS0116",
                     "a namespace holds only types; put this member inside a class");
    return member;
}

static void parse_namespace_body(Parser *parser, Syntax *node) {
    SyntaxList usings = {0}, members = {0};
    Syntax **attributes = &node->unit.attributes;
    while (!parser_is_at(parser, TOKEN_END)) {
        Token *first = parser->token;
        if (first->kind == TOKEN_RIGHT_BRACE) {
            if (node->token == TOKEN_LEFT_BRACE) break;
            parser_error(parser, first->start, "CS1022", "this '}' closes nothing");
        } else if (first->kind == TOKEN_EXTERN && first[1].word == TOKEN_ALIAS) {
            parser_error(parser, first->start, "CS0430",
                         "hoist has no references for 'extern alias' to name");
        } else if (is_using_directive(parser)) {
            if (members.head)
                parser_error(parser, first->start, "CS1529",
                             "a using directive must come before all members");
            syntax_list_add(&usings, parse_using_directive(parser));
        } else if (is_global_attribute(first)) {
            if (members.head || node->kind != SYNTAX_UNIT)
                parser_error(parser, first[1].start, "CS1730",
                             "assembly attributes must come before all members");
            *attributes = parse_attribute_section(parser);
            while (*attributes) attributes = &(*attributes)->next;
        } else {
            syntax_list_add(&members, parse_namespace_member(parser, node, !members.head));
        }
        parser_recover(parser, first);
    }
    node->unit.usings = usings.head;
    node->unit.members = members.head;
}

Syntax *parse_unit(Parser *parser) {
    Syntax *unit = parser_begin(parser, SYNTAX_UNIT);
    parser->function.is_async = true;
    parse_namespace_body(parser, unit);
    if (parser->function.has_await) unit->modifiers |= MODIFIER_USES_AWAIT;
    return parser_finish(parser, unit);
}
