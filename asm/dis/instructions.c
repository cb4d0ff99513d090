/* Prints a method's locals, instructions and exception clauses, with the source lines of its PDB.
 */
#include <stdlib.h>

#include "asm/dis/printer.h"
#include "asm/parse/listing.h"
#include "vm/base/bitset.h"
#include "vm/base/system.h"
#include "vm/image/pdb.h"

enum { DEEPEST_BLOCK = 100 };

/* A try block, filter or handler. */
typedef struct Block {
    uint32_t start, end;
    bool is_try, is_filter;
    ExceptionClause clause;
    uint32_t statement_end; /* of a try block: where its last handler ends */
} Block;

typedef struct BodyPrinter {
    Disassembler *dis;
    MethodBody body;
    const char **local_names, **argument_names; /* NULL where there is no name of its own */
    uint32_t local_count, argument_count;
    VECTOR(Block) blocks; /* in the order of their opening; empty if the clauses need labels */
    uint32_t next_block;
    VECTOR(const Block *) open;
    SequencePoints points;
    bool has_point;
    SourceRange shown;
} BodyPrinter;

static void print_label(Disassembler *dis, uint32_t offset) {
    static const char digits[] = "0123456789abcdef";
    dis_put(dis, "IL_");
    for (int shift = 28; shift >= 0; shift -= 4)
        if (shift < 16 || offset >> shift) buffer_byte(dis->output, digits[offset >> shift & 15]);
}

/* ---- Variables ---- */

/* A name is of use only where it means one variable. */
static void keep_unique_names(Arena *arena, const char **names, uint32_t count) {
    TextMap first = {0};
    for (uint32_t i = 0; i < count; i++) {
        Text name = text_of(names[i] ? names[i] : "");
        if (!name.length || text_map_get(&first, name) || listing_number_in_name(name, "V_") >= 0)
            names[i] = NULL;
        else text_map_put(arena, &first, name, names);
    }
}

static void name_variables(BodyPrinter *printer, Token method, uint32_t local_count) {
    const Image *image = printer->dis->image;
    Arena *arena = &printer->dis->scratch;
    SignatureSummary signature = signature_summary(image_signature(image, method));
    uint32_t first = signature.has_this && !signature.explicit_this;
    printer->argument_count = first + signature.count;
    printer->argument_names = ARENA_ARRAY(arena, const char *, printer->argument_count);
    TOKEN_EACH (param, image_params(image, method)) {
        uint32_t number = image_cell(image, param, COLUMN_PARAM_SEQUENCE) - 1;
        if (number < signature.count)
            printer->argument_names[first + number] = image_name(image, param);
    }
    printer->local_count = local_count;
    printer->local_names = ARENA_ARRAY(arena, const char *, local_count);
    PdbLocals locals = pdb_locals(arena, image, method);
    for (uint32_t i = 0; i < locals.count; i++)
        if (locals.items[i].slot < local_count)
            printer->local_names[locals.items[i].slot] = locals.items[i].name;
    keep_unique_names(arena, printer->argument_names, printer->argument_count);
    keep_unique_names(arena, printer->local_names, local_count);
}

static void print_variable(BodyPrinter *printer, bool is_local, int64_t number) {
    uint32_t count = is_local ? printer->local_count : printer->argument_count;
    const char **names = is_local ? printer->local_names : printer->argument_names;
    if (number < count && names[number]) {
        dis_name(printer->dis, names[number]);
        return;
    }
    if (is_local) dis_put(printer->dis, "V_");
    dis_integer(printer->dis, number);
}

static void print_locals(BodyPrinter *printer, const Signature *locals) {
    Disassembler *dis = printer->dis;
    dis_directive(dis, ".locals");
    dis_put(dis, printer->body.init_locals ? "init (\n" : "(\n");
    for (uint32_t slot = 0; slot < locals->count; slot++) {
        dis_indent(dis);
        dis_put(dis, "    [");
        dis_integer(dis, slot);
        dis_put(dis, "] ");
        dis_type(dis, locals->types[slot]);
        dis_put(dis, " ");
        print_variable(printer, true, slot);
        dis_put(dis, slot + 1 < locals->count ? ",\n" : "\n");
    }
    dis_indent(dis);
    dis_put(dis, ")\n");
}

/* ---- Exception clauses ---- */

static int compare_blocks(const void *first, const void *second) {
    const Block *a = first, *b = second;
    if (a->start != b->start) return a->start < b->start ? -1 : 1;
    return (a->end < b->end) - (a->end > b->end);
}

/* False unless each handler follows its try block, or the handler before it, directly. */
static bool collect_blocks(BodyPrinter *printer) {
    Arena *arena = &printer->dis->scratch;
    Map tries = {0};
    for (uint32_t i = 0; i < printer->body.clause_count; i++) {
        ExceptionClause clause = body_clause(&printer->body, i);
        uint64_t range = (uint64_t)clause.try_start << 32 | clause.try_end;
        if (!map_get_number(&tries, range)) {
            VECTOR_PUSH(
                arena, &printer->blocks,
                (Block){clause.try_start, clause.try_end, true, .statement_end = clause.try_end});
            map_put_number(arena, &tries, range, printer->blocks.count);
        }
        Block *guarded = &printer->blocks.items[map_get_number(&tries, range) - 1];
        bool has_filter = clause.kind == CLAUSE_FILTER;
        if (guarded->statement_end != (has_filter ? clause.filter_start : clause.handler_start))
            return false;
        guarded->statement_end = clause.handler_end;
        if (has_filter)
            VECTOR_PUSH(arena, &printer->blocks,
                        (Block){clause.filter_start, clause.handler_start, .is_filter = true});
        VECTOR_PUSH(arena, &printer->blocks,
                    (Block){clause.handler_start, clause.handler_end, .clause = clause});
    }
    return true;
}

static bool blocks_nest(BodyPrinter *printer) {
    Bitset starts = bitset_new(&printer->dis->scratch, (uint32_t)printer->body.code.length + 1);
    IlInstruction instruction = {0};
    do bitset_add(starts, instruction.next);
    while (instruction.next < printer->body.code.length &&
           !body_decode(&printer->body, instruction.next, &instruction));

    qsort(printer->blocks.items, printer->blocks.count, sizeof(Block), compare_blocks);
    uint32_t ends[DEEPEST_BLOCK], depth = 0;
    for (uint32_t i = 0; i < printer->blocks.count; i++) {
        const Block *block = &printer->blocks.items[i];
        while (depth && ends[depth - 1] <= block->start) depth--;
        uint32_t reach = block->is_try ? block->statement_end : block->end;
        if (block->start >= block->end || !bitset_has(starts, block->start) ||
            !bitset_has(starts, block->end) || depth == DEEPEST_BLOCK ||
            (depth && reach > ends[depth - 1]) || (i && !compare_blocks(block - 1, block)))
            return false;
        ends[depth++] = block->end;
    }
    return true;
}

static void print_clause_kind(Disassembler *dis, ExceptionClause clause) {
    dis_put(dis, clause.kind == CLAUSE_CATCH     ? "catch "
                 : clause.kind == CLAUSE_FILTER  ? "filter "
                 : clause.kind == CLAUSE_FINALLY ? "finally"
                                                 : "fault");
    if (clause.kind == CLAUSE_CATCH) dis_type_token(dis, clause.catch_type);
    if (clause.kind == CLAUSE_FILTER) print_label(dis, clause.filter_start);
}

static void open_block(Disassembler *dis, const Block *block) {
    if (block->is_try) {
        dis_directive(dis, ".try");
    } else if (block->clause.kind == CLAUSE_FILTER) {
        dis->output->length--; /* the brace follows the filter's on the next line */
    } else {
        dis_indent(dis);
        if (block->is_filter) dis_put(dis, "filter");
        else print_clause_kind(dis, block->clause);
    }
    dis_open(dis);
}

static void print_braces(BodyPrinter *printer, uint32_t offset) {
    Disassembler *dis = printer->dis;
    while (printer->open.count && VECTOR_LAST(&printer->open)->end == offset) {
        const Block *block = VECTOR_POP(&printer->open);
        dis_close(dis);
        dis_put(dis, " ");
        dis_comment(dis, "end %s",
                    block->is_try      ? ".try"
                    : block->is_filter ? "filter"
                                       : "handler");
    }
    while (printer->next_block < printer->blocks.count &&
           printer->blocks.items[printer->next_block].start == offset) {
        const Block *block = &printer->blocks.items[printer->next_block++];
        VECTOR_PUSH(&dis->scratch, &printer->open, block);
        open_block(dis, block);
    }
}

static void print_range(Disassembler *dis, uint32_t start, uint32_t end) {
    print_label(dis, start);
    dis_put(dis, " to ");
    print_label(dis, end);
}

static void print_labelled_clauses(const BodyPrinter *printer) {
    Disassembler *dis = printer->dis;
    dis_indent(dis);
    print_label(dis, (uint32_t)printer->body.code.length);
    dis_put(dis, ":\n");
    for (uint32_t i = 0; i < printer->body.clause_count; i++) {
        ExceptionClause clause = body_clause(&printer->body, i);
        dis_directive(dis, ".try");
        print_range(dis, clause.try_start, clause.try_end);
        dis_put(dis, " ");
        print_clause_kind(dis, clause);
        dis_put(dis, " handler ");
        print_range(dis, clause.handler_start, clause.handler_end);
        dis_put(dis, "\n");
    }
}

/* ---- Source lines ---- */

static const Source *read_document(Disassembler *dis, const char *path) {
    for (uint32_t i = 0; i < dis->options.source_count; i++)
        if (string_equal(dis->options.sources[i]->path, path)) return dis->options.sources[i];
    /* The PDB chooses the path, so nothing but a source file is opened. */
    Text name = text_of(path);
    Buffer content = {0};
    if (text_ends_with(name, ".cs") || text_ends_with(name, ".vb") || text_ends_with(name, ".fs"))
        system_read_file(path, &content);
    const Source *source = source_new(&dis->arena, path, buffer_as_bytes(&content));
    buffer_free(&content);
    return source;
}

static void print_source_line(Disassembler *dis, SourceRange range) {
    enum { LONGEST_SHOWN = 200 };
    const Source *source = map_get(&dis->documents, range.document);
    if (!source) {
        source = read_document(dis, pdb_document_path(dis->image, range.document));
        map_put(&dis->arena, &dis->documents, range.document, (void *)source);
    }
    const char *name = source->path + strlen(source->path);
    while (name > source->path && name[-1] != '/' && name[-1] != '\\') name--;
    Text line = source_line(source, range.line);
    size_t start = strspn(line.chars, " \t"), end = start;
    while (end < line.length && end < start + LONGEST_SHOWN) utf8_next(line, &end);
    dis_indent(dis);
    dis_comment(dis, "%s(%u)%s%.*s", name, range.line, end > start ? ": " : "", (int)(end - start),
                line.chars + start);
}

/* A document of no language is a listing, whose lines would only repeat the instructions. */
static void print_source(BodyPrinter *printer, uint32_t offset) {
    Disassembler *dis = printer->dis;
    for (; printer->has_point && printer->points.offset <= offset;
         printer->has_point = pdb_next_point(&printer->points)) {
        SourceRange range = printer->points.range;
        if (!range.line || !image_cell(dis->image->pdb, range.document, COLUMN_DOCUMENT_LANGUAGE) ||
            (range.line == printer->shown.line && range.document == printer->shown.document))
            continue;
        printer->shown = range;
        print_source_line(dis, range);
    }
}

/* ---- Instructions ---- */

static void print_token(Disassembler *dis, OperandKind operand, Token token) {
    TableId table = token_table(token);
    if (operand == OPERAND_STRING) {
        dis_string(dis, image_user_string(dis->image, token));
    } else if (operand == OPERAND_SIGNATURE) {
        const Signature *signature = signature_of(&dis->scratch, dis->image, token);
        dis_convention(dis, signature);
        dis_type(dis, signature->result);
        dis_parameter_types(dis, signature);
    } else if (table == TABLE_TYPE_DEF || table == TABLE_TYPE_REF || table == TABLE_TYPE_SPEC) {
        dis_type_token(dis, token);
    } else {
        if (operand == OPERAND_TOKEN) dis_put(dis, dis_is_field(dis, token) ? "field " : "method ");
        dis_member(dis, token);
    }
}

static void print_operand(BodyPrinter *printer, const IlInstruction *instruction) {
    Disassembler *dis = printer->dis;
    OperandKind operand = op_info[instruction->opcode].operand;
    if (operand_is_token(operand)) {
        print_token(dis, operand, instruction->token);
    } else if (operand >= OPERAND_TARGET8) {
        if (operand == OPERAND_SWITCH) dis_put(dis, "(");
        for (uint32_t i = 0; i < instruction->target_count; i++) {
            if (i) dis_put(dis, ", ");
            print_label(dis, il_target(instruction, i));
        }
        if (operand == OPERAND_SWITCH) dis_put(dis, ")");
    } else if (operand >= OPERAND_ARGUMENT8) {
        print_variable(printer, operand >= OPERAND_LOCAL8, instruction->integer);
    } else if (operand >= OPERAND_REAL32) {
        size_t size = operand_size(operand);
        dis_real(dis, (Bytes){printer->body.code.data + instruction->next - size, size});
    } else {
        dis_integer(dis, instruction->integer);
    }
}

static void print_instruction(BodyPrinter *printer, const IlInstruction *instruction) {
    Disassembler *dis = printer->dis;
    dis_indent(dis);
    print_label(dis, instruction->offset);
    dis_put(dis, ": ");
    dis_paint(dis, PAINT_OPCODE);
    dis_put(dis, op_info[instruction->opcode].text);
    dis_paint(dis, PAINT_NONE);
    if (op_info[instruction->opcode].operand != OPERAND_NONE) {
        dis_put(dis, " ");
        print_operand(printer, instruction);
    }
    dis_put(dis, "\n");
}

/* Returns whether any is a localloc. */
static bool print_instructions(BodyPrinter *printer) {
    bool allocates = false;
    for (uint32_t offset = 0;;) {
        print_braces(printer, offset);
        if (offset == printer->body.code.length) return allocates;
        IlInstruction instruction;
        const char *fault = body_decode(&printer->body, offset, &instruction);
        if (fault) {
            dis_indent(printer->dis);
            dis_put(printer->dis, "... ");
            dis_comment(printer->dis, "at offset 0x%x: %s", offset, fault);
            return allocates;
        }
        print_source(printer, offset);
        print_instruction(printer, &instruction);
        allocates |= instruction.opcode == OP_LOCALLOC;
        offset = instruction.next;
    }
}

void dis_body(Disassembler *dis, Token method, bool shows_source) {
    BodyPrinter printer = {.dis = dis};
    if (!body_read(dis->image, method, &printer.body)) return;
    const Signature *locals = signature_of(&dis->scratch, dis->image, printer.body.locals);
    name_variables(&printer, method, locals->count);
    dis_indent(dis);
    dis_comment(dis, "Code size %zu (0x%zx)", printer.body.code.length, printer.body.code.length);
    dis_directive(dis, ".maxstack");
    dis_integer(dis, printer.body.max_stack);
    dis_put(dis, "\n");
    if (locals->count) print_locals(&printer, locals);
    dis_put(dis, "\n");

    bool needs_labels =
        printer.body.clause_count && !(collect_blocks(&printer) && blocks_nest(&printer));
    if (needs_labels) printer.blocks.count = 0;
    printer.points = pdb_points(dis->image, method);
    printer.has_point = shows_source && pdb_next_point(&printer.points);
    bool allocates = print_instructions(&printer);
    if (needs_labels) print_labelled_clauses(&printer);
    if (allocates && !locals->count && printer.body.init_locals) {
        dis_indent(dis);
        dis_put(dis, ".zeroinit\n");
    }
}
