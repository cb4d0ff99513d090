/* Prints a count and a digest of each kind of definition in an assembly, and of its instructions.
   Neither depends on the order of rows, and nothing here is shared with the disassembler, so equal
   output shows that a trip through a listing lost nothing. */
#include <stdlib.h>

#include "vm/base/table.h"
#include "vm/image/body.h"
#include "vm/image/files.h"
#include "vm/image/format.h"

typedef struct Census {
    Arena arena;
    const Image *image;
    Map digests;
    uint64_t instruction_count;
} Census;

static uint64_t digest_row(Census *census, Token row);
static uint64_t digest_signature(Census *census, const Signature *signature);

static uint64_t digest_bytes(Bytes bytes) {
    return bytes.length ? hash_bytes(bytes.data, bytes.length) : 0;
}

static uint64_t digest_type(Census *census, const SigType *type) {
    if (!type) return 0;
    uint64_t digest = hash_combine(type->element, digest_row(census, type->token) + type->number);
    digest = hash_combine(digest, digest_type(census, type->inner));
    if (type->element == ELEMENT_FNPTR) digest += digest_signature(census, type->method);
    if (type->element == ELEMENT_ARRAY) digest += hash_bytes(type->shape, sizeof *type->shape);
    for (uint32_t i = 0; i < type->argument_count; i++)
        digest = hash_combine(digest, digest_type(census, type->arguments[i]));
    return digest;
}

static uint64_t digest_signature(Census *census, const Signature *signature) {
    uint64_t digest =
        hash_combine(signature->kind << 2 | signature->has_this << 1 | signature->explicit_this,
                     (uint64_t)signature->generic_count << 32 | signature->extra_count);
    digest = hash_combine(digest, digest_type(census, signature->result));
    for (uint32_t i = 0; i < signature->count; i++)
        digest = hash_combine(digest, digest_type(census, signature->types[i]));
    return digest;
}

static uint64_t digest_cell(Census *census, Token row, Column column) {
    const Image *image = census->image;
    if (column == COLUMN_METHOD_RVA || column == COLUMN_EXPORTED_TYPE_HINT) return 0;
    if (column == COLUMN_RESOURCE_OFFSET) return digest_bytes(image_resource(image, row));
    if (column == COLUMN_FIELD_RVA_RVA)
        return digest_bytes(
            image_field_data(image, image_cell(image, row, COLUMN_FIELD_RVA_FIELD)));
    switch (column_info[column].kind) {
    case CELL_GUID:
    case CELL_LIST: return 0;
    case CELL_ROW:
    case CELL_CODED: return digest_row(census, image_cell(image, row, column));
    case CELL_STRING:
        return hash_bytes(image_string(image, row, column),
                          strlen(image_string(image, row, column)));
    case CELL_BLOB:
        if (column == COLUMN_TYPE_SPEC_SIGNATURE)
            return digest_type(census, signature_of_type_spec(&census->arena, image, row));
        if (column == image_signature_column(token_table(row)))
            return digest_signature(census, signature_of(&census->arena, image, row));
        return digest_bytes(image_blob(image, row, column));
    default: return image_cell(image, row, column);
    }
}

/* A type and a member are known by their names alone, and a reference by what it says. */
static uint64_t digest_row(Census *census, Token row) {
    const Image *image = census->image;
    TableId table = token_table(row);
    if (!row) return 0;
    if (table == TABLE_USER_STRING) return digest_bytes(image_user_string(image, row));
    uint64_t digest = map_get_number(&census->digests, row);
    if (digest) return digest;
    if (table == TABLE_TYPE_DEF) {
        const char *name = image_type_name(&census->arena, image, row, '/');
        digest = hash_bytes(name, strlen(name));
    } else {
        bool is_member = table == TABLE_FIELD || table == TABLE_METHOD || table == TABLE_PARAM ||
                         table == TABLE_PROPERTY || table == TABLE_EVENT;
        if (is_member) digest = digest_row(census, image_owner(image, row));
        COLUMN_EACH(column, table) digest = hash_combine(digest, digest_cell(census, row, column));
    }
    map_put_number(&census->arena, &census->digests, row, digest | 1);
    return digest | 1;
}

static uint64_t digest_body(Census *census, Token method) {
    MethodBody body;
    if (!body_read(census->image, method, &body)) return 0;
    uint64_t digest = hash_combine(digest_row(census, method), digest_row(census, body.locals));
    digest = hash_combine(digest, body.max_stack << 1 | (body.locals && body.init_locals));
    IlInstruction instruction;
    for (uint32_t offset = 0; offset < body.code.length; offset = instruction.next) {
        if (body_decode(&body, offset, &instruction)) exit(EXIT_FAILURE);
        bool has_token = operand_is_token(op_info[instruction.opcode].operand);
        digest = hash_combine(
            digest, has_token ? instruction.opcode + digest_row(census, instruction.token)
                              : hash_bytes(body.code.data + offset, instruction.next - offset));
        census->instruction_count++;
    }
    for (uint32_t i = 0; i < body.clause_count; i++) {
        ExceptionClause clause = body_clause(&body, i);
        digest += digest_row(census, clause.catch_type);
        clause.catch_type = 0;
        digest += hash_bytes(&clause, sizeof clause);
    }
    return digest;
}

/* A row for a parameter with no name, flags or attributes says nothing. */
static bool is_blank(const Image *image, Token row) {
    return token_table(row) == TABLE_PARAM && !*image_name(image, row) &&
           !image_flags(image, row) && !image_row_with(image, COLUMN_ATTRIBUTE_PARENT, row);
}

static void print_table(Census *census, TableId table) {
    uint64_t sum = 0;
    uint32_t count = 0;
    TOKEN_EACH (row, image_rows(census->image, table)) {
        if (is_blank(census->image, row)) continue;
        uint64_t digest = digest_row(census, row);
        COLUMN_EACH(column, table) digest = hash_combine(digest, digest_cell(census, row, column));
        sum += digest;
        count++;
    }
    printf("%s %u %016llx\n", table_info[table].name, count, (unsigned long long)sum);
}

int main(int count, char **arguments) {
    static const TableId tables[] = {
        TABLE_TYPE_DEF,       TABLE_FIELD,        TABLE_METHOD,        TABLE_PARAM,
        TABLE_INTERFACE_IMPL, TABLE_CONSTANT,     TABLE_ATTRIBUTE,     TABLE_FIELD_MARSHAL,
        TABLE_SECURITY,       TABLE_CLASS_LAYOUT, TABLE_FIELD_LAYOUT,  TABLE_EVENT,
        TABLE_PROPERTY,       TABLE_SEMANTICS,    TABLE_METHOD_IMPL,   TABLE_IMPL_MAP,
        TABLE_FIELD_RVA,      TABLE_ASSEMBLY,     TABLE_EXPORTED_TYPE, TABLE_RESOURCE,
        TABLE_GENERIC_PARAM,  TABLE_CONSTRAINT};
    Census census = {0};
    Diagnostics diagnostics = {.arena = &census.arena};
    census.image = count == 2 ? image_load(&census.arena, arguments[1], &diagnostics) : NULL;
    diagnostics_flush(&diagnostics, stderr);
    if (!census.image) return EXIT_FAILURE;
    for (size_t i = 0; i < COUNT_OF(tables); i++) print_table(&census, tables[i]);
    uint64_t sum = 0;
    TOKEN_EACH (method, image_rows(census.image, TABLE_METHOD)) sum += digest_body(&census, method);
    printf("instructions %llu %016llx\n", (unsigned long long)census.instruction_count,
           (unsigned long long)sum);
    arena_free(&census.arena);
    return EXIT_SUCCESS;
}
