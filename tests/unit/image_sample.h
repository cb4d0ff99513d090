/* A small assembly for the tests of vm/image, and a walk that asks an image every question. */
#ifndef TESTS_UNIT_IMAGE_SAMPLE_H
#define TESTS_UNIT_IMAGE_SAMPLE_H

#include "tests/unit/check.h"
#include "vm/image/attribute.h"
#include "vm/image/code.h"

#define BYTES(...) ((Bytes){(const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})})

/* The tokens are those that the builder gave; members are added out of order on purpose. */
typedef struct Sample {
    ImageBuilder *builder;
    Token runtime, program, box, main, fail, value, data, property, parameter, document;
    ImageFiles files;
} Sample;

static inline uint32_t sample_signature(ImageBuilder *builder, SignatureKind kind, bool has_this,
                                        ElementType result, ElementType parameter) {
    const SigType *type = parameter ? sig_type_primitive(parameter) : NULL;
    return builder_signature(builder, &(Signature){.kind = kind,
                                                   .has_this = has_this,
                                                   .result = sig_type_primitive(result),
                                                   .count = type != NULL,
                                                   .types = &type});
}

static inline Token sample_system_type(const Sample *sample, const char *name) {
    return builder_type_ref(sample->builder, sample->runtime, TEXT("System"), text_of(name));
}

static inline Token sample_string_constructor(const Sample *sample, const char *type) {
    uint32_t signature =
        sample_signature(sample->builder, SIGNATURE_METHOD, true, ELEMENT_VOID, ELEMENT_STRING);
    return builder_member_ref(sample->builder, sample_system_type(sample, type), TEXT(".ctor"),
                              signature);
}

static inline void sample_declare(Sample *sample) {
    ImageBuilder *builder = sample->builder;
    uint32_t action = sample_signature(builder, SIGNATURE_METHOD, false, ELEMENT_VOID, 0);
    uint32_t integer = sample_signature(builder, SIGNATURE_FIELD, false, ELEMENT_I4, 0);
    uint32_t is_static = MEMBER_ACCESS_PUBLIC | METHOD_FLAG_STATIC;
    Token object = sample_system_type(sample, "Object");
    sample->program = builder_type(builder, 0, 0, TEXT("Demo"), TEXT("Program"), object);
    sample->box = builder_type(builder, sample->program, TYPE_FLAG_NESTED_PUBLIC, TEXT(""),
                               TEXT("Box`2"), object);
    builder_method(builder, sample->box, is_static, IMPL_FLAG_INTERNAL_CALL, TEXT("Open"), action);
    sample->main = builder_method(builder, sample->program, is_static, 0, TEXT("Main"), action);
    sample->fail = builder_method(
        builder, GLOBAL_TYPE_TOKEN, is_static, IMPL_FLAG_NO_INLINING, TEXT("Fail"),
        sample_signature(builder, SIGNATURE_METHOD, false, ELEMENT_VOID, ELEMENT_I4));
    builder_param(builder, sample->fail, 0, 1, TEXT("code"));
    sample->value =
        builder_field(builder, sample->box, is_static | FIELD_FLAG_LITERAL, TEXT("Value"), integer);
    builder_constant(builder, sample->value, ELEMENT_I4, BYTES(7, 0, 0, 0));
    sample->data = builder_field(builder, sample->program, is_static, TEXT("Data"), integer);
    builder_field_data(builder, sample->data, BYTES(42, 0, 0, 0));
    sample->property =
        builder_property(builder, sample->program, 0, TEXT("Size"),
                         sample_signature(builder, SIGNATURE_PROPERTY, false, ELEMENT_I4, 0));
    BUILDER_ADD(builder, TABLE_SEMANTICS, SEMANTICS_OTHER, sample->main, sample->property);
    sample->parameter = builder_generic_param(builder, sample->box, 1, 0, TEXT("U"));
    builder_generic_param(builder, sample->box, 0, 0, TEXT("T"));
    BUILDER_ADD(builder, TABLE_CONSTRAINT, sample->parameter, object);
    Token obsolete = sample_string_constructor(sample, "ObsoleteAttribute");
    uint32_t arguments = builder_blob(
        builder, BYTES(1, 0, 2, 'n', 'o', 1, 0, 0x54, 0x51, 1, 'N', 0x1D, 4, 2, 0, 0, 0, 0xFF, 3));
    BUILDER_ADD(builder, TABLE_ATTRIBUTE, sample->value, obsolete, arguments);
    builder_set_entry_point(builder, sample->main);
}

/* Fail(int) throws, on line 300. */
static inline void sample_emit_fail(Arena *arena, const Sample *sample) {
    Code *code = code_new(arena, sample->builder, CODE_SHORTEST);
    code_mark(code, (SourceRange){sample->document, 300, 9, 300, 40});
    code_emit_token(code, OP_LDSTR,
                    builder_user_string(sample->builder, utf16_from_text(arena, TEXT("żółw"))));
    code_emit_token(code, OP_NEWOBJ, sample_string_constructor(sample, "Exception"));
    code_emit(code, OP_THROW);
    CHECK(!code_finish(code, sample->fail, (CodeHeader){0}).reason);
}

/* int code = Data; try { Fail(code); } finally { } */
static inline void sample_emit_main(Arena *arena, const Sample *sample) {
    Code *code = code_new(arena, sample->builder, CODE_SHORTEST);
    CodeLabel start = code_label(code), handler = code_label(code), end = code_label(code);
    code_mark(code, (SourceRange){sample->document, 12, 9, 12, 25});
    code_emit_token(code, OP_LDSFLD, sample->data);
    code_open_scope(code);
    code_name_local(code, 0, TEXT("code"));
    code_emit_integer(code, OP_STLOC, 0);
    code_place(code, start);
    code_mark(code, (SourceRange){sample->document, 10, 13, 11, 2});
    code_emit_integer(code, OP_LDLOC, 0);
    code_emit_token(code, OP_CALL, sample->fail);
    code_close_scope(code);
    code_mark(code, (SourceRange){0});
    code_emit_branch(code, OP_LEAVE, end);
    code_place(code, handler);
    code_emit(code, OP_ENDFINALLY);
    code_place(code, end);
    code_emit(code, OP_RET);
    code_add_clause(code, (ExceptionClause){CLAUSE_FINALLY, start, handler, handler, end, 0, 0});
    const SigType *local = sig_type_primitive(ELEMENT_I4);
    Signature locals = {.kind = SIGNATURE_LOCALS, .count = 1, .types = &local};
    CodeHeader header = {builder_standalone_signature(sample->builder, &locals),
                         .init_locals = true};
    CHECK(!code_finish(code, sample->main, header).reason);
}

static inline Sample sample_new(Arena *arena) {
    Sample sample = {.builder = builder_new(arena, "sample")};
    sample.runtime = builder_assembly_ref(sample.builder, TEXT("System.Runtime"));
    sample.document = builder_document(sample.builder, "src/sample.cs");
    sample_declare(&sample);
    sample_emit_main(arena, &sample);
    sample_emit_fail(arena, &sample);
    CHECK(!builder_write(sample.builder, arena, "sample.pdb", &sample.files));
    return sample;
}

static inline void walk_method(Arena *arena, const Image *image, Token method) {
    TOKEN_EACH (param, image_params(image, method)) CHECK(image_owner(image, param) == method);
    for (SequencePoints points = pdb_points(image, method); pdb_next_point(&points);)
        CHECK(pdb_document_path(image, points.range.document));
    PdbLocals locals = pdb_locals(arena, image, method);
    for (uint32_t i = 0; i < locals.count; i++)
        CHECK(pdb_local_name(image, method, locals.items[i].slot, PDB_ANY_OFFSET));
    MethodBody body;
    if (!body_read(image, method, &body)) return;
    CHECK(signature_of(arena, image, body.locals)->kind == SIGNATURE_LOCALS);
    for (uint32_t i = 0; i < body.clause_count; i++)
        CHECK(body_clause(&body, i).handler_end <= body.code.length);
    IlInstruction instruction;
    for (uint32_t at = 0; !body_decode(&body, at, &instruction); at = instruction.next)
        CHECK(instruction.next > at && instruction.next <= body.code.length);
}

static inline void walk_type(Arena *arena, const Image *image, Token type) {
    CHECK(image_type_name(arena, image, type, '/'));
    Token enclosing = image_enclosing_type(image, type);
    Text name = text_of(image_name(image, type));
    CHECK(enclosing ? image_find_nested(image, enclosing, name)
                    : image_find_type(image, text_of(image_namespace(image, type)), name));
    TOKEN_EACH (field, image_fields(image, type)) {
        CHECK(image_owner(image, field) == type && signature_of(arena, image, field)->result);
        Bytes data = image_field_data(image, field);
        CHECK(arena_copy(arena, data.data, data.length));
    }
    TOKEN_EACH (method, image_methods(image, type)) {
        CHECK(image_owner(image, method) == type && signature_of(arena, image, method)->result);
        walk_method(arena, image, method);
    }
    TOKEN_EACH (property, image_properties(image, type)) {
        CHECK(image_owner(image, property) == type && signature_of(arena, image, property));
    }
}

/* Checks what image.h promises of any image that opens. Returns how many attributes decode. */
static inline uint32_t walk_image(Arena *arena, const Image *image) {
    TOKEN_EACH (type, image_rows(image, TABLE_TYPE_DEF)) walk_type(arena, image, type);
    TOKEN_EACH (type, image_rows(image, TABLE_TYPE_REF)) {
        CHECK(image_type_name(arena, image, type, '/'));
    }
    TOKEN_EACH (type, image_rows(image, TABLE_TYPE_SPEC)) {
        CHECK(signature_of_type_spec(arena, image, type));
    }
    TOKEN_EACH (member, image_rows(image, TABLE_MEMBER_REF)) {
        CHECK(image_has_row(image, image_owner(image, member)));
        CHECK(signature_of(arena, image, member)->result);
    }
    uint32_t decoded = 0;
    TOKEN_EACH (attribute, image_rows(image, TABLE_ATTRIBUTE)) {
        AttributeArguments arguments;
        decoded += attribute_decode(arena, image, attribute, &arguments);
    }
    return decoded;
}

#endif
