/* Where fields go. Structs and the program's classes are laid out as 64-bit .NET lays them out,
   so their sizes are .NET's. The core library's classes keep their fields in declaration order,
   for the C code that reads them, and .NET's size is worked out beside that. */
#include <stdlib.h>

#include "vm/image/attribute.h"
#include "vm/types/internal.h"

enum {
    WORD = 8,
    MOST_OPEN_FIELDS = 256,
    DOTNET_SYNC_BLOCK_SIZE = 8,
    DOTNET_SMALLEST_OBJECT = 24,
    DOTNET_DELEGATE_SIZE = 64,
    DOTNET_EMPTY_STRING_SIZE = 22,
};

static const uint8_t storage_size[] = {
    [STORAGE_NONE] = 1, [STORAGE_I8] = 1,     [STORAGE_U8] = 1,    [STORAGE_I16] = 2,
    [STORAGE_U16] = 2,  [STORAGE_I32] = 4,    [STORAGE_I64] = 8,   [STORAGE_F32] = 4,
    [STORAGE_F64] = 8,  [STORAGE_OBJECT] = 8, [STORAGE_BYREF] = 8, [STORAGE_STRUCT] = 0,
};

static bool is_struct(const Type *type) {
    return type->storage == STORAGE_STRUCT;
}

/* These need no layout of a type that is not a struct. */
static uint32_t size_of(const Type *type) {
    return is_struct(type) ? type->size : storage_size[type->storage];
}

static uint32_t alignment_of(const Type *type) {
    return is_struct(type) ? type->alignment : storage_size[type->storage];
}

static bool is_plain(const Type *type) {
    if (!is_struct(type)) return type->storage != STORAGE_OBJECT && type->storage != STORAGE_BYREF;
    return type->references.count == 0 && type->byrefs.count == 0 && !type->holds_handle;
}

/* ---- Placing fields ---- */

typedef struct Placement {
    const Type *type;
    uint64_t end;
    bool is_exact; /* `end` was stated, and is not to be rounded up */
    uint32_t alignment;
} Placement;

static void place(Placement *placement, Field *field, uint32_t alignment) {
    placement->end = align_up(placement->end, alignment);
    field->offset = (uint32_t)placement->end;
    placement->end += size_of(field->type);
    if (placement->alignment < alignment) placement->alignment = alignment;
}

static uint32_t packed_alignment(const Field *field, uint32_t packing) {
    uint32_t natural = alignment_of(field->type);
    return packing && packing < natural ? packing : natural;
}

static void place_in_order(Placement *placement, uint32_t packing) {
    for (uint32_t i = 0; i < placement->type->field_count; i++) {
        Field *field = placement->type->fields[i];
        place(placement, field, packed_alignment(field, packing));
    }
}

/* Hands out the scalar fields of each size, in declaration order. */
typedef struct Scalars {
    uint32_t cursors[WORD + 1];
} Scalars;

static bool place_scalar(Placement *placement, Scalars *scalars, uint32_t size) {
    while (scalars->cursors[size] < placement->type->field_count) {
        Field *field = placement->type->fields[scalars->cursors[size]++];
        if (storage_size[field->type->storage] != size || type_is_reference(field->type)) continue;
        place(placement, field, size);
        return true;
    }
    return false;
}

/* Small scalars fill the last word of the base class, while they leave no hole. Then come
   references, scalars from the largest down, and structs. */
static void place_automatically(Placement *placement) {
    const Type *type = placement->type;
    Scalars scalars = {0};
    while (placement->end % WORD) {
        uint32_t size = (uint32_t)(placement->end & -placement->end);
        while (size && !place_scalar(placement, &scalars, size)) size /= 2;
        if (size == 0) break;
    }
    for (uint32_t i = 0; i < type->field_count; i++)
        if (type_is_reference(type->fields[i]->type)) place(placement, type->fields[i], WORD);
    for (uint32_t size = WORD; size; size /= 2)
        while (place_scalar(placement, &scalars, size)) {
        }
    for (uint32_t i = 0; i < type->field_count; i++)
        if (is_struct(type->fields[i]->type))
            place(placement, type->fields[i], type->fields[i]->type->alignment);
}

/* An automatic struct that fits a word is a power of two; a larger one is whole words, unless it
   is made only of structs. */
static void align_automatic_struct(Placement *placement) {
    if (placement->end <= WORD) {
        for (placement->alignment = 1; placement->alignment < placement->end;)
            placement->alignment *= 2;
        return;
    }
    for (uint32_t i = 0; i < placement->type->field_count; i++)
        if (!is_struct(placement->type->fields[i]->type)) placement->alignment = WORD;
}

static int compare_offsets(const void *a, const void *b) {
    uint32_t first = (*(Field *const *)a)->offset, second = (*(Field *const *)b)->offset;
    return (first > second) - (first < second);
}

static Field **fields_by_offset(Arena *arena, const Type *type) {
    Field **sorted = arena_copy(arena, type->fields, type->field_count * sizeof(Field *));
    qsort(sorted, type->field_count, sizeof(Field *), compare_offsets);
    return sorted;
}

static bool check_overlaps(Loader *loader, const Type *type) {
    Field **sorted = fields_by_offset(&loader->arena, type);
    uint64_t end = 0, guarded_end = 0;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Field *field = sorted[i];
        bool is_guarded = !is_plain(field->type);
        if (field->offset < (is_guarded ? end : guarded_end) ||
            (is_guarded && field->offset % alignment_of(field->type)))
            return type_refuse(loader, type,
                               text_format(&loader->arena,
                                           "has a reference that is misaligned or overlaps another "
                                           "field, at %s",
                                           field->name));
        uint64_t field_end = (uint64_t)field->offset + size_of(field->type);
        if (end < field_end) end = field_end;
        if (is_guarded) guarded_end = field_end;
    }
    return true;
}

static bool place_explicitly(Loader *loader, Placement *placement, uint32_t packing) {
    const Type *type = placement->type;
    const Image *image = type->module->image;
    uint64_t start = align_up(placement->end, WORD), end = start;
    for (uint32_t i = 0; i < type->field_count; i++) {
        Field *field = type->fields[i];
        Token row = image_field_layout(image, field->token);
        uint32_t offset = image_cell(image, row, COLUMN_FIELD_LAYOUT_OFFSET);
        if (!row || offset > TYPE_LARGEST_VALUE)
            return type_refuse(loader, type,
                               "has explicit layout, but a field has no valid offset");
        uint32_t alignment = packed_alignment(field, is_plain(field->type) ? packing : 0);
        if (placement->alignment < alignment) placement->alignment = alignment;
        placement->end = start + offset;
        place(placement, field, 1);
        if (end < placement->end) end = placement->end;
    }
    placement->end = end;
    return check_overlaps(loader, type);
}

static bool has_counted_field(const Type *type) {
    for (uint32_t i = 0; i < type->field_count; i++)
        if (type_holds_references(type->fields[i]->type)) return true;
    return false;
}

static bool has_byref_field(const Type *type) {
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Type *inner = type->fields[i]->type;
        if (inner->storage == STORAGE_BYREF || (is_struct(inner) && inner->byrefs.count))
            return true;
    }
    return false;
}

/* Follows the type's layout flags and its ClassLayout row. Sets `*is_regular` if the fields tell
   all there is to the value. */
static bool place_fields(Loader *loader, Placement *placement, bool *is_regular) {
    const Type *type = placement->type;
    const Image *image = type->module->image;
    bool is_explicit = type->flags & TYPE_FLAG_EXPLICIT;
    *is_regular = !is_explicit;
    if (!is_explicit && (!(type->flags & TYPE_FLAG_SEQUENTIAL) || has_counted_field(type))) {
        place_automatically(placement);
        if (is_struct(type)) align_automatic_struct(placement);
        return true;
    }
    Token row = image_class_layout(image, type->token);
    uint32_t packing =
        has_byref_field(type) ? 0 : image_cell(image, row, COLUMN_CLASS_LAYOUT_PACKING);
    if (packing & (packing - 1))
        return type_refuse(loader, type, "has a packing that is not a power of two");
    uint64_t stated_end = placement->end + image_cell(image, row, COLUMN_CLASS_LAYOUT_SIZE);
    bool states_size = stated_end > placement->end;
    if (!is_explicit) place_in_order(placement, packing);
    else if (!place_explicitly(loader, placement, packing)) return false;
    if (stated_end > placement->end) {
        *is_regular = stated_end == 1;
        placement->end = stated_end;
    }
    placement->is_exact = states_size && !has_counted_field(type) && !has_byref_field(type);
    return true;
}

/* ---- What the fields hold ---- */

static bool check_field_type(Loader *loader, const Field *field) {
    const Type *type = field->type;
    bool is_byref = type->kind == TYPE_KIND_BYREF;
    if (!is_byref && !type->is_ref_struct) return true;
    if (field->is_static || !field->owner->is_ref_struct)
        return type_refuse(loader, field->owner,
                           text_format(&loader->arena,
                                       "has the field %s, of a type that only an instance field of "
                                       "a ref struct can have",
                                       field->name));
    return !(is_byref && type->element->is_ref_struct) ||
           type_refuse(loader, field->owner, "has a ref field that refers to a ref struct");
}

static bool load_fields(Loader *loader, Type *type) {
    const Image *image = type->module->image;
    VECTOR(Field *) fields = {0};
    TOKEN_EACH (token, image_fields(image, type->token)) {
        if (image_flags(image, token) & FIELD_FLAG_STATIC) continue;
        if (type->kind == TYPE_KIND_INTERFACE || type->is_delegate)
            return type_refuse(loader, type, "cannot have instance fields");
        Field *field = field_in(loader, type, token);
        if (!field || !check_field_type(loader, field)) return false;
        if (is_struct(field->type)) {
            if (!type_lay_out(loader, field->type)) return false;
            type->holds_handle |= field->type->holds_handle;
        }
        VECTOR_PUSH(&loader->arena, &fields, field);
    }
    type->fields = fields.items;
    type->field_count = fields.count;
    return true;
}

static OffsetList offsets_in(const Type *type, Storage storage) {
    static const uint32_t zero = 0;
    if (is_struct(type)) return storage == STORAGE_OBJECT ? type->references : type->byrefs;
    return (OffsetList){&zero, type->storage == storage};
}

/* The offsets of all that is held as `storage`, after the `inherited` ones. */
static OffsetList collect_offsets(Loader *loader, const Type *type, Field **sorted, Storage storage,
                                  OffsetList inherited) {
    uint32_t repeats = type->inline_length ? type->inline_length : 1, count = 0;
    for (uint32_t i = 0; i < type->field_count; i++)
        count += offsets_in(sorted[i]->type, storage).count * repeats;
    if (count == 0) return inherited;
    uint32_t *offsets = ARENA_ARRAY(&loader->arena, uint32_t, inherited.count + count);
    for (count = 0; count < inherited.count; count++) offsets[count] = inherited.items[count];
    for (uint32_t i = 0; i < type->field_count; i++) {
        OffsetList inner = offsets_in(sorted[i]->type, storage);
        for (uint32_t repeat = 0; repeat < repeats; repeat++)
            for (uint32_t j = 0; j < inner.count; j++)
                offsets[count++] =
                    sorted[i]->offset + repeat * (type->size / repeats) + inner.items[j];
    }
    return (OffsetList){offsets, count};
}

static void collect_leaves(Loader *loader, Type *type, Field **sorted) {
    Leaf leaves[TYPE_MOST_LEAVES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Type *inner = sorted[i]->type;
        Leaf scalar = {0, inner->storage, sorted[i]};
        const Leaf *parts = is_struct(inner) ? inner->leaves : &scalar;
        uint32_t part_count = is_struct(inner) ? inner->leaf_count : 1;
        if (!parts || count + part_count > TYPE_MOST_LEAVES) return;
        for (uint32_t j = 0; j < part_count; j++) {
            leaves[count] = parts[j];
            leaves[count++].offset += sorted[i]->offset;
        }
    }
    Leaf *kept = ARENA_ARRAY(&loader->arena, Leaf, count);
    for (uint32_t i = 0; i < count; i++) kept[i] = leaves[i];
    type->leaves = kept;
    type->leaf_count = count;
}

static void summarize_fields(Loader *loader, Type *type, bool wants_leaves) {
    SCRATCH_ARENA(scratch);
    Field **sorted = type->field_count ? fields_by_offset(&scratch, type) : NULL;
    OffsetList none = {0};
    type->references = collect_offsets(loader, type, sorted, STORAGE_OBJECT,
                                       type->base ? type->base->references : none);
    type->byrefs = collect_offsets(loader, type, sorted, STORAGE_BYREF, none);
    if (wants_leaves) collect_leaves(loader, type, sorted);
    arena_free(&scratch);
}

/* ---- Types ---- */

static bool check_size(Loader *loader, const Type *type, uint64_t size) {
    return size <= TYPE_LARGEST_VALUE || type_refuse(loader, type, "is larger than 16 MB");
}

/* `end` counts from the start of our object, whose header is as large as .NET's type pointer. */
static uint32_t dotnet_object_size(uint64_t end) {
    uint32_t size = (uint32_t)align_up(end, WORD) + DOTNET_SYNC_BLOCK_SIZE;
    return size < DOTNET_SMALLEST_OBJECT ? DOTNET_SMALLEST_OBJECT : size;
}

static Token inline_array_attribute(const Type *type) {
    return attribute_find(type->module->image, type->token,
                          "System.Runtime.CompilerServices.InlineArrayAttribute");
}

Field *type_inline_element(Loader *loader, Type *type) {
    const Image *image = type->module->image;
    Token attribute = is_struct(type) && type->token ? inline_array_attribute(type) : 0;
    Token element = attribute ? type_only_instance_field(type) : 0;
    AttributeArguments arguments = {0};
    SCRATCH_ARENA(scratch);
    if (element && !(type->flags & TYPE_FLAG_EXPLICIT) && !image_class_layout(image, type->token) &&
        attribute_decode(&scratch, image, attribute, &arguments) && arguments.fixed.count == 1 &&
        arguments.fixed.items[0].element == ELEMENT_I4 && arguments.fixed.items[0].integer > 0)
        type->inline_length = (uint32_t)arguments.fixed.items[0].integer;
    arena_free(&scratch);
    if (type->inline_length) return field_in(loader, type, element);
    type_refuse(loader, type, "is not an inline array with a length, one field and no layout");
    return NULL;
}

static bool lay_out_struct(Loader *loader, Type *type) {
    Placement placement = {.type = type, .alignment = 1};
    bool is_regular = false;
    if (type->token && inline_array_attribute(type) && !type_inline_element(loader, type))
        return false;
    if (type->inline_length) place_in_order(&placement, 0);
    else if (!place_fields(loader, &placement, &is_regular)) return false;
    uint64_t size = placement.end ? placement.end : 1;
    if (!placement.is_exact) size = align_up(size, placement.alignment);
    if (type->inline_length) size *= type->inline_length;
    if (!check_size(loader, type, size)) return false;
    type->size = (uint32_t)size;
    type->alignment = placement.alignment;
    type->holds_handle |= type->known == KNOWN_RUNTIME_TYPE_HANDLE ||
                          type->known == KNOWN_RUNTIME_FIELD_HANDLE ||
                          type->known == KNOWN_RUNTIME_METHOD_HANDLE;
    summarize_fields(loader, type, is_regular);
    return true;
}

static bool declares_finalizer(Loader *loader, Type *type) {
    if (type->known == KNOWN_OBJECT) return false;
    const Image *image = type->module->image;
    for (Token token = 0; (token = type_next_method(loader, type, "Finalize", token));)
        if ((image_flags(image, token) & (METHOD_FLAG_VIRTUAL | METHOD_FLAG_NEW_SLOT)) ==
                METHOD_FLAG_VIRTUAL &&
            signature_summary(image_signature(image, token)).count == 0)
            return true;
    return false;
}

static bool lay_out_class(Loader *loader, Type *type) {
    Type *base = type->base;
    if (base && !type_lay_out(loader, base)) return false;
    Placement dotnet = {.type = type, .end = base ? base->dotnet_fields_end : OBJECT_HEADER_SIZE};
    Placement ours = {.type = type, .end = base ? base->fields_end : OBJECT_HEADER_SIZE};
    bool is_regular;
    if (!place_fields(loader, &dotnet, &is_regular)) return false;
    if (type->module->is_core) place_in_order(&ours, 0);
    else if (!place_fields(loader, &ours, &is_regular)) return false;
    if (!check_size(loader, type, ours.end)) return false;
    type->fields_end = (uint32_t)ours.end;
    type->dotnet_fields_end = (uint32_t)dotnet.end;
    type->instance_size = (uint32_t)align_up(ours.end, WORD);
    type->dotnet_instance_size =
        type->is_delegate ? DOTNET_DELEGATE_SIZE : dotnet_object_size(dotnet.end);
    if (type->known == KNOWN_STRING) {
        type->instance_size = STRING_CHARS_OFFSET;
        type->dotnet_instance_size = DOTNET_EMPTY_STRING_SIZE;
    }
    type->has_finalizer = (base && base->has_finalizer) || declares_finalizer(loader, type);
    summarize_fields(loader, type, false);
    return true;
}

/* A reference has its size whether or not its class can be laid out. */
static bool lay_out_variable(Loader *loader, Type *element) {
    if (type_is_value(element)) return type_lay_out(loader, element);
    element->size = element->dotnet_size = element->alignment = storage_size[element->storage];
    return true;
}

static bool lay_out(Loader *loader, Type *type) {
    if (type->is_open) return type_refuse(loader, type, "is open, and so has no instances");
    if (!type_check_constraints(loader, type)) return false;
    type->size = type->alignment = storage_size[type->storage];
    if (type_is_array(type)) {
        uint32_t bounds = type->kind == TYPE_KIND_ARRAY ? 2U * sizeof(int32_t) * type->rank : 0;
        type->instance_size = ARRAY_DATA_OFFSET + bounds;
        type->dotnet_instance_size = type->instance_size + DOTNET_SYNC_BLOCK_SIZE;
        if (!lay_out_variable(loader, type->element)) return false;
    } else if (!load_fields(loader, type) || (is_struct(type) && !lay_out_struct(loader, type)) ||
               (type->kind == TYPE_KIND_CLASS && !lay_out_class(loader, type))) {
        return false;
    }
    if (type_is_value(type)) {
        type->instance_size = (uint32_t)align_up(OBJECT_HEADER_SIZE + type->size, WORD);
        type->dotnet_instance_size = dotnet_object_size(type->instance_size);
    }
    type->dotnet_size = type->size;
    return true;
}

bool type_lay_out(Loader *loader, Type *type) {
    return type->layout_stage == STAGE_DONE ||
           type_run_stage(loader, type, &type->layout_stage, lay_out, "contains itself");
}

/* An open struct has no layout, so its fields are judged one by one, up to a limit. */
static bool is_plain_data(Loader *loader, Type *type, uint32_t *budget) {
    const Image *image = type->module->image;
    if (type->kind == TYPE_KIND_PARAMETER)
        return type->flags & GENERIC_FLAG_VALUE_TYPE &&
               attribute_find(image, type->token,
                              "System.Runtime.CompilerServices.IsUnmanagedAttribute");
    if (!is_struct(type)) return type_is_value(type);
    if (!type->is_open) return type_lay_out(loader, type) && is_plain(type);
    TOKEN_EACH (token, image_fields(image, type->token)) {
        if (image_flags(image, token) & FIELD_FLAG_STATIC) continue;
        Field *field = --*budget ? field_in(loader, type, token) : NULL;
        if (!field || !is_plain_data(loader, field->type, budget)) return false;
    }
    return true;
}

bool type_is_plain_data(Loader *loader, Type *type) {
    return is_plain_data(loader, type, &(uint32_t){MOST_OPEN_FIELDS});
}

/* ---- Static fields ---- */

static bool allocate_static(Loader *loader, Field *field) {
    const Type *type = field->type;
    if (field->is_literal || field->owner->is_open)
        return loader_fail(loader, FAILURE_MISSING_FIELD, "the field %s::%s has no storage",
                           type_describe(loader, field->owner), field->name);
    if (!check_field_type(loader, field)) return false;
    Bytes data = {0};
    if (field->has_data) {
        data = image_field_data(field->owner->module->image, field->token);
        if (data.length != type->size || !is_plain(type))
            return type_refuse(
                loader, field->owner,
                text_format(&loader->arena, "has initial data that does not suit %s", field->name));
    }
    void *storage = loader_allocate(loader, type->size);
    if (!storage) return false;
    if (data.length) memcpy(storage, data.data, data.length);
    field->offset = loader_handle(loader, storage);
    if (type_holds_references(type)) VECTOR_PUSH(&loader->arena, &loader->statics, field);
    if (field->is_thread_static) VECTOR_PUSH(&loader->arena, &loader->thread_statics, field);
    return true;
}

bool field_lay_out(Loader *loader, Field *field) {
    if (!lay_out_variable(loader, field->type)) return false;
    if (!field->is_static) return type_lay_out(loader, field->owner);
    return field->offset || allocate_static(loader, field);
}
