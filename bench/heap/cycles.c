/* Much of what the collector frees only hangs from a cycle. This finds what is on a short one. */
#include "bench/heap/graph.h"
#include "vm/image/generated.h"

enum { LONGEST_CYCLE_SEARCH = 32 };

typedef struct CycleSearch {
    Heap *heap;
    Object *found[LONGEST_CYCLE_SEARCH], *holder;
    uint32_t count;
    bool has_returned;
} CycleSearch;

/* Outside the observing mode, a delegate cache holds no count. */
static bool is_delegate_cache(const CycleSearch *search, Object *const *slot) {
    const Type *type = object_type(search->heap, search->holder);
    for (uint32_t i = 0; type->is_environment && i < type->field_count; i++)
        if ((const char *)search->holder + type->fields[i]->offset == (const char *)slot)
            return generated_name(text_of(type->fields[i]->name)).kind == GENERATED_DELEGATE_CACHE;
    return false;
}

static void search_slot(void *context, Object **slot) {
    CycleSearch *search = context;
    uint32_t known = 0;
    while (known < search->count && search->found[known] != *slot) known++;
    if ((known && known < search->count) || is_delegate_cache(search, slot)) return;
    if (known == 0) search->has_returned = true;
    else if (search->count < LONGEST_CYCLE_SEARCH) search->found[search->count++] = *slot;
}

bool cycles_include(Heap *heap, Object *object) {
    CycleSearch search = {.heap = heap, .found = {object}, .count = 1};
    for (uint32_t i = 0; i < search.count && !search.has_returned; i++) {
        search.holder = search.found[i];
        const Type *type = object_type(heap, search.holder);
        if (!type_is_array(type) || ((Array *)search.holder)->length <= LONGEST_CYCLE_SEARCH)
            heap_each_reference(heap, search.holder, search_slot, &search);
    }
    return search.has_returned;
}
