/* Writes a method's instructions, with a sequence point for each in the listing. */
#include "asm/link/linker.h"
#include "vm/image/code.h"

/* Labels are made in order, so this is what code_label gave. */
static CodeLabel label_of(const IlLabel *label) {
    return label->number + 1;
}

static void emit_switch(Linker *linker, Code *code, const IlLabels *targets) {
    CodeLabel *labels = ARENA_ARRAY(&linker->scratch, CodeLabel, targets->count);
    for (uint32_t i = 0; i < targets->count; i++) labels[i] = label_of(targets->items[i]);
    code_emit_switch(code, labels, targets->count);
}

static Token operand_token(Linker *linker, const IlStatement *statement) {
    OperandKind operand = op_info[statement->opcode].operand;
    if (statement->member) return linker_member_token(linker, statement->member);
    if (operand == OPERAND_STRING) return builder_user_string(linker->builder, *statement->string);
    if (operand != OPERAND_SIGNATURE) return linker_type_token(linker, statement->type);
    Signature signature = linker_signature(linker, statement->signature);
    return builder_standalone_signature(linker->builder, &signature);
}

static void emit_statement(Linker *linker, Code *code, const IlStatement *statement) {
    Opcode opcode = statement->opcode;
    OperandKind operand = op_info[opcode].operand;
    if (operand == OPERAND_NONE) code_emit(code, opcode);
    else if (operand < OPERAND_TARGET8) code_emit_integer(code, opcode, statement->integer);
    else if (operand < OPERAND_SWITCH) code_emit_branch(code, opcode, label_of(statement->target));
    else if (operand == OPERAND_SWITCH) emit_switch(linker, code, statement->targets);
    else code_emit_token(code, opcode, operand_token(linker, statement));
}

static Token document_of(Linker *linker, const Source *source) {
    Token document = (Token)map_get_number(&linker->documents, map_key(source));
    if (document) return document;
    document = builder_document(linker->builder, source->path);
    builder_set(linker->builder, document, COLUMN_DOCUMENT_LANGUAGE, 0); /* it is not C# */
    map_put_number(linker->arena, &linker->documents, map_key(source), document);
    return document;
}

static void emit_statements(Linker *linker, Code *code, const IlMember *member) {
    const IlBody *body = &member->method->body;
    const Source *source = member->location.source;
    uint32_t count = body->statements.count;
    /* The labels at each place, as a chain. Those that a cut-short listing lacks go to the end. */
    CodeLabel *first = ARENA_ARRAY(&linker->scratch, CodeLabel, count + 1);
    CodeLabel *next = ARENA_ARRAY(&linker->scratch, CodeLabel, body->labels.count + 1);
    for (uint32_t i = 0; i < body->labels.count; i++) {
        uint32_t place = body->labels.items[i]->place;
        CodeLabel label = code_label(code), *chain = &first[place < count ? place : count];
        next[label] = *chain;
        *chain = label;
    }
    Token document = document_of(linker, source);
    LineCursor cursor = {0};
    for (uint32_t i = 0;; i++) {
        for (CodeLabel label = first[i]; label; label = next[label]) code_place(code, label);
        if (i == count) break;
        const IlStatement *statement = &body->statements.items[i];
        LineColumn start = line_cursor_move(&cursor, (Location){source, statement->source_offset});
        code_mark(code, (SourceRange){document, start.line, start.column, start.line,
                                      start.column + statement->source_length});
        emit_statement(linker, code, statement);
    }
}

static void emit_clauses(Linker *linker, Code *code, const IlBody *body) {
    for (uint32_t i = 0; i < body->clauses.count; i++) {
        const IlClause *clause = &body->clauses.items[i];
        code_add_clause(code, (ExceptionClause){
                                  clause->kind, label_of(clause->guarded.start),
                                  label_of(clause->guarded.end), label_of(clause->handler.start),
                                  label_of(clause->handler.end),
                                  clause->filter ? label_of(clause->filter) : 0,
                                  clause->caught ? linker_type_token(linker, clause->caught) : 0});
    }
}

static Token emit_locals(Linker *linker, Code *code, const IlBody *body) {
    if (!body->locals.count) return 0;
    Signature signature = {.kind = SIGNATURE_LOCALS, .count = body->locals.count};
    signature.types = ARENA_ARRAY(&linker->scratch, const SigType *, signature.count);
    for (uint32_t slot = 0; slot < signature.count; slot++) {
        const IlLocal *local = &body->locals.items[slot];
        signature.types[slot] =
            local->type ? linker_sig_type(linker, local->type) : sig_type_primitive(ELEMENT_I4);
        if (local->name.length && listing_number_in_name(local->name, "V_") < 0)
            code_name_local(code, slot, local->name);
    }
    return builder_standalone_signature(linker->builder, &signature);
}

/* For an outline that nothing names, but which a virtual call might yet reach. */
static void emit_refusal(Linker *linker, Code *code, const IlMember *member) {
    const IlType *text = &(IlType){.element = ELEMENT_STRING};
    IlReference constructor = {
        member->location,
        listing_named_type(linker->listing, TEXT("System.NotSupportedException"), member->location),
        TEXT(".ctor"),
        .signature = {.has_this = true,
                      .parameters = {&text, 1, 1},
                      .result = &(IlType){.element = ELEMENT_VOID}}};
    const char *message =
        text_format(&linker->scratch, "The listing does not show the body of %.*s::%.*s.",
                    TEXT_ARGS(linker->class->name), TEXT_ARGS(member->name));
    Utf16 units = utf16_from_text(&linker->scratch, text_of(message));
    code_emit_token(code, OP_LDSTR, builder_user_string(linker->builder, units));
    code_emit_token(code, OP_NEWOBJ, linker_member_token(linker, &constructor));
    code_emit(code, OP_THROW);
}

static void report_failure(Linker *linker, const IlMember *member, CodeFailure failure) {
    const IlBody *body = &member->method->body;
    Location location = member->location;
    const char *longer = "";
    if (failure.instruction < body->statements.count) {
        const IlStatement *statement = &body->statements.items[failure.instruction];
        const OpInfo *info = &op_info[statement->opcode];
        location.offset = statement->source_offset;
        if (info->operand == OPERAND_TARGET8) longer = op_info[info->canonical].text;
    }
    diagnostics_error(linker->listing->diagnostics, location, LISTING_OUT_OF_RANGE, "%s%s%s",
                      failure.reason, *longer ? "; use " : "", longer);
}

void linker_emit_body(Linker *linker, const IlMember *member) {
    const IlBody *body = &member->method->body;
    bool is_outline = linker_is_outline(member);
    if (!body->statements.count && !is_outline) return;
    Code *code = code_new(&linker->scratch, linker->builder,
                          body->is_cut_short ? CODE_SHORTEST : CODE_EXACT);
    CodeHeader header = {emit_locals(linker, code, body), body->init_locals, body->has_max_stack,
                         body->max_stack};
    emit_statements(linker, code, member);
    emit_clauses(linker, code, body);
    /* What follows gives the labels at the end of a cut-short body an instruction to stand on. */
    if (is_outline || body->is_cut_short) emit_refusal(linker, code, member);
    bool runs_unnamed = member == linker->listing->entry_point || text_is(member->name, ".cctor");
    if (is_outline && runs_unnamed && !body->is_cut_short)
        listing_add_gap(linker->listing, member->location, "the body of %.*s::%.*s",
                        TEXT_ARGS(linker->class->name), TEXT_ARGS(member->name));
    CodeFailure failure = code_finish(code, member->token, header);
    if (failure.reason && !body->is_cut_short) report_failure(linker, member, failure);
}
