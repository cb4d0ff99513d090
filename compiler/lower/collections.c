/* Lowers collection expressions and `params` arguments. Where the length is known beforehand,
   exactly that much is allocated. */
#include "compiler/lower/lowering.h"

/* Roslyn measures spreads only if it need not save more elements than this to do so. */
enum { MOST_SAVED_ELEMENTS = 3 };

/* Where elements go: into a List, or into an array at an index. */
typedef struct Collector {
    Bound *target;
    Bound *index;
} Collector;

static void add_item(Steps steps, const Collector *collector, Bound *value) {
    Site at = steps.at;
    Bound *target = make_copy(at, collector->target);
    if (!collector->index) {
        steps_effect(steps, make_call(at, target, "Add(T)", BOUND_LIST(at, value)));
        return;
    }
    steps_assign(steps, make_element(at, target, make_copy(at, collector->index)), value);
    steps_assign(steps, make_copy(at, collector->index),
                 make_sum(at, make_copy(at, collector->index), bound_int(at, 1)));
}

Bound *lower_spread_item(Lowering *lowering, Bound *node) {
    Steps steps = steps_block(lower_site(lowering, node));
    add_item(steps, lowering->collector, lower_node(lowering, node->value));
    return steps.node;
}

static void evaluate_spread(Lowering *lowering, Steps steps, Bound *spread) {
    steps_declare(steps, spread->local);
    steps_assign(steps, bound_local(steps.at, spread->local), lower_node(lowering, spread->value));
}

/* Whether the library can take a spread whole. A struct's own enumerator needs no box. */
static bool is_sequence_of(Site at, const Bound *spread, TypeSymbol *element) {
    TypeSymbol *source = spread->local->symbol.type;
    if (source->kind == TYPE_SYMBOL_PARAMETER || !symbol_is_reference_type(at.compiler, source))
        return false;
    TypeSymbol *sequence = symbol_construct_known(at.compiler, KNOWN_IENUMERABLE_T, element);
    return symbol_same_type(source, sequence) || symbol_implements(at.compiler, source, sequence);
}

static void add_spread(Lowering *lowering, Steps steps, Collector *collector, Bound *spread) {
    Site at = steps.at;
    if (!collector->index &&
        is_sequence_of(at, spread, collector->target->type->arguments.items[0])) {
        steps_effect(steps, make_call(at, make_copy(at, collector->target), "AddRange",
                                      BOUND_LIST(at, bound_local(at, spread->local))));
        return;
    }
    Collector *outer = lowering->collector;
    lowering->collector = collector;
    lowering->expression_depth++;
    steps_add(steps, lower_node(lowering, spread->body));
    lowering->expression_depth--;
    lowering->collector = outer;
}

/* How many elements must be evaluated before the length is known, or -1 if it cannot be. */
static int elements_to_measure(const Bound *node) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < node->list.count; i++) {
        if (node->list.items[i]->kind != BOUND_SPREAD) continue;
        if (!node->list.items[i]->count) return -1;
        count = i + 1;
    }
    return count <= MOST_SAVED_ELEMENTS ? (int)count : -1;
}

static Bound *measure(Lowering *lowering, Steps steps, Bound *node, uint32_t evaluated) {
    Bound *length = NULL;
    int32_t singles = (int32_t)node->list.count;
    for (uint32_t i = 0; i < evaluated; i++) {
        Bound **item = &node->list.items[i];
        if ((*item)->kind != BOUND_SPREAD) {
            *item = steps_save(steps, lower_node(lowering, *item));
            continue;
        }
        evaluate_spread(lowering, steps, *item);
        Bound *count = lower_node(lowering, (*item)->count);
        length = length ? make_sum(steps.at, length, count) : count;
        singles--;
    }
    Bound *fixed = bound_int(steps.at, singles);
    return length ? make_sum(steps.at, fixed, length) : fixed;
}

/* Gives a List if one is wanted or the length is unknown, and else an array. */
static Bound *collect(Lowering *lowering, Bound *node, bool wants_list) {
    Steps steps = steps_sequence(lower_site(lowering, node));
    Site at = steps.at;
    int evaluated = elements_to_measure(node);
    Bound *length = evaluated < 0 || node->list.count == 0
                        ? NULL
                        : measure(lowering, steps, node, (uint32_t)evaluated);
    Collector collector = {0};
    if (length && !wants_list) {
        collector.target =
            steps_save(steps, make_array(at, node->operand_type, length, BOUND_NO_LIST));
        collector.index = steps_temporary(steps, make_type(at, KNOWN_INT32));
        steps_assign(steps, make_copy(at, collector.index), bound_int(at, 0));
    } else {
        TypeSymbol *list = symbol_construct_known(at.compiler, KNOWN_LIST, node->operand_type);
        collector.target = steps_save(
            steps, length ? bound_call_known(at, list, ".ctor(int)", NULL, BOUND_LIST(at, length))
                          : bound_call_known(at, list, ".ctor/0", NULL, BOUND_NO_LIST));
    }
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *item = node->list.items[i];
        bool is_evaluated = (int)i < evaluated;
        if (item->kind != BOUND_SPREAD) {
            add_item(steps, &collector, is_evaluated ? item : lower_node(lowering, item));
            continue;
        }
        if (!is_evaluated) evaluate_spread(lowering, steps, item);
        add_spread(lowering, steps, &collector, item);
    }
    return steps_result(steps, collector.target);
}

static BoundList lower_items(Lowering *lowering, Bound *node) {
    for (uint32_t i = 0; i < node->list.count; i++)
        node->list.items[i] = lower_node(lowering, node->list.items[i]);
    return node->list;
}

/* An array, or a List if the length is unknown. */
static Bound *collect_compactly(Lowering *lowering, Bound *node) {
    Site at = lower_site(lowering, node);
    if (node->list.count == 0)
        return make_static_call(at, KNOWN_ARRAY, "Empty", &node->operand_type, BOUND_NO_LIST);
    if (elements_to_measure(node) != 0) return collect(lowering, node, false);
    return lower_array_data(at,
                            make_array(at, node->operand_type, NULL, lower_items(lowering, node)));
}

/* `[..items]` alone is a call of ToArray or ToList, if the library can take the items whole. */
static Bound *lone_sequence(Site at, const Bound *node) {
    Bound *only = node->list.count == 1 ? node->list.items[0] : NULL;
    bool is_lone =
        only && only->kind == BOUND_SPREAD && is_sequence_of(at, only, node->operand_type);
    return is_lone ? only : NULL;
}

static Bound *copy_sequence(Lowering *lowering, Bound *node, const char *method) {
    Site at = lower_site(lowering, node);
    return make_static_call(at, KNOWN_ENUMERABLE, method, &node->operand_type,
                            BOUND_LIST(at, lower_node(lowering, node->list.items[0]->value)));
}

static Bound *collect_list(Lowering *lowering, Bound *node) {
    if (node->type->known == KNOWN_LIST && lone_sequence(lower_site(lowering, node), node))
        return copy_sequence(lowering, node, "ToList");
    return collect(lowering, node, true);
}

static Bound *collect_array(Lowering *lowering, Bound *node) {
    Site at = lower_site(lowering, node);
    Bound *only = lone_sequence(at, node);
    if (only && (!only->count || only->value->type->kind == TYPE_SYMBOL_ARRAY))
        return copy_sequence(lowering, node, "ToArray");
    Bound *items = collect_compactly(lowering, node);
    if (items->type->kind == TYPE_SYMBOL_ARRAY) return items;
    return make_call(at, items, "ToArray", BOUND_NO_LIST);
}

/* The wrapper keeps a cast from changing the elements.  */
static Bound *collect_read_only(Lowering *lowering, Bound *node) {
    Site at = lower_site(lowering, node);
    bool is_single = node->list.count == 1 && node->list.items[0]->kind != BOUND_SPREAD;
    Bound *items =
        is_single ? lower_node(lowering, node->list.items[0]) : collect_compactly(lowering, node);
    if (node->list.count == 0) return items;
    ListContent content = is_single                                ? LIST_OF_ONE
                          : items->type->kind == TYPE_SYMBOL_ARRAY ? LIST_OF_ARRAY
                                                                   : LIST_OF_LIST;
    TypeSymbol *wrapper = symbol_read_only_list_of(at.compiler, node->operand_type, content);
    return bound_call_known(at, wrapper, ".ctor/1", NULL, BOUND_LIST(at, items));
}

static Bound *collect_span(Lowering *lowering, Bound *node) {
    Site at = lower_site(lowering, node);
    if (elements_to_measure(node) == 0)
        return lower_span_of(at, node->type, lower_items(lowering, node));
    return bound_call_known(at, node->type, ".ctor(T[])", NULL,
                            BOUND_LIST(at, collect_array(lowering, node)));
}

Bound *lower_collection(Lowering *lowering, Bound *node) {
    Bound *made;
    switch ((CollectionForm)node->op) {
    case COLLECTION_ARRAY: made = collect_array(lowering, node); break;
    case COLLECTION_LIST: made = collect_list(lowering, node); break;
    case COLLECTION_READONLY_INTERFACE: made = collect_read_only(lowering, node); break;
    default: return collect_span(lowering, node);
    }
    if (symbol_same_type(made->type, node->type)) return made;
    return bound_convert(lower_site(lowering, node), CONVERT_IDENTITY, node->type, made);
}
