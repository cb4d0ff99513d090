/* Looking at objects: their shapes, references and sizes. */
#include "vm/heap/internal.h"
#include "vm/image/generated.h"

static bool has_delegate_cache(const Type *type) {
    for (; type; type = type->base)
        for (uint32_t i = 0; i < type->field_count; i++)
            if (generated_name(text_of(type->fields[i]->name)).kind == GENERATED_DELEGATE_CACHE)
                return true;
    return false;
}

static Shape classify(const Type *type) {
    if (type_is_array(type)) {
        if (!type_holds_references(type->element)) return SHAPE_LEAF;
        return type_is_reference(type->element) ? SHAPE_REFERENCE_ARRAY : SHAPE_STRUCT_ARRAY;
    }
    if (type->is_delegate) return SHAPE_CLOSURE;
    if (!type->references.count) return SHAPE_LEAF;
    if (type_is_value(type)) return SHAPE_BOX;
    return has_delegate_cache(type) ? SHAPE_CACHING_FIELDS : SHAPE_FIELDS;
}

Shape shape_find(Type *type) {
    Shape shape = classify(type);
    bool has_one_size = !type_is_array(type) && type->known != KNOWN_STRING;
    if (has_one_size && shape != SHAPE_BOX && heap_cell_size(type) <= LARGEST_INLINE_CELL)
        type->small_class = (uint8_t)(heap_cell_size(type) / 8);
    return type->heap_shape = (uint8_t)shape;
}

void heap_each_reference(Heap *heap, Object *object, SlotVisitor *visit, void *context) {
    Type *type = object_type(heap, object);
    visit_references(heap, object, type, shape_of(type), visit, context);
}

void heap_each_object(Heap *heap, ObjectVisitor *visit, void *context) {
    EACH_USED_PAGE (page, heap)
        EACH_CELL (object, heap, page)
            if (object->count) visit(context, object);
}

uint64_t heap_dotnet_size_of(const Heap *heap, const Object *object) {
    const Type *type = object_type(heap, object);
    if (!type_is_array(type) && type->known != KNOWN_STRING) return type->dotnet_instance_size;
    /* A string keeps its length where an array does. */
    return type_dotnet_array_size(type, (uint64_t)((const Array *)object)->length);
}

size_t heap_live_bytes(Heap *heap) {
    size_t bytes = 0;
    EACH_USED_PAGE (page, heap)
        EACH_CELL (object, heap, page)
            if (object->count) bytes += heap_size_of(heap, object);
    return bytes;
}

size_t heap_used_bytes(const Heap *heap) {
    return heap->state->used;
}
