/* Reads what stands between a method's braces, and looks up its labels and variables. */
#include <ctype.h>
#include <stdlib.h>

#include "asm/parse/grammar.h"

enum { MOST_LOCALS = UINT16_MAX, AMBIGUOUS_LOCAL = MOST_LOCALS + 1 };

/* A place that is given as a number of bytes. */
typedef struct NumericLabel {
    IlLabel *label;
    int64_t offset;
} NumericLabel;

typedef struct LocalName {
    uint32_t slot, list;
} LocalName;

typedef struct BodyReader {
    Scanner *scanner;
    IlMember *member;
    IlBody *body;
    IlAttributes *attributes; /* where the next .custom goes */
    uint32_t il_offset, local_lists;
    TextMap labels, local_names;
    VECTOR(NumericLabel) numeric_labels;
} BodyReader;

static void read_item(void *context);

#define REPORT(reader, ...) diagnostics_error((reader)->scanner->listing->diagnostics, __VA_ARGS__)

static bool wants_hint(const BodyReader *reader) {
    return reader->scanner->listing->diagnostics->error_count < MOST_HINTS;
}

static void consider(BodyReader *reader, Suggestion *suggestion, Text name) {
    if (name.length) suggestion_consider(suggestion, text_copy(reader->scanner->arena, name));
}

/* ---- Labels ---- */

static IlLabel *new_label(BodyReader *reader, uint32_t place, Location location) {
    IlLabel *label = ARENA_NEW(reader->scanner->arena, IlLabel);
    *label = (IlLabel){reader->body->labels.count, place, .location = location};
    VECTOR_PUSH(&reader->scanner->method_arena, &reader->body->labels, label);
    return label;
}

static IlLabel *label_here(BodyReader *reader) {
    return new_label(reader, reader->body->statements.count, scan_location(reader->scanner));
}

static IlLabel *label_named(BodyReader *reader, Text name, Location location) {
    IlLabel *label = text_map_get(&reader->labels, name);
    if (label) return label;
    label = new_label(reader, IL_UNPLACED, location);
    label->name = name;
    text_map_put(&reader->scanner->method_arena, &reader->labels, name, label);
    return label;
}

static void define_label(BodyReader *reader, Text name, Location location) {
    IlLabel *label = label_named(reader, name, location);
    if (label->place != IL_UNPLACED) {
        REPORT(reader, location, LISTING_DUPLICATE, "the label '%.*s' is already on line %u",
               TEXT_ARGS(name), location_line(label->location));
        return;
    }
    label->place = reader->body->statements.count;
    label->location = location;
}

static IlLabel *read_target(BodyReader *reader) {
    Scanner *scanner = reader->scanner;
    Location location = scan_location(scanner);
    if (!scan_at_number(scanner))
        return label_named(reader, scan_name(scanner, "a label"), location);
    NumericLabel numeric = {new_label(reader, IL_UNPLACED, location),
                            scan_integer_between(scanner, INT32_MIN, INT32_MAX)};
    VECTOR_PUSH(scanner->arena, &reader->numeric_labels, numeric);
    return numeric.label;
}

static void place_numeric_label(BodyReader *reader, NumericLabel numeric) {
    const IlBody *body = reader->body;
    uint32_t place = numeric.label->place = listing_statement_from(body, numeric.offset);
    uint32_t offset = place < body->statements.count ? body->statements.items[place].il_offset
                                                     : reader->il_offset;
    if (offset != numeric.offset)
        REPORT(reader, numeric.label->location, LISTING_OUT_OF_RANGE,
               "no instruction starts at this offset");
}

/* The number in IL_002a or L_002a, or -1. */
static int64_t offset_in_name(Text name) {
    size_t start = text_starts_with(name, "IL_") ? 3 : text_starts_with(name, "L_") ? 2 : 0;
    if (!start || name.length == start || name.length > start + 8) return -1;
    for (size_t i = start; i < name.length; i++)
        if (!isxdigit((uint8_t)name.chars[i])) return -1;
    return strtoll(name.chars + start, NULL, 16);
}

/* Decompilers name the end of the last handler, but print no label after the last instruction. */
static void place_final_labels(BodyReader *reader) {
    IlBody *body = reader->body;
    int64_t last = -1;
    for (uint32_t i = 0; body->clauses.count && i < body->labels.count; i++) {
        const IlLabel *label = body->labels.items[i];
        if (label->place != IL_UNPLACED && offset_in_name(label->name) > last)
            last = offset_in_name(label->name);
    }
    for (uint32_t i = 0; i < body->clauses.count; i++) {
        IlLabel *end = body->labels.items[body->clauses.items[i].handler.end->number];
        if (end->place == IL_UNPLACED && offset_in_name(end->name) > last)
            end->place = body->statements.count;
    }
}

static void report_undefined_label(BodyReader *reader, const IlLabel *label) {
    Listing *listing = reader->scanner->listing;
    IlLabels labels = reader->body->labels;
    if (reader->body->is_cut_short) {
        listing_add_gap(listing, label->location, "the label %.*s", TEXT_ARGS(label->name));
        return;
    }
    Suggestion suggestion = {.wanted = label->name};
    for (uint32_t i = 0; wants_hint(reader) && i < labels.count; i++)
        if (labels.items[i]->place != IL_UNPLACED)
            consider(reader, &suggestion, labels.items[i]->name);
    REPORT(reader, label->location, LISTING_UNKNOWN_NAME, "this method has no label '%.*s'%s",
           TEXT_ARGS(label->name), listing_hint(listing, suggestion));
}

static void finish_labels(BodyReader *reader) {
    for (uint32_t i = 0; i < reader->numeric_labels.count; i++)
        place_numeric_label(reader, reader->numeric_labels.items[i]);
    place_final_labels(reader);
    for (uint32_t i = 0; i < reader->body->labels.count; i++) {
        const IlLabel *label = reader->body->labels.items[i];
        if (label->place == IL_UNPLACED) report_undefined_label(reader, label);
    }
}

/* ---- Variables ---- */

static void name_local(BodyReader *reader, Text text, uint32_t slot) {
    LocalName *name = text_map_get(&reader->local_names, text);
    if (!name) {
        name = ARENA_NEW(&reader->scanner->method_arena, LocalName);
        text_map_put(&reader->scanner->method_arena, &reader->local_names, text, name);
    }
    *name = (LocalName){name->list == reader->local_lists ? AMBIGUOUS_LOCAL : slot,
                        reader->local_lists};
}

/* ['[' slot ']'] type [name] */
static void read_local(BodyReader *reader) {
    Scanner *scanner = reader->scanner;
    IlBody *body = reader->body;
    Location location = scan_location(scanner);
    uint32_t slot = body->locals.count;
    if (scanner->at[0] == '[' && (scan_is_digit(scanner->at[1]) || scanner->at[1] == ' ')) {
        scan_expect(scanner, '[');
        slot = (uint32_t)scan_integer_between(scanner, 0, MOST_LOCALS - 1);
        scan_expect(scanner, ']');
    }
    if (slot == MOST_LOCALS) scan_expected(scanner, "at most 65,535 locals");
    IlLocal local = {.type = grammar_type(scanner)};
    if (scan_at_name(scanner)) local.name = scan_name(scanner, "a name");
    while (body->locals.count <= slot) VECTOR_PUSH(scanner->arena, &body->locals, (IlLocal){0});
    const IlType *earlier = body->locals.items[slot].type;
    if (earlier && !listing_types_match(earlier, local.type))
        REPORT(reader, location, LISTING_DUPLICATE, "local %u already has another type", slot);
    body->locals.items[slot] = local;
    if (local.name.length) name_local(reader, local.name, slot);
}

static void read_locals(BodyReader *reader) {
    Scanner *scanner = reader->scanner;
    reader->body->init_locals |= scan_accept_word(scanner, "init");
    reader->local_lists++;
    scan_expect(scanner, '(');
    if (scan_accept(scanner, ')')) return;
    do read_local(reader);
    while (scan_accept(scanner, ','));
    scan_expect(scanner, ')');
}

static int64_t find_local(BodyReader *reader, Text text, Location location) {
    const LocalName *name = text_map_get(&reader->local_names, text);
    if (!name) return listing_number_in_name(text, "V_");
    if (name->slot != AMBIGUOUS_LOCAL) return name->slot;
    REPORT(reader, location, LISTING_DUPLICATE,
           "several locals are called '%.*s'; write the number of the one that is meant",
           TEXT_ARGS(text));
    return 0;
}

static int64_t find_argument(const BodyReader *reader, Text name) {
    IlParameters parameters = reader->member->method->parameters;
    bool has_this = reader->member->signature.has_this && !reader->member->signature.explicit_this;
    for (uint32_t i = 1; i < parameters.count; i++)
        if (text_equal(parameters.items[i].name, name)) return i - 1 + has_this;
    return has_this && text_is(name, "this") ? 0 : listing_number_in_name(name, "A_");
}

static void report_unknown_variable(BodyReader *reader, Text name, Location location,
                                    bool is_local) {
    Listing *listing = reader->scanner->listing;
    const char *kind = is_local ? "local" : "parameter";
    if (reader->scanner->is_cut_short) {
        listing_add_gap(listing, location, "the %s %.*s", kind, TEXT_ARGS(name));
        return;
    }
    IlParameters parameters = reader->member->method->parameters;
    Suggestion suggestion = {.wanted = name};
    uint32_t count = is_local ? reader->body->locals.count : parameters.count;
    for (uint32_t i = 0; wants_hint(reader) && i < count; i++)
        consider(reader, &suggestion,
                 is_local ? reader->body->locals.items[i].name : parameters.items[i].name);
    REPORT(reader, location, LISTING_UNKNOWN_NAME, "this method has no %s '%.*s'%s", kind,
           TEXT_ARGS(name), listing_hint(listing, suggestion));
}

static int64_t read_variable(BodyReader *reader, bool is_local) {
    Scanner *scanner = reader->scanner;
    if (scan_at_number(scanner)) return scan_integer(scanner);
    Location location = scan_location(scanner);
    Text name = scan_name(scanner, is_local ? "a local" : "a parameter");
    int64_t number = is_local ? find_local(reader, name, location) : find_argument(reader, name);
    if (number < 0) report_unknown_variable(reader, name, location, is_local);
    return number < 0 ? 0 : number;
}

/* ---- Instructions ---- */

static void check_range(BodyReader *reader, const IlStatement *statement, Location location,
                        int64_t least, int64_t most) {
    if (statement->integer >= least && statement->integer <= most) return;
    const OpInfo *info = &op_info[statement->opcode];
    const char *wider = info->canonical != statement->opcode ? op_info[info->canonical].text
                        : statement->opcode == OP_LDC_I4     ? op_info[OP_LDC_I8].text
                                                             : "";
    REPORT(reader, location, LISTING_OUT_OF_RANGE, "%s takes %lld to %lld, and not %lld%s%s",
           info->text, (long long)least, (long long)most, (long long)statement->integer,
           *wider ? "; use " : "", wider);
}

static void read_number_operand(BodyReader *reader, IlStatement *statement, OperandKind operand) {
    Scanner *scanner = reader->scanner;
    Location location = scan_location(scanner);
    bool is_hexadecimal = scanner->at[0] == '0' && (scanner->at[1] | 0x20) == 'x';
    statement->integer = operand < OPERAND_ARGUMENT8
                             ? scan_integer(scanner)
                             : read_variable(reader, operand >= OPERAND_LOCAL8);
    /* monodis writes -2 as 0xfffffffe, whatever the operand's size. */
    if (operand == OPERAND_INT8 && is_hexadecimal && statement->integer <= UINT32_MAX)
        statement->integer = (int32_t)statement->integer;
    if (operand == OPERAND_INT8)
        check_range(reader, statement, location, INT8_MIN, is_hexadecimal ? UINT8_MAX : INT8_MAX);
    else if (operand == OPERAND_INT32)
        check_range(reader, statement, location, INT32_MIN, UINT32_MAX);
    else if (operand != OPERAND_INT64)
        check_range(reader, statement, location, 0, (1 << 8 * operand_size(operand)) - 1);
}

static const IlLabels *read_switch(BodyReader *reader) {
    Scanner *scanner = reader->scanner;
    IlLabels *targets = ARENA_NEW(scanner->arena, IlLabels);
    scan_expect(scanner, '(');
    if (scan_accept(scanner, ')')) return targets;
    do VECTOR_PUSH(scanner->arena, targets, read_target(reader));
    while (scan_accept(scanner, ','));
    scan_expect(scanner, ')');
    return targets;
}

static const IlSignature *read_call_site(Scanner *scanner) {
    IlSignature *signature = ARENA_NEW(scanner->arena, IlSignature);
    grammar_calling_convention(scanner, signature);
    signature->result = grammar_type(scanner);
    grammar_parameters(scanner, signature, NULL);
    return signature;
}

/* A type, or a member with neither `field` nor `method` before it, as Reflector has them. */
static void read_unmarked_token(Scanner *scanner, IlStatement *statement) {
    const char *before = scanner->last_end;
    statement->type = grammar_type(scanner);
    if (scan_starts_line(scanner) || (!scan_at_name(scanner) && *scanner->at != '[')) return;
    const char *after = scanner->last_end;
    grammar_type(scanner);
    bool is_member = scan_accept_marks(scanner, "::");
    if (is_member) scan_name(scanner, "a member");
    bool is_method = *scanner->at == '(' || *scanner->at == '<';
    scan_move_to(scanner, is_member ? before : after);
    if (is_member)
        statement->member =
            is_method ? grammar_method_reference(scanner) : grammar_field_reference(scanner);
}

static void read_token_operand(Scanner *scanner, IlStatement *statement) {
    if (scan_accept_word(scanner, "field")) statement->member = grammar_field_reference(scanner);
    else if (!grammar_at_function_pointer(scanner) &&
             (scan_accept_word(scanner, "method") || text_is(scan_peek_word(scanner), "instance")))
        statement->member = grammar_method_reference(scanner);
    else read_unmarked_token(scanner, statement);
}

static void read_operand(BodyReader *reader, IlStatement *statement) {
    Scanner *scanner = reader->scanner;
    Opcode opcode = statement->opcode;
    OperandKind operand = op_info[opcode].operand;
    switch (operand) {
    case OPERAND_NONE: break;
    case OPERAND_REAL32: statement->integer = (int64_t)grammar_real(scanner, ELEMENT_R4); break;
    case OPERAND_REAL64: statement->integer = (int64_t)grammar_real(scanner, ELEMENT_R8); break;
    case OPERAND_TARGET8:
    case OPERAND_TARGET32: statement->target = read_target(reader); break;
    case OPERAND_SWITCH: statement->targets = read_switch(reader); break;
    case OPERAND_FIELD: statement->member = grammar_field_reference(scanner); break;
    case OPERAND_TYPE: statement->type = grammar_type(scanner); break;
    case OPERAND_TOKEN: read_token_operand(scanner, statement); break;
    case OPERAND_SIGNATURE: statement->signature = read_call_site(scanner); break;
    case OPERAND_METHOD: {
        IlReference *method = grammar_method_reference(scanner);
        method->signature.has_this |= opcode == OP_CALLVIRT || opcode == OP_LDVIRTFTN;
        statement->member = method;
        break;
    }
    case OPERAND_STRING: {
        Utf16 string = grammar_string_operand(scanner);
        statement->string = arena_copy(scanner->arena, &string, sizeof string);
        break;
    }
    default: read_number_operand(reader, statement, operand);
    }
}

/* Reflector leaves the dot off prefixes. */
static Opcode find_opcode(const Scanner *scanner, Text word) {
    Opcode opcode = opcode_from_text(scanner->listing->opcodes, word);
    char dotted[sizeof op_info[0].text];
    if (opcode != OP_COUNT || word.length >= sizeof dotted) return opcode;
    memcpy(dotted, word.chars, word.length);
    dotted[word.length] = '.';
    return opcode_from_text(scanner->listing->opcodes, (Text){dotted, word.length + 1});
}

/* An operand may stand on the next line, but not where that line is plainly the next statement. */
static bool lacks_operand(const Scanner *scanner, OperandKind operand) {
    if (operand == OPERAND_NONE || !scan_starts_line(scanner)) return false;
    Text word = scan_peek_word(scanner);
    const char *after = word.chars + word.length;
    return *scanner->at == '}' || (after[0] == ':' && after[1] != ':') ||
           opcode_from_text(scanner->listing->opcodes, word) != OP_COUNT;
}

static void add_statement(BodyReader *reader, IlStatement statement) {
    Scanner *scanner = reader->scanner;
    const OpInfo *info = &op_info[statement.opcode];
    statement.source_length =
        (uint32_t)(scanner->last_end - scanner->source->text.chars) - statement.source_offset;
    reader->il_offset += (info->code > UINT8_MAX ? 2 : 1) + operand_size(info->operand) +
                         (statement.opcode == OP_SWITCH ? 4 * statement.targets->count : 0);
    VECTOR_PUSH(&scanner->method_arena, &reader->body->statements, statement);
}

static void read_instruction(BodyReader *reader, Opcode opcode, Location location) {
    Scanner *scanner = reader->scanner;
    const OpInfo *info = &op_info[opcode];
    if (lacks_operand(scanner, info->operand)) {
        REPORT(reader, location, LISTING_SYNTAX_ERROR, "%s needs an operand", info->text);
        return;
    }
    IlStatement statement = {opcode, location.offset, .il_offset = reader->il_offset};
    uint32_t numeric_count = reader->numeric_labels.count;
    read_operand(reader, &statement);
    add_statement(reader, statement);
    while (numeric_count < reader->numeric_labels.count)
        reader->numeric_labels.items[numeric_count++].offset += reader->il_offset;
}

static uint32_t read_emitted_byte(Scanner *scanner) {
    return (uint8_t)scan_integer_between(scanner, INT8_MIN, UINT8_MAX);
}

static uint32_t read_next_emitted_byte(Scanner *scanner) {
    scan_expect_word(scanner, ".emitbyte");
    return read_emitted_byte(scanner);
}

/* The bytes must spell an instruction. Tokens and offsets are not known until later, so only a
   number can be its operand. */
static void read_emitted_instruction(BodyReader *reader, Location location) {
    Scanner *scanner = reader->scanner;
    uint32_t code = read_emitted_byte(scanner);
    if (code == TWO_BYTE_OPCODE) code = code << 8 | read_next_emitted_byte(scanner);
    Opcode opcode = opcode_from_code(code);
    if (opcode == OP_COUNT || op_info[opcode].operand >= OPERAND_TARGET8)
        scan_fail(scanner, location, LISTING_UNSUPPORTED,
                  ".emitbyte must spell an instruction that takes no label or token");
    OperandKind operand = op_info[opcode].operand;
    uint64_t bits = 0, sign = operand == OPERAND_INT8    ? 0x80
                              : operand == OPERAND_INT32 ? 0x80000000
                                                         : 0;
    for (uint32_t i = 0; i < operand_size(operand); i++)
        bits |= (uint64_t)read_next_emitted_byte(scanner) << 8 * i;
    IlStatement statement = {opcode, location.offset, 0, reader->il_offset,
                             .integer = (int64_t)((bits ^ sign) - sign)};
    add_statement(reader, statement);
}

static void report_unknown_opcode(BodyReader *reader, Text word, Location location) {
    Scanner *scanner = reader->scanner;
    Suggestion suggestion = {.wanted = word};
    for (Opcode opcode = 0; wants_hint(reader) && opcode < OP_COUNT; opcode++)
        suggestion_consider(&suggestion, op_info[opcode].text);
    REPORT(reader, location, LISTING_UNKNOWN_NAME, "there is no instruction '%.*s'%s",
           TEXT_ARGS(word), listing_hint(scanner->listing, suggestion));
    if (!scan_starts_line(scanner))
        scan_move_to(scanner, scanner->at + strcspn(scanner->at, "}\r\n"));
}

static void read_statement(BodyReader *reader) {
    Scanner *scanner = reader->scanner;
    Location location = scan_location(scanner);
    reader->attributes = &reader->member->attributes;
    Text word = scan_name(scanner, "an instruction");
    if (scan_accept(scanner, ':')) {
        define_label(reader, word, location);
        return;
    }
    Opcode opcode = find_opcode(scanner, word);
    if (opcode == OP_COUNT) report_unknown_opcode(reader, word, location);
    else read_instruction(reader, opcode, location);
}

/* ---- Exception clauses ---- */

static IlRange read_block(BodyReader *reader) {
    Location opening = scan_location(reader->scanner);
    scan_expect(reader->scanner, '{');
    IlRange range = {.start = label_here(reader)};
    reader->body->is_cut_short |= scan_block(reader->scanner, &opening, read_item, reader);
    range.end = label_here(reader);
    return range;
}

/* block | label ('to' | '-') label */
static IlRange read_range(BodyReader *reader) {
    if (*reader->scanner->at == '{') return read_block(reader);
    IlRange range = {.start = read_target(reader)};
    if (!scan_accept(reader->scanner, '-')) scan_expect_word(reader->scanner, "to");
    range.end = read_target(reader);
    return range;
}

static bool accept_clause_word(Scanner *scanner, const char *word) {
    Text next = scan_peek_word(scanner);
    return next.chars[next.length] != ':' && scan_accept_word(scanner, word);
}

static bool read_handler(BodyReader *reader, IlRange guarded) {
    Scanner *scanner = reader->scanner;
    IlClause clause = {.guarded = guarded};
    if (accept_clause_word(scanner, "catch")) {
        clause.caught = *scanner->at == '{'
                            ? listing_named_type(scanner->listing, TEXT("System.Object"),
                                                 scan_location(scanner))
                            : grammar_type(scanner);
    } else if (accept_clause_word(scanner, "filter")) {
        clause.kind = CLAUSE_FILTER;
        clause.filter = *scanner->at == '{' ? read_block(reader).start : read_target(reader);
        scan_accept_word(scanner, "catch");
    } else if (accept_clause_word(scanner, "finally")) {
        clause.kind = CLAUSE_FINALLY;
    } else if (accept_clause_word(scanner, "fault")) {
        clause.kind = CLAUSE_FAULT;
    } else {
        return false;
    }
    scan_accept_word(scanner, "handler");
    clause.handler = read_range(reader);
    VECTOR_PUSH(scanner->arena, &reader->body->clauses, clause);
    return true;
}

static void read_try(BodyReader *reader) {
    IlRange guarded = read_range(reader);
    if (!read_handler(reader, guarded) && !reader->body->is_cut_short)
        scan_expected(reader->scanner, "catch, filter, finally or fault");
    while (read_handler(reader, guarded)) continue;
}

/* ---- Directives ---- */

static void read_param(BodyReader *reader) {
    Scanner *scanner = reader->scanner;
    IlMethod *method = reader->member->method;
    IlAttributes *attributes = grammar_generic_param(scanner, method->generics);
    if (!attributes) {
        scan_expect(scanner, '[');
        int64_t sequence = scan_integer_between(scanner, 0, method->parameters.count - 1);
        IlParameter *parameter = &method->parameters.items[sequence];
        scan_expect(scanner, ']');
        if (scan_accept(scanner, '=')) parameter->constant = grammar_constant(scanner);
        attributes = &parameter->attributes;
    }
    reader->attributes = attributes;
}

static void mark_entry_point(BodyReader *reader, Location location) {
    Listing *listing = reader->scanner->listing;
    if (listing->entry_point && listing->entry_point != reader->member &&
        listing->entry_point->method->body.statements.count)
        REPORT(reader, location, LISTING_DUPLICATE, "'%.*s' is the entry point already",
               TEXT_ARGS(listing->entry_point->name));
    listing->entry_point = reader->member;
}

static void read_directive(BodyReader *reader) {
    Scanner *scanner = reader->scanner;
    IlMethod *method = reader->member->method;
    Location location = scan_location(scanner);
    Text word = scan_peek_word(scanner);
    if (scan_accept_word(scanner, ".maxstack")) {
        reader->body->max_stack = (uint32_t)scan_integer_between(scanner, 0, UINT16_MAX);
        reader->body->has_max_stack = true;
    } else if (scan_accept_word(scanner, ".locals")) read_locals(reader);
    else if (scan_accept_word(scanner, ".custom")) grammar_custom(scanner, reader->attributes);
    else if (scan_accept_word(scanner, ".try")) read_try(reader);
    else if (scan_accept_word(scanner, ".param")) read_param(reader);
    else if (scan_accept_word(scanner, ".entrypoint")) mark_entry_point(reader, location);
    else if (scan_accept_word(scanner, ".emitbyte")) read_emitted_instruction(reader, location);
    else if (scan_accept_word(scanner, ".zeroinit")) reader->body->init_locals = true;
    else if (scan_accept_word(scanner, ".data")) grammar_data(scanner);
    else if (scan_accept_word(scanner, ".override"))
        VECTOR_PUSH(scanner->arena, &method->overrides,
                    (IlOverride){.declaration = grammar_overridden_method(scanner)});
    else if (text_is(word, ".method") || text_is(word, ".class") || text_is(word, ".field"))
        scan_fail(scanner, location, LISTING_SYNTAX_ERROR,
                  "the method '%.*s' on line %u needs its closing '}' before this",
                  TEXT_ARGS(reader->member->name), location_line(reader->member->location));
    else if (!grammar_security(scanner, &method->permissions) && !grammar_source_position(scanner))
        grammar_unknown_directive(
            scanner, ".maxstack .locals .custom .try .param .entrypoint .zeroinit .override ",
            "an instruction");
}

static void read_item(void *context) {
    BodyReader *reader = context;
    char first = *reader->scanner->at;
    if (first == '.' || first == '#') read_directive(reader);
    else if (first == '{') read_block(reader);
    else read_statement(reader);
}

void grammar_method_body(Scanner *scanner, IlMember *member) {
    IlBody body = {0};
    BodyReader reader = {scanner, member, &body, .attributes = &member->attributes};
    arena_reset(&scanner->method_arena);
    read_block(&reader);
    finish_labels(&reader);
    /* The two long lists grew in the method's arena; only their final size is kept. */
    if (body.statements.count)
        body.statements.items = arena_copy(scanner->arena, body.statements.items,
                                           body.statements.count * sizeof(IlStatement));
    body.labels.items =
        arena_copy(scanner->arena, body.labels.items, body.labels.count * sizeof(IlLabel *));
    member->method->body = body;
}
