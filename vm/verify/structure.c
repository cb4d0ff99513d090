/* The shape of a method body: instructions with their prefixes, blocks, and the tree of protected
   regions with the ways in and out of each (ECMA-335 I.12.4.2). */
#include <stdlib.h>

#include "vm/verify/verifier.h"

enum { LARGEST_METHOD = 8 << 20, DEEPEST_REGION = 1000, MOST_COPIED_INSTRUCTIONS = 200000 };

/* ---- Instructions ---- */

static uint8_t prefix_bit(Verifier *verifier, Opcode opcode) {
    switch (opcode) {
    case OP_VOLATILE: return PREFIX_VOLATILE;
    case OP_UNALIGNED: return PREFIX_UNALIGNED;
    case OP_TAIL: return PREFIX_TAIL;
    case OP_CONSTRAINED: return PREFIX_CONSTRAINED;
    case OP_READONLY: return PREFIX_READONLY;
    default: verifier_refuse(verifier, "the prefix %s is not supported", op_info[opcode].text);
    }
}

static uint8_t allowed_prefixes(Opcode canonical) {
    switch (canonical) {
    case OP_LDOBJ:
    case OP_STOBJ:
    case OP_LDFLD:
    case OP_STFLD:
    case OP_CPBLK:
    case OP_INITBLK: return PREFIX_VOLATILE | PREFIX_UNALIGNED;
    case OP_LDSFLD:
    case OP_STSFLD: return PREFIX_VOLATILE;
    case OP_CALL:
    case OP_CALLVIRT: return PREFIX_TAIL | PREFIX_CONSTRAINED | PREFIX_READONLY;
    case OP_CALLI: return PREFIX_TAIL;
    case OP_LDFTN: return PREFIX_CONSTRAINED;
    case OP_LDELEMA: return PREFIX_READONLY;
    default: return 0;
    }
}

static void decode_instruction(Verifier *verifier, Instruction *instruction) {
    IlInstruction *il = &instruction->il;
    verifier->offset = instruction->start;
    for (uint32_t offset = instruction->start;; offset = il->next) {
        if (offset == verifier->body.code.length)
            verifier_refuse(verifier, "the method ends with a prefix");
        const char *problem = body_decode(&verifier->body, offset, il);
        if (problem) verifier_refuse(verifier, "%s", problem);
        if (op_info[il->opcode].flow != OP_FLOW_PREFIX) break;
        uint8_t bit = prefix_bit(verifier, il->opcode);
        if (instruction->prefixes & bit)
            verifier_refuse(verifier, "the prefix %s is repeated", op_info[il->opcode].text);
        instruction->prefixes |= bit;
        if (bit == PREFIX_CONSTRAINED) instruction->constraint = il->token;
    }
    if (instruction->prefixes & ~allowed_prefixes(il->canonical))
        verifier_refuse(verifier, "%s cannot have this prefix", op_info[il->opcode].text);
}

static void decode_body(Verifier *verifier) {
    uint32_t size = (uint32_t)verifier->body.code.length;
    if (size == 0) verifier_refuse(verifier, "the method has no instructions");
    if (size > LARGEST_METHOD) verifier_refuse(verifier, "the method has more than 8 MB of IL");
    verifier->index_at = ARENA_ARRAY(verifier->arena, uint32_t, size + 1);
    verifier->code.capacity = size / 2 + 1;
    verifier->code.items = ARENA_ARRAY(verifier->arena, Instruction, verifier->code.capacity);
    bool starts_block = true;
    for (uint32_t offset = 0; offset < size;) {
        Instruction instruction = {.start = offset, .starts_block = starts_block};
        decode_instruction(verifier, &instruction);
        VECTOR_PUSH(verifier->arena, &verifier->code, instruction);
        verifier->index_at[offset] = verifier->code.count;
        Opcode opcode = instruction.il.canonical;
        if ((opcode == OP_STARG || opcode == OP_LDARGA) && instruction.il.integer == 0)
            verifier->changes_this = true;
        starts_block = op_info[opcode].flow != OP_FLOW_NEXT;
        offset = instruction.il.next;
    }
}

Instruction *structure_at(Verifier *verifier, uint32_t offset) {
    if (offset >= verifier->body.code.length)
        verifier_refuse(verifier, "control runs past the end of the method");
    if (!verifier->index_at[offset])
        verifier_refuse(verifier, "IL_%04x is inside an instruction, or follows a prefix", offset);
    return &verifier->code.items[verifier->index_at[offset] - 1];
}

static void mark_branch_targets(Verifier *verifier) {
    for (uint32_t i = 0; i < verifier->code.count; i++) {
        const IlInstruction *il = &verifier->code.items[i].il;
        verifier->offset = verifier->code.items[i].start;
        for (uint32_t target = 0; target < il->target_count; target++)
            structure_at(verifier, il_target(il, target))->starts_block = true;
    }
}

/* ---- Regions ---- */

typedef VECTOR(Region *) Regions;

typedef struct ClauseRegions {
    Region *protected, *handler, *filter;
} ClauseRegions;

static Region *add_region(Verifier *verifier, Regions *regions, RegionKind kind, uint32_t start,
                          uint32_t end) {
    verifier->offset = start < verifier->body.code.length ? start : NO_IL_OFFSET;
    if (start >= end) verifier_refuse(verifier, "a try block, filter or handler is empty");
    structure_at(verifier, start)->starts_block = true;
    if (end != verifier->body.code.length) structure_at(verifier, end)->starts_block = true;
    Region *region = ARENA_NEW(verifier->arena, Region);
    *region = (Region){.kind = kind, .start = start, .end = end};
    VECTOR_PUSH(verifier->arena, regions, region);
    return region;
}

/* Clauses that protect the same instructions share one try region. */
static ClauseRegions add_clause(Verifier *verifier, Regions *regions, Map *tries, uint32_t index) {
    ExceptionClause clause = body_clause(&verifier->body, index);
    uint64_t range = (uint64_t)clause.try_start << 32 | clause.try_end;
    ClauseRegions parts = {.protected = map_get(tries, range)};
    if (!parts.protected) {
        parts.protected =
            add_region(verifier, regions, REGION_TRY, clause.try_start, clause.try_end);
        parts.protected->first_clause = index;
        map_put(verifier->arena, tries, range, parts.protected);
    }
    VECTOR_PUSH(verifier->arena, &parts.protected->clauses, clause);
    bool catches = clause.kind == CLAUSE_CATCH || clause.kind == CLAUSE_FILTER;
    parts.handler = add_region(verifier, regions, catches ? REGION_CATCH : REGION_FINALLY,
                               clause.handler_start, clause.handler_end);
    if (clause.kind == CLAUSE_FILTER)
        parts.filter =
            add_region(verifier, regions, REGION_FILTER, clause.filter_start, clause.handler_start);
    return parts;
}

/* Outer regions come before those inside them. */
static int compare_regions(const void *first, const void *second) {
    const Region *a = *(Region *const *)first, *b = *(Region *const *)second;
    if (a->start != b->start) return a->start < b->start ? -1 : 1;
    return (a->end < b->end) - (a->end > b->end);
}

static void nest_region(Verifier *verifier, Region *region, Region *parent) {
    verifier->offset = region->start;
    if (region->end > parent->end ||
        (parent->parent && region->start == parent->start && region->end == parent->end))
        verifier_refuse(verifier, "two try blocks or handlers overlap without nesting");
    if (region->kind == REGION_TRY && parent->kind == REGION_FILTER)
        verifier_refuse(verifier, "a filter cannot contain a try block");
    region->parent = parent;
    region->depth = parent->depth + 1;
    if (region->depth > DEEPEST_REGION)
        verifier_refuse(verifier, "try blocks are nested more than %d deep", DEEPEST_REGION);
}

static void assign_regions(Verifier *verifier, Regions regions) {
    Region *open = ARENA_NEW(verifier->arena, Region);
    *open = (Region){.kind = REGION_METHOD, .end = (uint32_t)verifier->body.code.length};
    if (regions.count) qsort(regions.items, regions.count, sizeof(Region *), compare_regions);
    for (uint32_t i = 0, next = 0; i < verifier->code.count; i++) {
        Instruction *instruction = &verifier->code.items[i];
        while (instruction->start >= open->end) open = open->parent;
        for (; next < regions.count && regions.items[next]->start == instruction->start; next++) {
            nest_region(verifier, regions.items[next], open);
            open = regions.items[next];
        }
        instruction->region = open;
    }
}

static void check_clause(Verifier *verifier, ClauseRegions parts, uint32_t index) {
    const Region *outer = parts.protected->parent;
    verifier->offset = parts.handler->start;
    if (parts.handler->parent != outer || (parts.filter && parts.filter->parent != outer))
        verifier_refuse(verifier, "a handler must lie beside its try block, in the same region");
    while (outer && outer->kind != REGION_TRY) outer = outer->parent;
    if (outer && outer->first_clause < index)
        verifier_refuse(verifier, "an inner try block's clauses must come before the outer one's");
}

static bool contains(const Region *region, const Instruction *instruction) {
    return instruction->start >= region->start && instruction->start < region->end;
}

static void count_exits(Verifier *verifier) {
    Map seen = {0};
    for (uint32_t i = 0; i < verifier->code.count; i++) {
        const Instruction *leave = &verifier->code.items[i];
        if (leave->il.canonical != OP_LEAVE) continue;
        const Instruction *target = structure_at(verifier, leave->il.target);
        for (Region *region = leave->region; !contains(region, target); region = region->parent) {
            uint64_t key = (uint64_t)region->first_clause << 32 | target->start;
            if (region->kind != REGION_TRY || map_get(&seen, key)) continue;
            map_put(verifier->arena, &seen, key, region);
            region->exit_count++;
        }
    }
}

/* The IR has a copy of a finally handler for each way out of its try block, so handlers within
   handlers multiply. */
static void limit_copies(Verifier *verifier, const ClauseRegions *clauses, Regions regions) {
    count_exits(verifier);
    for (uint32_t i = 0; i < verifier->body.clause_count; i++)
        if (body_clause(&verifier->body, i).kind == CLAUSE_FINALLY)
            clauses[i].handler->copies = clauses[i].protected->exit_count;
    for (uint32_t i = 0; i < regions.count; i++) {
        Region *region = regions.items[i];
        region->copies = (region->copies + 1) * (region->parent->copies + 1) - 1;
    }
    double copied = 0;
    for (uint32_t i = 0; i < verifier->code.count; i++) {
        verifier->offset = verifier->code.items[i].start;
        copied += verifier->code.items[i].region->copies;
        if (copied > MOST_COPIED_INSTRUCTIONS)
            verifier_refuse(verifier, "finally handlers are nested too deep in each other, or "
                                      "have too many ways out");
    }
}

void structure_read(Verifier *verifier) {
    decode_body(verifier);
    mark_branch_targets(verifier);
    uint32_t count = verifier->body.clause_count;
    ClauseRegions *clauses = ARENA_ARRAY(verifier->arena, ClauseRegions, count);
    Regions regions = {0};
    Map tries = {0};
    for (uint32_t i = 0; i < count; i++) clauses[i] = add_clause(verifier, &regions, &tries, i);
    assign_regions(verifier, regions);
    for (uint32_t i = 0; i < count; i++) check_clause(verifier, clauses[i], i);
    if (count) limit_copies(verifier, clauses, regions);
    verifier->offset = 0;
    for (const Region *region = verifier->code.items[0].region; region->parent;
         region = region->parent)
        if (region->kind != REGION_TRY)
            verifier_refuse(verifier, "the method starts inside a handler");
}

/* ---- Transfers of control ---- */

static void check_entry(Verifier *verifier, const Region *from, const Instruction *target) {
    for (const Region *region = target->region; region != from; region = region->parent) {
        if (region->kind != REGION_TRY)
            verifier_refuse(verifier, "only an exception can enter the handler at IL_%04x",
                            region->start);
        if (region->start != target->start)
            verifier_refuse(verifier, "the branch to IL_%04x enters the middle of a try block",
                            target->start);
        if (verifier->state.stack.count)
            verifier_refuse(verifier,
                            "the try block at IL_%04x is entered with values on the stack\n  "
                            "found:  %s\n  needed: []",
                            target->start,
                            value_describe_stack(verifier, verifier->state.stack.items,
                                                 verifier->state.stack.count));
    }
}

void structure_check_branch(Verifier *verifier, const Instruction *target) {
    const Region *region = verifier->current->region;
    if (!contains(region, target))
        verifier_refuse(verifier, "control passes out of %s",
                        region->kind == REGION_FINALLY  ? "a finally or fault without endfinally"
                        : region->kind == REGION_FILTER ? "a filter without endfilter"
                                                        : "a try block or handler without leave");
    check_entry(verifier, region, target);
}

bool structure_check_leave(Verifier *verifier, const Instruction *target) {
    bool runs_finally = false;
    const Region *region = verifier->current->region;
    for (; !contains(region, target); region = region->parent) {
        if (region->kind == REGION_FINALLY || region->kind == REGION_FILTER)
            verifier_refuse(verifier, "leave cannot end a finally, fault or filter");
        for (uint32_t i = 0; i < region->clauses.count; i++)
            runs_finally |= region->clauses.items[i].kind == CLAUSE_FINALLY;
    }
    check_entry(verifier, region, target);
    return runs_finally;
}
