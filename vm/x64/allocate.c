/* Register allocation by priority. Webs that phis join are merged, and then each web, the most used
   first, takes the cheapest home that is free wherever it is live. A volatile register may live
   across calls, at the price of a save and a restore at each: so a call that hardly ever runs
   costs the code around it nothing. */
#include <float.h>

#include "vm/x64/generator.h"

enum {
    CHUNK = 16,          /* positions that are summarised together */
    LONGEST_WISH = 64,   /* positions for which a wanted register is kept free if possible */
    BUCKET_COUNT = 192,  /* of priorities, four for each doubling */
    LARGEST_RETRY = 8000 /* positions; a larger function gets one attempt */
};

/* A move between registers costs this much of an access to memory. */
#define MOVE_COST 0.25F

/* The home of a web that is to live in the frame, until it has its word there. */
#define SPILLED (NO_HOME - 1)

typedef struct Strategy {
    bool prefers_short; /* a web's priority is its weight over its length */
    bool pushes_freely; /* it counts on later webs to share the price of a callee-saved register */
} Strategy;

/* The registers that are taken at a position, and those that some web would like there. */
typedef struct Demand {
    RegisterSet taken, wanted;
} Demand;

typedef struct Allocator {
    Generator *generator;
    Allocation *allocation;
    Strategy strategy;
    Demand *positions, *chunks;
    uint32_t *calls_before; /* by instruction: an index into the generator's calls */
    double *call_frequency; /* by that index: of all the calls before it */
} Allocator;

/* ---- Sorting ---- */

/* A float's high bits are its logarithm, which is all the precision that priorities have. */
static uint8_t bucket_of(float priority) {
    uint32_t bits;
    memcpy(&bits, &priority, sizeof bits);
    int32_t bucket = (127 + 28) * 4 - (int32_t)(bits >> 21);
    return (uint8_t)(bucket < 0 ? 0 : bucket >= BUCKET_COUNT ? BUCKET_COUNT - 1 : bucket);
}

/* The indexes of the items, by ascending bucket. */
static uint32_t *sort_buckets(Arena *arena, const uint8_t *buckets, uint32_t count) {
    uint32_t *order = ARENA_ARRAY(arena, uint32_t, count);
    if (count < 2) return order;
    uint32_t starts[BUCKET_COUNT + 1] = {0};
    for (uint32_t i = 0; i < count; i++) starts[buckets[i] + 1]++;
    for (uint32_t i = 1; i < BUCKET_COUNT; i++) starts[i] += starts[i - 1];
    for (uint32_t i = 0; i < count; i++) order[starts[buckets[i]]++] = i;
    return order;
}

/* ---- What is free ---- */

static void add_demand(Demand *total, Demand more) {
    total->taken |= more.taken;
    total->wanted |= more.wanted;
}

static void mark(Allocator *allocator, uint32_t from, uint32_t to, Demand demand) {
    for (uint32_t i = from; i < to; i++) add_demand(&allocator->positions[i], demand);
    for (uint32_t i = from / CHUNK; i * CHUNK < to; i++) add_demand(&allocator->chunks[i], demand);
}

/* Stops early once none of the `candidates` is left. */
static Demand demand_during(const Allocator *allocator, const Web *web, RegisterSet candidates) {
    Demand demand = {0};
    for (const Range *range = web->ranges; range; range = range->next) {
        for (uint32_t i = range->from; i < range->to;) {
            if (i % CHUNK || i + CHUNK > range->to) {
                add_demand(&demand, allocator->positions[i++]);
                continue;
            }
            add_demand(&demand, allocator->chunks[i / CHUNK]);
            if (!(candidates & ~demand.taken)) return demand;
            i += CHUNK;
        }
    }
    return demand;
}

/* The calls that a range crosses are those from the first index up to the second. */
static uint32_t first_call(const Allocator *allocator, const Range *range) {
    return allocator->calls_before[(range->from + 1) / 2];
}

static uint32_t end_of_calls(const Allocator *allocator, const Range *range) {
    return allocator->calls_before[range->to / 2];
}

static float cost_of_saving(const Allocator *allocator, const Web *web) {
    double frequency = 0;
    for (const Range *range = web->ranges; range; range = range->next)
        frequency += allocator->call_frequency[end_of_calls(allocator, range)] -
                     allocator->call_frequency[first_call(allocator, range)];
    return (float)frequency * 2;
}

static void index_calls(Allocator *allocator) {
    Generator *generator = allocator->generator;
    IrValues calls = generator->calls;
    uint32_t count = generator->position_count / 2 + 1;
    allocator->calls_before = ARENA_ARRAY(generator->arena, uint32_t, count);
    allocator->call_frequency = ARENA_ARRAY(generator->arena, double, calls.count + 1);
    for (uint32_t i = 0; i < calls.count; i++) {
        allocator->calls_before[info_of(generator, calls.items[i])->position / 2 + 1] = 1;
        allocator->call_frequency[i + 1] =
            allocator->call_frequency[i] + frequency_of(calls.items[i]->block);
    }
    for (uint32_t i = 1; i < count; i++)
        allocator->calls_before[i] += allocator->calls_before[i - 1];
}

static void reserve_registers(Allocator *allocator) {
    Generator *generator = allocator->generator;
    uint32_t count = generator->position_count;
    allocator->positions = ARENA_ARRAY(generator->arena, Demand, count);
    allocator->chunks = ARENA_ARRAY(generator->arena, Demand, count / CHUNK + 1);
    for (uint32_t i = 0; i < generator->divisions.count; i++) {
        uint32_t position = info_of(generator, generator->divisions.items[i])->position;
        mark(allocator, position, position + 1, (Demand){.taken = ONLY(RDX)});
    }
    for (uint32_t i = 0; generator->optimizes && i < allocator->allocation->webs.count; i++) {
        const Web *web = allocator->allocation->webs.items[i];
        if (web->merged || web->wanted == NO_REGISTER) continue;
        for (const Range *range = web->ranges; range; range = range->next)
            if (range->to - range->from <= LONGEST_WISH)
                mark(allocator, range->from, range->to, (Demand){.wanted = ONLY(web->wanted)});
    }
}

/* ---- Choosing ---- */

static Register best_register(const Web *web, RegisterSet free, RegisterSet wanted_by_others) {
    Register best = NO_REGISTER;
    float best_frequency = 0;
    if (web->wanted != NO_REGISTER && free & ONLY(web->wanted)) {
        best = web->wanted;
        best_frequency = web->wanted_weight;
    }
    for (const Affinity *affinity = web->affinities; affinity; affinity = affinity->next) {
        const Web *other = web_leader(affinity->other);
        Home home = other->home == NO_HOME ? other->wanted : other->home;
        float frequency = other->home == NO_HOME ? affinity->frequency / 2 : affinity->frequency;
        if (home >= REGISTER_COUNT || !(free & ONLY(home)) || frequency <= best_frequency) continue;
        best = home;
        best_frequency = frequency;
    }
    if (best != NO_REGISTER) return best;
    if (free & ~wanted_by_others) free &= ~wanted_by_others;
    if (free & ~CALLEE_SAVED) free &= ~CALLEE_SAVED;
    return (Register)__builtin_ctz(free);
}

/* Memory is free for a web that only passes through a region, from memory to memory. */
static float cost_in_memory(const Web *web) {
    float cost = web->weight;
    for (const Affinity *affinity = web->affinities; affinity && !web->is_used;
         affinity = affinity->next)
        if (web_leader(affinity->other)->home == SPILLED) cost -= affinity->frequency * 2;
    return cost;
}

/* The free registers that cost the web least; none if memory costs less still. At one price a push
   beats memory, as later webs share it, and memory beats saving, which also takes a register. */
static RegisterSet cheapest_registers(Allocator *allocator, const Web *web, RegisterSet free) {
    Allocation *allocation = allocator->allocation;
    RegisterSet paid = free & allocation->pushed, unpaid = free & CALLEE_SAVED & ~paid;
    RegisterSet volatiles = free & ~CALLEE_SAVED;
    float saving = volatiles ? cost_of_saving(allocator, web) : FLT_MAX;
    float memory = web->is_frameless ? FLT_MAX : cost_in_memory(web);
    float push = allocation->prologue_frequency * (allocator->strategy.pushes_freely ? 0.5F : 2);
    if (memory >= 0 && saving == 0) return volatiles | paid;
    if (memory >= 0 && paid) return paid;
    if (unpaid && push <= memory && push <= saving) return unpaid;
    allocation->cost += saving < memory ? saving : memory;
    return saving < memory ? volatiles : 0;
}

/* False if the web needs a frame and has none. */
static bool assign(Allocator *allocator, Web *web) {
    Allocation *allocation = allocator->allocation;
    RegisterSet candidates = web->is_float       ? VOLATILE_FLOATS
                             : web->is_frameless ? VOLATILE_INTEGERS
                                                 : VOLATILE_INTEGERS | CALLEE_SAVED;
    Demand demand = demand_during(allocator, web, candidates);
    RegisterSet chosen = cheapest_registers(allocator, web, candidates & ~demand.taken);
    if (!chosen) {
        web->home = SPILLED;
        return !web->is_frameless;
    }
    web->home = best_register(web, chosen, demand.wanted);
    allocation->pushed |= ONLY(web->home) & CALLEE_SAVED;
    for (const Range *range = web->ranges; range; range = range->next)
        mark(allocator, range->from, range->to, (Demand){.taken = ONLY(web->home)});
    return true;
}

static void coalesce(Generator *generator) {
    const Copy *copies = generator->allocation.copies.items;
    uint32_t count = generator->allocation.copies.count;
    uint8_t *buckets = ARENA_ARRAY(generator->arena, uint8_t, count);
    for (uint32_t i = 0; i < count; i++) buckets[i] = bucket_of(copies[i].frequency);
    const uint32_t *order = sort_buckets(generator->arena, buckets, count);
    for (uint32_t i = 0; i < count; i++) {
        const Copy *copy = &copies[order[i]];
        Web *from = web_leader(copy->from), *to = web_leader(copy->to);
        if (from == to || (!copy->joins_regions && x64_merge_webs(from, to)))
            web_leader(to)->weight -= copy->frequency * 2;
    }
}

static float priority_of(const Web *web, Strategy strategy) {
    if (!strategy.prefers_short) return web->weight;
    uint32_t length = CHUNK;
    for (const Range *range = web->ranges; range; range = range->next)
        length += range->to - range->from;
    return web->weight / (float)length;
}

static void add_cost_of_moves(Allocation *allocation) {
    for (uint32_t i = 0; i < allocation->copies.count; i++) {
        const Copy *copy = &allocation->copies.items[i];
        if (web_leader(copy->from)->home != web_leader(copy->to)->home)
            allocation->cost += copy->frequency * MOVE_COST;
    }
}

static float cost_of_pushes(const Allocation *allocation) {
    return allocation->prologue_frequency * 2 * (float)__builtin_popcount(allocation->pushed);
}

static bool attempt(Allocator *allocator, uint32_t *regions, Strategy strategy) {
    Generator *generator = allocator->generator;
    allocator->strategy = strategy;
    generator->allocation = (Allocation){.regions = regions};
    x64_build_webs(generator);
    coalesce(generator);
    reserve_registers(allocator);
    Webs webs = generator->allocation.webs;
    uint8_t *buckets = ARENA_ARRAY(generator->arena, uint8_t, webs.count);
    for (uint32_t i = 0; i < webs.count; i++) {
        Web *web = webs.items[i];
        if (web->weight < 0) web->weight = 0; /* by rounding */
        if (!web->merged) buckets[i] = bucket_of(priority_of(web, strategy));
    }
    const uint32_t *order = sort_buckets(generator->arena, buckets, webs.count);
    for (uint32_t i = 0; i < webs.count; i++) {
        Web *web = webs.items[order[i]];
        if (!web->merged && web->home == NO_HOME && !assign(allocator, web)) return false;
    }
    add_cost_of_moves(&generator->allocation);
    return true;
}

static void keep_if_cheaper(Allocator *allocator, uint32_t *regions, Strategy strategy) {
    Allocation *allocation = allocator->allocation, best = *allocation;
    if (!attempt(allocator, regions, strategy) ||
        allocation->cost + cost_of_pushes(allocation) >= best.cost + cost_of_pushes(&best))
        *allocation = best;
}

/* No order and no way of splitting is best for every function, and trying is cheap. */
static void try_alternatives(Allocator *allocator) {
    Generator *generator = allocator->generator;
    uint32_t *regions = generator->allocation.regions;
    if (generator->calls.count)
        keep_if_cheaper(allocator, regions, (Strategy){.pushes_freely = true});
    keep_if_cheaper(allocator, regions, (Strategy){.prefers_short = true});
    regions =
        arena_copy(generator->arena, regions, generator->function->blocks.count * sizeof *regions);
    if (!x64_find_loop_regions(generator, regions)) return;
    keep_if_cheaper(allocator, regions, (Strategy){0});
    keep_if_cheaper(allocator, regions, (Strategy){.prefers_short = true});
}

/* ---- Homes in the frame ---- */

static void add_saves(Allocator *allocator, Web *web) {
    Generator *generator = allocator->generator;
    for (const Range *range = web->ranges; range; range = range->next) {
        for (uint32_t i = first_call(allocator, range); i < end_of_calls(allocator, range); i++) {
            if (!web->saved_at) web->saved_at = REGISTER_COUNT + generator->spill_words++;
            ValueInfo *call = info_of(generator, generator->calls.items[i]);
            Save *save = ARENA_NEW(generator->arena, Save);
            *save = (Save){web, call->saves};
            call->saves = save;
        }
    }
}

static void place_in_frame(Allocator *allocator) {
    const Allocation *allocation = allocator->allocation;
    for (uint32_t i = 0; i < allocation->copies.count; i++) {
        Web *from = web_leader(allocation->copies.items[i].from);
        Web *to = web_leader(allocation->copies.items[i].to);
        if (from != to && from->home == SPILLED && to->home == SPILLED) x64_merge_webs(from, to);
    }
    for (uint32_t i = 0; i < allocation->webs.count; i++) {
        Web *web = allocation->webs.items[i];
        if (web->merged) continue;
        if (web->home == SPILLED) web->home = REGISTER_COUNT + allocator->generator->spill_words++;
        else if (!(ONLY(web->home) & CALLEE_SAVED)) add_saves(allocator, web);
    }
}

void x64_allocate(Generator *generator) {
    Allocator allocator = {.generator = generator, .allocation = &generator->allocation};
    index_calls(&allocator);
    uint32_t block_count = generator->function->blocks.count;
    uint32_t *regions = ARENA_ARRAY(generator->arena, uint32_t, block_count);
    if (!generator->optimizes || !x64_find_frameless_region(generator, regions) ||
        !attempt(&allocator, regions, (Strategy){0})) {
        memset(regions, REGION_MAIN, block_count * sizeof *regions);
        attempt(&allocator, regions, (Strategy){0});
    }
    if (generator->optimizes && generator->position_count <= LARGEST_RETRY &&
        generator->allocation.cost > 1)
        try_alternatives(&allocator);
    place_in_frame(&allocator);
}
