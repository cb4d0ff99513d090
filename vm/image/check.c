/* Checks an untrusted file once, in linear time, so that its users need no checks of their own. */
#include "vm/base/bitset.h"
#include "vm/image/format.h"

enum {
    /* Rows may share or overlap signatures and bodies. Past this many times the file's size,
       reading them all would no longer take linear time. */
    MOST_SHARING = 8,
};

static const char *refuse_row(const Image *image, Token row, const char *fault) {
    return text_format(image->arena, "row %u of its %s table %s", token_row(row),
                       table_info[token_table(row)].name, fault);
}

static const char *check_string_heap(Bytes heap) {
    if (heap.length && heap.data[heap.length - 1]) return "its last name has no end";
    for (size_t offset = 0; offset < heap.length;) {
        size_t length = strlen((const char *)heap.data + offset);
        if (length > LONGEST_NAME) return "it has a name of more than 16,384 bytes";
        offset += length + 1;
    }
    return NULL;
}

static bool refers_to_row(const Image *image, const Image *described, Token target) {
    bool is_in_assembly = described && token_table(target) < TABLE_DOCUMENT;
    return image_has_row(is_in_assembly ? described : image, target);
}

static bool starts_list(const Image *image, Token row, Column column) {
    uint32_t first = image_raw_cell(image, row, column);
    uint32_t member_count = image_row_count(image, column_info[column].target);
    if (token_row(row) == 1) return first == 1 || (first == 0 && member_count == 0);
    return first >= image_raw_cell(image, row - 1, column) && first <= member_count + 1;
}

static const char *cell_fault(const Image *image, const Image *described, Token row,
                              Column column) {
    ColumnInfo info = column_info[column];
    uint32_t raw = image_raw_cell(image, row, column);
    switch (info.kind) {
    case CELL_STRING: return !raw || raw < image->strings.length ? NULL : "names a missing string";
    case CELL_GUID: return raw <= image->guids.length / GUID_SIZE ? NULL : "names a missing GUID";
    case CELL_BLOB: return image_blob(image, row, column).data ? NULL : "names a missing blob";
    case CELL_LIST: return starts_list(image, row, column) ? NULL : "has a misplaced member list";
    default: break;
    }
    Token target = image_cell(image, row, column);
    if (!target && info.rule == CELL_RULE_OPTIONAL) return NULL;
    if (!refers_to_row(image, described, target)) return "refers to a missing row";
    if (info.rule == CELL_RULE_KEY && raw < image_raw_cell(image, row - 1, column))
        return "is out of order";
    return NULL;
}

const char *image_check_tables(const Image *image, const Image *described) {
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        ColumnInfo info = column_info[column];
        if (info.kind == CELL_U16 || info.kind == CELL_U32) continue;
        if (info.kind == CELL_LIST && image_row_count(image, info.target) &&
            !image_row_count(image, info.table))
            return refuse_row(image, token_make(info.target, 1), "has no owner");
        TOKEN_EACH (row, image_rows(image, info.table)) {
            const char *fault = cell_fault(image, described, row, column);
            if (fault) return refuse_row(image, row, fault);
        }
    }
    return check_string_heap(image->strings);
}

typedef struct Checker {
    const Image *image;
    Arena scratch;
    Bitset sound_signatures; /* by blob offset */
    uint64_t bytes_read;
} Checker;

/* Each of these returns NULL, or what is wrong with the row. */
typedef const char *RowCheck(Checker *checker, Token row);

static const char *check_nested_once(Checker *checker, Token row) {
    return image_cell(checker->image, row, COLUMN_NESTED_CLASS_NESTED) ==
                   image_cell(checker->image, row - 1, COLUMN_NESTED_CLASS_NESTED)
               ? "nests a type twice"
               : NULL;
}

static const char *check_nesting_depth(Checker *checker, Token type) {
    for (int depth = 0; depth < DEEPEST_TYPE_NESTING; depth++) {
        type = image_enclosing_type(checker->image, type);
        if (!type) return NULL;
    }
    return "is nested in itself, or more than 256 deep";
}

static bool kind_suits_table(SignatureKind kind, TableId table) {
    bool is_method = signature_kind_is_method(kind);
    switch (table) {
    case TABLE_FIELD: return kind == SIGNATURE_FIELD;
    case TABLE_METHOD: return is_method;
    case TABLE_MEMBER_REF: return is_method || kind == SIGNATURE_FIELD;
    case TABLE_PROPERTY: return kind == SIGNATURE_PROPERTY;
    case TABLE_METHOD_SPEC: return kind == SIGNATURE_INSTANTIATION;
    default: return is_method || kind == SIGNATURE_LOCALS || kind == SIGNATURE_FIELD;
    }
}

static const char *check_signature(Checker *checker, Token row) {
    const Image *image = checker->image;
    Bytes blob = image_signature(image, row);
    if (!blob.length) return "has no signature";
    if (!kind_suits_table(signature_summary(blob).kind, token_table(row)))
        return "has the wrong kind of signature";
    uint32_t offset = image_raw_cell(image, row, image_signature_column(token_table(row)));
    if (bitset_has(checker->sound_signatures, offset)) return NULL;
    checker->bytes_read += blob.length;
    arena_reset(&checker->scratch);
    if (!signature_decode(&checker->scratch, image, blob)) return "has a malformed signature";
    bitset_add(checker->sound_signatures, offset);
    return NULL;
}

static const char *check_type_spec(Checker *checker, Token row) {
    Bytes blob = image_signature(checker->image, row);
    checker->bytes_read += blob.length;
    arena_reset(&checker->scratch);
    return signature_decode_type(&checker->scratch, checker->image, blob)
               ? NULL
               : "has a malformed signature";
}

static bool is_field_reference(const Image *image, Token member) {
    return signature_summary(image_signature(image, member)).kind == SIGNATURE_FIELD;
}

static const char *check_method_references(Checker *checker, Token row) {
    COLUMN_EACH(column, token_table(row)) {
        if (column_info[column].kind != CELL_CODED || column == COLUMN_ATTRIBUTE_PARENT) continue;
        if (is_field_reference(checker->image, image_cell(checker->image, row, column)))
            return "refers to a field where a method belongs";
    }
    return NULL;
}

static const char *check_generic_param(Checker *checker, Token row) {
    const Image *image = checker->image;
    bool is_first = image_cell(image, row, COLUMN_GENERIC_PARAM_OWNER) !=
                    image_cell(image, row - 1, COLUMN_GENERIC_PARAM_OWNER);
    uint32_t expected = is_first ? 0 : image_cell(image, row - 1, COLUMN_GENERIC_PARAM_NUMBER) + 1;
    return image_cell(image, row, COLUMN_GENERIC_PARAM_NUMBER) == expected ? NULL
                                                                           : "is misnumbered";
}

static const char *check_generic_count(Checker *checker, Token method) {
    return signature_summary(image_signature(checker->image, method)).generic_count ==
                   token_range_count(image_generic_params(checker->image, method))
               ? NULL
               : "has not as many generic parameters as its signature says";
}

static const char *check_constant(Checker *checker, Token row) {
    uint32_t element = image_cell(checker->image, row, COLUMN_CONSTANT_ELEMENT);
    size_t size = image_blob(checker->image, row, COLUMN_CONSTANT_VALUE).length;
    bool fits = element_is_scalar(element) ? size == element_info[element].size
                                           : element == ELEMENT_STRING || element == ELEMENT_CLASS;
    return fits ? NULL : "has a malformed value";
}

static const char *clause_fault(const MethodBody *body, ExceptionClause clause) {
    if (clause.kind > CLAUSE_FINALLY && clause.kind != CLAUSE_FAULT)
        return "has an unknown kind of exception clause";
    if (clause.try_start > clause.try_end || clause.try_end > body->code.length ||
        clause.handler_start > clause.handler_end || clause.handler_end > body->code.length ||
        clause.filter_start > body->code.length)
        return "has an exception clause outside its code";
    if (clause.kind == CLAUSE_CATCH && !image_has_type(body->image, clause.catch_type))
        return "catches a missing type";
    return NULL;
}

static const char *check_body(Checker *checker, Token method) {
    const Image *image = checker->image;
    MethodBody body;
    const char *fault = body_read_header(image, method, &body);
    if (fault) return fault;
    if (body.locals &&
        (token_table(body.locals) != TABLE_SIGNATURE ||
         signature_summary(image_signature(image, body.locals)).kind != SIGNATURE_LOCALS))
        return "names a missing list of locals";
    checker->bytes_read += body.code.length + (size_t)body.clause_count * SMALL_CLAUSE_SIZE;
    for (uint32_t i = 0; !fault && i < body.clause_count; i++)
        fault = clause_fault(&body, body_clause(&body, i));
    return fault;
}

/* Later checks rely on earlier ones. */
static const struct {
    TableId table;
    RowCheck *check;
} row_checks[] = {
    {TABLE_NESTED_CLASS, check_nested_once},
    {TABLE_TYPE_DEF, check_nesting_depth},
    {TABLE_TYPE_REF, check_nesting_depth},
    {TABLE_EXPORTED_TYPE, check_nesting_depth},
    {TABLE_TYPE_SPEC, check_type_spec},
    {TABLE_FIELD, check_signature},
    {TABLE_METHOD, check_signature},
    {TABLE_MEMBER_REF, check_signature},
    {TABLE_PROPERTY, check_signature},
    {TABLE_SIGNATURE, check_signature},
    {TABLE_METHOD_SPEC, check_signature},
    {TABLE_METHOD_SPEC, check_method_references},
    {TABLE_METHOD_IMPL, check_method_references},
    {TABLE_ATTRIBUTE, check_method_references},
    {TABLE_GENERIC_PARAM, check_generic_param},
    {TABLE_METHOD, check_generic_count},
    {TABLE_CONSTANT, check_constant},
    {TABLE_METHOD, check_body},
};

static const char *check_rows(Checker *checker) {
    const Image *image = checker->image;
    for (size_t i = 0; i < COUNT_OF(row_checks); i++) {
        TOKEN_EACH (row, image_rows(image, row_checks[i].table)) {
            const char *fault = row_checks[i].check(checker, row);
            if (fault) return refuse_row(image, row, fault);
            if (checker->bytes_read > (uint64_t)image->file.length * MOST_SHARING)
                return "its signatures or method bodies overlap too much";
        }
    }
    return NULL;
}

const char *image_check_assembly(const Image *image) {
    if (image_row_count(image, TABLE_MODULE) != 1) return "it does not define exactly one module";
    if (image->entry_point && (token_table(image->entry_point) != TABLE_METHOD ||
                               !image_has_row(image, image->entry_point)))
        return "its entry point is not one of its methods";
    const char *reason = image_check_tables(image, NULL);
    if (reason) return reason;
    Checker checker = {
        .image = image,
        .sound_signatures = bitset_new(image->arena, (uint32_t)image->blobs.length),
    };
    reason = check_rows(&checker);
    arena_free(&checker.scratch);
    return reason;
}
