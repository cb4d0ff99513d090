/* A damaged assembly or PDB is refused with a reason, or else keeps every promise of image.h. */
#include "tests/unit/image_sample.h"

/* Copied to a block of its own, so that a sanitizer sees any read past the end. */
static uint8_t *exact_copy(Bytes bytes) {
    return memcpy(memory_resize(NULL, bytes.length ? bytes.length : 1), bytes.data, bytes.length);
}

static bool opens(ImageFiles files) {
    Arena arena = {0};
    uint8_t *assembly = exact_copy(files.assembly), *pdb = exact_copy(files.pdb);
    const char *reason;
    Image *image =
        image_open(&arena, (Bytes){assembly, files.assembly.length}, IMAGE_UNTRUSTED, &reason);
    CHECK(!image == (reason != NULL));
    if (image) {
        reason = pdb_attach(image, (Bytes){pdb, files.pdb.length}, IMAGE_UNTRUSTED);
        walk_image(&arena, image);
    }
    memory_free(assembly);
    memory_free(pdb);
    arena_free(&arena);
    return !reason;
}

/* `part` is one of the two in `files`. */
static void damage_each_byte(const ImageFiles *files, Bytes *part) {
    Bytes whole = *part;
    for (part->length = 0; part->length < whole.length; part->length++) CHECK(!opens(*files));
    uint8_t *copy = exact_copy(whole);
    part->data = copy;
    for (size_t i = 0; i < whole.length; i++) {
        const int changes[] = {0, 0xFF, whole.data[i] + 1, whole.data[i] - 1, whole.data[i] ^ 0x20};
        for (size_t j = 0; j < COUNT_OF(changes); j++) {
            copy[i] = (uint8_t)changes[j];
            opens(*files);
        }
        copy[i] = whole.data[i];
    }
    memory_free(copy);
    *part = whole;
}

static void check_refused(Arena *arena, ImageBuilder *builder, const char *words) {
    ImageFiles files;
    const char *reason;
    CHECK(!builder_write(builder, arena, NULL, &files));
    CHECK(!image_open(arena, files.assembly, IMAGE_UNTRUSTED, &reason) && strstr(reason, words));
    builder_free(builder);
}

static void check_endless_structures(Arena *arena) {
    ImageBuilder *builder = builder_new(arena, "nesting");
    BUILDER_ADD(builder, TABLE_NESTED_CLASS, GLOBAL_TYPE_TOKEN, GLOBAL_TYPE_TOKEN);
    check_refused(arena, builder, "nested in itself");

    builder = builder_new(arena, "scope");
    builder_type_ref(builder, token_make(TABLE_TYPE_REF, 1), TEXT(""), TEXT("Self"));
    check_refused(arena, builder, "nested in itself");

    builder = builder_new(arena, "itself");
    builder_type_spec(builder, &(SigType){ELEMENT_MODOPT, token_make(TABLE_TYPE_SPEC, 1),
                                          .inner = sig_type_primitive(ELEMENT_I4)});
    check_refused(arena, builder, "malformed signature");

    builder = builder_new(arena, "deep");
    const SigType *type = sig_type_primitive(ELEMENT_I4);
    for (int i = 0; i < DEEPEST_SIGNATURE; i++)
        type = sig_type_new(arena, (SigType){ELEMENT_SZARRAY, .inner = type});
    builder_type_spec(builder, type);
    check_refused(arena, builder, "malformed signature");
}

int main(void) {
    Arena arena = {0};
    Sample sample = sample_new(&arena);
    CHECK(opens(sample.files));
    damage_each_byte(&sample.files, &sample.files.assembly);
    damage_each_byte(&sample.files, &sample.files.pdb);
    check_endless_structures(&arena);
    builder_free(sample.builder);
    arena_free(&arena);
    return 0;
}
