/* What the builder is given, in any order, is what the reader finds. */
#include "tests/unit/image_sample.h"

static Token final(const Sample *sample, Token token) {
    return builder_final_token(sample->builder, token);
}

static void check_types(Arena *arena, const Sample *sample, const Image *image) {
    CHECK(string_equal(image_assembly_name(image), "sample"));
    CHECK(image_find_type(image, TEXT("Demo"), TEXT("Program")) == sample->program);
    CHECK(!image_find_type(image, TEXT(""), TEXT("Box`2")));
    CHECK(image_find_nested(image, sample->program, TEXT("Box`2")) == sample->box);
    CHECK(string_equal(image_type_name(arena, image, sample->box, '+'), "Demo.Program+Box`2"));
    CHECK(image_find_namespace(image, TEXT("Demo")) && !image_find_namespace(image, TEXT("Dem")));
    Token base = image_cell(image, sample->box, COLUMN_TYPE_DEF_EXTENDS);
    CHECK(image_type_is(image, base, "System.Object") && !image_type_is(image, base, "Object"));
    CHECK(image_cell(image, sample->runtime, COLUMN_ASSEMBLY_REF_MAJOR) == 10);
    TokenRange parameters = image_generic_params(image, sample->box);
    CHECK(string_equal(image_name(image, parameters.first), "T"));
    CHECK(token_range_count(image_constraints(image, parameters.first)) == 0);
    CHECK(token_range_count(image_constraints(image, parameters.first + 1)) == 1);
}

static void check_members(Arena *arena, const Sample *sample, const Image *image) {
    Token fail = final(sample, sample->fail), value = final(sample, sample->value);
    CHECK(fail != sample->fail && image_owner(image, fail) == GLOBAL_TYPE_TOKEN);
    CHECK(string_equal(image_name(image, image_param(image, fail, 1)), "code"));
    CHECK(!image_param(image, fail, 0) && !image_param(image, image->entry_point, 1));
    CHECK(image_blob(image, image_constant(image, value), COLUMN_CONSTANT_VALUE).data[0] == 7);
    Bytes data = image_field_data(image, final(sample, sample->data));
    CHECK(data.length == 4 && data.data[0] == 42);
    CHECK(image_properties(image, sample->program).first == sample->property);
    CHECK(image_accessor(image, sample->property, SEMANTICS_OTHER) == image->entry_point);

    AttributeArguments arguments;
    Token attribute = attribute_find(image, value, "System.ObsoleteAttribute");
    CHECK(attribute_decode(arena, image, attribute, &arguments));
    CHECK(arguments.fixed.count == 1 && text_is(arguments.fixed.items[0].text, "no"));
    const AttributeValue *array = attribute_named(&arguments, "N");
    CHECK(array->count == 2 && array->items[0].integer == -1 && array->items[1].integer == 3);
}

static void check_main(const Sample *sample, const Image *image) {
    MethodBody body;
    IlInstruction instruction;
    CHECK(string_equal(image_name(image, image->entry_point), "Main"));
    CHECK(body_read(image, image->entry_point, &body) && body.max_stack == 1 && body.init_locals);
    CHECK(!body_decode(&body, 0, &instruction) && instruction.token == final(sample, sample->data));
    CHECK(!body_decode(&body, 5, &instruction) && instruction.opcode == OP_STLOC_0);
    CHECK(!body_decode(&body, 7, &instruction) && instruction.token == final(sample, sample->fail));
    ExceptionClause clause = body_clause(&body, 0);
    CHECK(clause.try_start == 6 && clause.try_end == 14 && clause.handler_end == 15);
}

static void check_pdb(const Sample *sample, const Image *image) {
    SourceRange range;
    CHECK(pdb_locate(image, image->entry_point, 5, &range) && range.line == 12);
    CHECK(pdb_locate(image, image->entry_point, 14, &range) && range.line == 10);
    CHECK(range.column == 13 && range.end_line == 11 && range.end_column == 2);
    CHECK(string_equal(pdb_document_path(image, range.document), "src/sample.cs"));
    CHECK(pdb_locate(image, final(sample, sample->fail), 0, &range) && range.line == 300);
    CHECK(string_equal(pdb_local_name(image, image->entry_point, 0, 6), "code"));
    CHECK(!pdb_local_name(image, image->entry_point, 0, 12));
}

static bool same_bytes(Bytes a, Bytes b) {
    return a.length == b.length && memcmp(a.data, b.data, a.length) == 0;
}

/* Past 65,535 rows and heap bytes, indexes take four bytes. */
static Bytes check_wide_indexes(Arena *arena) {
    ImageBuilder *builder = builder_new(arena, "wide");
    uint32_t signature = sample_signature(builder, SIGNATURE_FIELD, false, ELEMENT_I4, 0);
    for (int i = 0; i < 70000; i++)
        builder_field(builder, GLOBAL_TYPE_TOKEN, 0, text_of(text_format(arena, "f%d", i)),
                      signature);
    Token last = builder_type(builder, 0, 0, TEXT(""), TEXT("Last"), 0);
    Token field = builder_field(builder, last, 0, TEXT("only"), signature);
    ImageFiles files;
    CHECK(!builder_write(builder, arena, "wide.pdb", &files));
    builder_free(builder);
    const char *reason;
    const Image *image = image_open(arena, files.assembly, IMAGE_UNTRUSTED, &reason);
    CHECK(image && image_owner(image, field) == last);
    CHECK(string_equal(image_name(image, field - 1), "f69999"));
    return files.pdb;
}

int main(void) {
    Arena arena = {0};
    Sample sample = sample_new(&arena), again = sample_new(&arena);
    CHECK(same_bytes(sample.files.assembly, again.files.assembly));
    CHECK(same_bytes(sample.files.pdb, again.files.pdb));

    const char *reason;
    Image *image = image_open(&arena, sample.files.assembly, IMAGE_UNTRUSTED, &reason);
    CHECK(image);
    CHECK(pdb_attach(image, check_wide_indexes(&arena), IMAGE_UNTRUSTED) && !image->pdb);
    CHECK(!pdb_attach(image, sample.files.pdb, IMAGE_UNTRUSTED));
    check_types(&arena, &sample, image);
    check_members(&arena, &sample, image);
    check_main(&sample, image);
    check_pdb(&sample, image);
    builder_free(sample.builder);
    builder_free(again.builder);
    arena_free(&arena);
    return 0;
}
