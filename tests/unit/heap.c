/* The heap by itself, with object[] for nodes. Nothing here may need more than a small C stack. */
#include "tests/unit/check.h"
#include "vm/vm.h"

enum { LONG = 2 * 1000 * 1000, MEGABYTE = 1 << 20 };

typedef struct Fixture {
    Arena arena;
    Loader loader;
    Heap heap;
    Type *node, *bytes, *strings, *action;
} Fixture;

static Type *laid_out(Fixture *fixture, Type *type) {
    CHECK(type && type_lay_out(&fixture->loader, type));
    return type;
}

static Type *vector_of(Fixture *fixture, KnownType element) {
    Loader *loader = &fixture->loader;
    return laid_out(fixture, type_vector_of(loader, loader_known_type(loader, element)));
}

static void with_heap(HeapOptions options, void (*test)(Fixture *, Heap *)) {
    Fixture fixture = {.loader = {.used = 8, .size = MEGABYTE}};
    fixture.loader.base = arena_allocate(&fixture.arena, MEGABYTE);
    const char *reason;
    loader_add_module(&fixture.loader,
                      image_open(&fixture.arena, vm_core_library(), IMAGE_TRUSTED, &reason));
    CHECK(heap_start(&fixture.heap, &fixture.loader, &options));
    fixture.node = vector_of(&fixture, KNOWN_OBJECT);
    fixture.bytes = vector_of(&fixture, KNOWN_BYTE);
    fixture.strings = vector_of(&fixture, KNOWN_STRING);
    fixture.action = laid_out(&fixture, loader_find_type(&fixture.loader, "System", "Action"));
    test(&fixture, &fixture.heap);
    heap_destroy(&fixture.heap);
    loader_free(&fixture.loader);
    arena_free(&fixture.arena);
}

static Object **items_of(Object *array) {
    return (Object **)((Array *)array)->data;
}

/* Consumes `next`. */
static Object *new_node(Fixture *fixture, Object *next) {
    Object *node = (Object *)heap_new_array(&fixture->heap, fixture->node, 1);
    if (node) items_of(node)[0] = next;
    return node;
}

static Object *new_chain(Fixture *fixture, Object *last, int length) {
    for (int i = 0; i < length; i++) CHECK((last = new_node(fixture, last)) != NULL);
    return last;
}

static Object *new_ring(Fixture *fixture, int length) {
    Object *last = new_node(fixture, NULL);
    CHECK(last != NULL);
    items_of(last)[0] = new_chain(fixture, heap_retain(last), length - 1);
    return last;
}

static void counting_frees_a_long_chain(Fixture *fixture, Heap *heap) {
    heap_release(heap, new_chain(fixture, NULL, LONG));
    CHECK(heap_live_bytes(heap) == 0);
}

static void a_long_ring_lives_until_let_go(Fixture *fixture, Heap *heap) {
    Object *ring = new_ring(fixture, LONG);
    heap_collect(heap);
    CHECK(heap_live_bytes(heap) == LONG * heap_size_of(heap, ring) && ring->count == 2);
    heap_release(heap, ring);
    heap_collect(heap);
    CHECK(heap_live_bytes(heap) == 0 && heap_used_bytes(heap) == 0);
}

static void empty_pages_serve_other_sizes(Fixture *fixture, Heap *heap) {
    heap_release(heap, new_chain(fixture, NULL, LONG / 10));
    heap_collect(heap);
    size_t extent = heap->extent;
    Array *array = heap_new_array(heap, fixture->bytes, (int64_t)extent / 2);
    CHECK(heap->extent == extent);
    for (int32_t i = 0; i < array->length; i++) CHECK(array->data[i] == 0);
}

static void the_limit_holds_after_collecting(Fixture *fixture, Heap *heap) {
    for (int i = 0; i < LONG / 10; i++) heap_release(heap, new_ring(fixture, 2));
    Object *chain = NULL;
    for (Object *longer; (longer = new_node(fixture, chain));) chain = longer;
    CHECK(heap_live_bytes(heap) > heap->options.limit * 9 / 10);
    CHECK(heap_live_bytes(heap) < heap->options.limit * 11 / 10);
    CHECK(heap_new_array(heap, fixture->bytes, MEGABYTE) == NULL);
    heap_release(heap, chain);
    CHECK(heap_new_array(heap, fixture->bytes, (int64_t)heap->options.limit / 2) != NULL);
}

static void pointers_find_their_owners(Fixture *fixture, Heap *heap) {
    for (int64_t length = 0; length < 100000; length += 1 + length / 16) {
        for (int copy = 0; copy < 3; copy++) {
            Array *array = heap_new_array(heap, fixture->bytes, length);
            CHECK(heap_owner(heap, array->data) == &array->header);
            CHECK(heap_owner(heap, array->data + length / 2) == &array->header);
            CHECK(heap_owner(heap, array->data + length) == &array->header);
        }
    }
    CHECK(!heap_owner(heap, NULL) && !heap_owner(heap, fixture) &&
          !heap_owner(heap, fixture->node));
}

static void garbage_lets_go_of_what_is_not_traced(Fixture *fixture, Heap *heap) {
    Object *shared = (Object *)heap_new_string(heap, 3);
    Object *strings = (Object *)heap_new_array(heap, fixture->strings, 2);
    items_of(strings)[0] = heap_retain(shared);
    items_of(strings)[1] = (Object *)heap_new_string(heap, 3);
    Object *garbage = (Object *)heap_new_array(heap, fixture->node, 2);
    items_of(garbage)[0] = garbage;
    items_of(garbage)[1] = strings;
    heap_collect(heap);
    CHECK(shared->count == 1 && heap_live_bytes(heap) == heap_size_of(heap, shared));
}

static void a_cached_closure_dies_by_counting(Fixture *fixture, Heap *heap) {
    Object *holder = new_node(fixture, NULL);
    Closure *closure = (Closure *)heap_new(heap, fixture->action);
    closure->target = heap_retain(holder);
    heap_store_cached(heap, holder, ARRAY_DATA_OFFSET, &closure->header);
    CHECK(items_of(holder)[0] == &closure->header && closure->header.count == 1);
    heap_release(heap, &closure->header);
    CHECK(items_of(holder)[0] == NULL && holder->count == 1);
}

static void overlapping_copies_keep_counts(Fixture *fixture, Heap *heap) {
    enum { COUNT = 6 };
    for (int from = 0; from < COUNT; from++)
        for (int to = 0; to < COUNT; to++) {
            Object *array = (Object *)heap_new_array(heap, fixture->node, COUNT);
            Object **items = items_of(array);
            for (int i = 0; i < COUNT; i++) items[i] = new_node(fixture, NULL);
            heap_copy_values(heap, fixture->node->element, items + to, items + from,
                             (size_t)(COUNT - (from > to ? from : to)));
            heap_release(heap, array);
        }
    Buffer report = {0};
    CHECK(heap_check(heap, NULL, 0, &report) && heap_live_bytes(heap) == 0);
    buffer_free(&report);
}

static void a_weak_target_lasts_until_a_collection(Fixture *fixture, Heap *heap) {
    Object *kept = new_node(fixture, NULL), *dropped = new_node(fixture, NULL);
    Object *owner = new_node(fixture, NULL);
    uint32_t to_kept = heap_weak_new(heap, owner, false),
             to_dropped = heap_weak_new(heap, owner, false);
    heap_weak_set(heap, to_kept, kept);
    heap_weak_set(heap, to_dropped, dropped);
    heap_release(heap, dropped);
    CHECK(heap_weak_target(heap, to_dropped) == dropped && dropped->count == 1);
    heap_collect(heap);
    CHECK(!heap_weak_target(heap, to_dropped) && heap_weak_target(heap, to_kept) == kept);
    CHECK(kept->count == 2);
    heap_release(heap, owner);
    heap_collect(heap);
    CHECK(kept->count == 1 && heap_weak_new(heap, kept, false) == to_kept);
}

typedef struct Census {
    Arena arena;
    Map seen;
    VECTOR(Object *) reached;
} Census;

static void reach(void *context, Object **slot) {
    Census *census = context;
    if (!*slot || map_get(&census->seen, map_key(*slot))) return;
    map_put(&census->arena, &census->seen, map_key(*slot), *slot);
    VECTOR_PUSH(&census->arena, &census->reached, *slot);
}

static size_t reachable_bytes(Heap *heap, Object **roots, size_t count) {
    Census census = {0};
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++) reach(&census, &roots[i]);
    for (uint32_t i = 0; i < census.reached.count; i++) {
        bytes += heap_size_of(heap, census.reached.items[i]);
        heap_each_reference(heap, census.reached.items[i], reach, &census);
    }
    arena_free(&census.arena);
    return bytes;
}

static uint32_t pick(uint64_t *seed, uint32_t choices) {
    *seed = hash_combine(*seed, 1);
    return (uint32_t)(*seed >> 8) % choices;
}

static Object *new_random_object(Fixture *fixture, uint64_t *seed) {
    Heap *heap = &fixture->heap;
    uint32_t kind = pick(seed, 100);
    if (kind < 10)
        return (Object *)heap_new_array(heap, fixture->bytes, pick(seed, 1U << 2 * kind));
    if (kind >= 20)
        return (Object *)heap_new_array(heap, fixture->node, 1 + pick(seed, kind < 99 ? 4 : 5000));
    Object *strings = (Object *)heap_new_array(heap, fixture->strings, 1);
    items_of(strings)[0] = (Object *)heap_new_string(heap, pick(seed, 50));
    return strings;
}

static void exactly_what_roots_reach_survives(Fixture *fixture, Heap *heap) {
    enum { ROOTS = 200, STEPS = 200000, STEPS_PER_CENSUS = 10000 };
    Object *roots[ROOTS] = {0};
    uint64_t seed = 1;
    for (int step = 1; step <= STEPS; step++) {
        Object **root = &roots[pick(&seed, ROOTS)], *other = roots[pick(&seed, ROOTS)];
        if (*root && (*root)->type == fixture->node->handle && pick(&seed, 3))
            heap_store(heap, &items_of(*root)[pick(&seed, (uint32_t)((Array *)*root)->length)],
                       heap_retain(other));
        else heap_store(heap, root, new_random_object(fixture, &seed));
        if (step % STEPS_PER_CENSUS) continue;
        heap_collect(heap);
        CHECK(heap_live_bytes(heap) == reachable_bytes(heap, roots, ROOTS));
    }
    heap_clear_values(heap, fixture->node->element, roots, ROOTS);
    heap_collect(heap);
    CHECK(heap_live_bytes(heap) == 0);
}

static void expect_problem(Heap *heap, const char *problem) {
    Buffer report = {0};
    CHECK(!heap_check(heap, NULL, 0, &report));
    buffer_byte(&report, 0);
    CHECK(strstr(report.chars, problem) != NULL);
    buffer_free(&report);
}

static void the_checker_finds_a_leak(Fixture *fixture, Heap *heap) {
    new_ring(fixture, 3);
    expect_problem(heap, "leaked");
}

static void the_checker_finds_an_extra_release(Fixture *fixture, Heap *heap) {
    Object *inner = new_node(fixture, NULL), *outer = new_node(fixture, inner);
    heap_release(heap, inner);
    heap_release(heap, outer);
    expect_problem(heap, "released after it was freed");
}

int main(void) {
    with_heap((HeapOptions){.skips_cycles = true}, counting_frees_a_long_chain);
    with_heap((HeapOptions){0}, a_long_ring_lives_until_let_go);
    with_heap((HeapOptions){0}, empty_pages_serve_other_sizes);
    with_heap((HeapOptions){.limit = MEGABYTE / 4}, the_limit_holds_after_collecting);
    with_heap((HeapOptions){0}, pointers_find_their_owners);
    with_heap((HeapOptions){0}, garbage_lets_go_of_what_is_not_traced);
    with_heap((HeapOptions){0}, a_cached_closure_dies_by_counting);
    with_heap((HeapOptions){.checks = true}, overlapping_copies_keep_counts);
    with_heap((HeapOptions){0}, a_weak_target_lasts_until_a_collection);
    with_heap((HeapOptions){0}, exactly_what_roots_reach_survives);
    with_heap((HeapOptions){.checks = true}, the_checker_finds_a_leak);
    with_heap((HeapOptions){.checks = true}, the_checker_finds_an_extra_release);
    return 0;
}
