/* Control flow: the order in which IL blocks are translated, and the stack that crosses edges. */
#include "vm/ir/translate/translator.h"

static Target *new_target(Translator *t, Copy *copy, const IlBlock *source) {
    Target *target = ARENA_NEW(t->arena, Target);
    *target = (Target){.copy = copy, .source = source, .entry = translate_new_block(t, source)};
    if (source->is_loop_header) target->header = translate_new_block(t, source);
    VECTOR_PUSH(t->arena, &t->pending, target);
    /* In order of offset, every forward edge to a block is known before the block starts. */
    Target **pending = t->pending.items;
    for (uint32_t i = t->pending.count - 1; i && pending[i - 1]->source < source; i--) {
        pending[i] = pending[i - 1];
        pending[i - 1] = target;
    }
    return target;
}

static Variable new_carrier(Translator *t, Item item) {
    if (item.type) return translate_new_variable(t, item.type);
    return (Variable){.index =
                          ir_new_variable(t->function, (IrVariable){.type = item.value->type})};
}

Storage translate_storage_of(IrType type) {
    static const uint8_t storages[] = {STORAGE_NONE, STORAGE_I32,    STORAGE_I64,  STORAGE_F32,
                                       STORAGE_F64,  STORAGE_OBJECT, STORAGE_BYREF};
    return storages[type];
}

static IrType carried_type(const Translator *t, const Variable *carrier) {
    return t->function->variables.items[carrier->index].type;
}

/* An int32 may meet a native int, and a float32 a float64. The edges so far get a conversion. */
static void widen_carrier(Translator *t, Target *target, Variable *carrier, Item wider) {
    Emitter saved = t->out;
    Variable widened = new_carrier(t, wider);
    t->out.block = target->entry;
    target->entry = translate_new_block(t, target->source);
    IrValue *narrow = ir_get(&t->out, carrier->index);
    ir_set(&t->out, widened.index,
           translate_coerce(t, narrow, translate_storage_of(wider.value->type)));
    ir_jump(&t->out, target->entry);
    *carrier = widened;
    t->out = saved;
}

static void carry_stack(Translator *t, Target *target, Items stack) {
    for (uint32_t i = 0; i < stack.count; i++)
        stack.items[i] = translate_make_real(t, stack.items[i]);
    if (!target->carried) {
        target->carried = ARENA_ARRAY(t->arena, Variable, stack.count);
        target->stack.count = stack.count;
        for (uint32_t i = 0; i < stack.count; i++)
            target->carried[i] = new_carrier(t, stack.items[i]);
    }
    for (uint32_t i = 0; i < stack.count; i++) {
        Variable *carrier = &target->carried[i];
        Item item = stack.items[i];
        if (carrier->address) {
            translate_write(t, carrier, item);
            continue;
        }
        if (item.value->type > carried_type(t, carrier) && !target->is_started && !target->header)
            widen_carrier(t, target, carrier, item);
        ir_set(&t->out, carrier->index,
               translate_coerce(t, item.value, translate_storage_of(carried_type(t, carrier))));
    }
}

IrBlock *translate_edge(Translator *t, Copy *copy, uint32_t offset, Items stack) {
    uint32_t index = flow_block_at(t->flow, offset);
    const IlBlock *source = &t->flow->blocks[index];
    Target *target = map_get(&copy->targets, index);
    if (!target) map_put(t->arena, &copy->targets, index, target = new_target(t, copy, source));
    if (stack.count && source->predecessor_count == 1) {
        target->stack.items = arena_copy(t->arena, stack.items, stack.count * sizeof(Item));
        target->stack.count = stack.count;
    } else if (stack.count) {
        carry_stack(t, target, stack);
    }
    bool goes_back =
        target->header && t->current && source->postorder >= t->current->source->postorder;
    return goes_back ? target->header : target->entry;
}

static IrBlock *edge_to(Translator *t, uint32_t offset) {
    return translate_edge(t, t->current->copy, offset, t->stack);
}

/* A box that one edge has to make, all edges share. */
static void settle_stack(Translator *t) {
    for (uint32_t i = 0; i < t->stack.count; i++)
        t->stack.items[i] = translate_make_real(t, t->stack.items[i]);
}

void translate_branch(Translator *t, IrValue *condition) {
    if (condition->op == IR_CONST && !t->function->keeps_all_branches) {
        ir_jump(&t->out,
                edge_to(t, condition->integer ? t->instruction.target : t->instruction.next));
        return;
    }
    if (condition->op == IR_CONST)
        condition = ir_get(&t->out, ir_new_variable(t->function, (IrVariable){.type = IR_I32}));
    settle_stack(t);
    IrBlock *taken = edge_to(t, t->instruction.target), *next = edge_to(t, t->instruction.next);
    ir_branch(&t->out, IR_EQ, condition, ir_int(t->function, 0), next, taken);
}

void translate_switch(Translator *t) {
    IrValue *selector = translate_pop(t);
    uint32_t count = t->instruction.target_count;
    if (selector->type == IR_I64) {
        IrValue *limit = ir_constant(t->function, IR_I64, count);
        IrValue *clamped = ir_new_value(t->function, IR_SELECT, IR_I64,
                                        OPERANDS(selector, limit, selector, limit));
        clamped->condition = IR_ULT;
        selector = translate_coerce(t, ir_emit(&t->out, clamped), STORAGE_I32);
    }
    settle_stack(t);
    IrBlock **cases = ARENA_ARRAY(t->arena, IrBlock *, count + 1);
    cases[count] = edge_to(t, t->instruction.next);
    for (uint32_t i = count; i--;) cases[i] = edge_to(t, il_target(&t->instruction, i));
    IrBlock *block = t->out.block;
    ir_end(&t->out, count ? IR_SWITCH : IR_JUMP, count ? selector : NULL);
    for (uint32_t i = 0; i <= count; i++) ir_link(t->function, block, cases[i]);
}

void translate_return(Translator *t) {
    IrValue *result = NULL;
    if (t->result_address)
        translate_store(t, (Address){.base = t->result_address}, t->result, translate_pop_item(t));
    else if (t->result->storage != STORAGE_NONE)
        result = translate_narrow(t, translate_pop(t), t->result->storage);
    if (!t->inlining) {
        ir_end(&t->out, IR_RETURN, result);
        return;
    }
    if (result) ir_set(&t->out, t->inlining->exit.result, result);
    ir_jump(&t->out, t->inlining->exit.continuation);
}

static void start_block(Translator *t, Target *target) {
    t->current = target;
    target->is_started = true;
    t->out.block = target->entry;
    if (target->header) {
        ir_jump(&t->out, target->header);
        t->out.block = target->header;
    }
    t->out.here.offset = target->source->start;
    t->out.site = NULL;
    t->out.handler = translate_handler(t, target->copy, target->source->clause);
    t->stack.count = 0;
    for (uint32_t i = 0; i < target->stack.count; i++)
        translate_push_item(t, target->carried ? translate_read(t, &target->carried[i])
                                               : target->stack.items[i]);
    translate_count_block(t);
}

static const Gap *gap_at(const Method *definition, uint32_t offset) {
    uint32_t low = 0, high = definition->gap_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (definition->gaps[middle].offset == offset) return &definition->gaps[middle];
        if (definition->gaps[middle].offset < offset) low = middle + 1;
        else high = middle;
    }
    return NULL;
}

static void translate_block(Translator *t, Target *target) {
    start_block(t, target);
    uint32_t offset = target->source->start;
    for (; t->out.block && offset < target->source->end; offset = t->instruction.next) {
        t->out.here.offset = offset;
        t->out.site = NULL;
        const Gap *gap = gap_at(t->method->definition, offset);
        t->previous = offset == target->source->start ? (IlInstruction){0} : t->instruction;
        const char *damage = body_decode(&t->flow->body, offset, &t->instruction);
        if (t->runtime->options.observes && !damage) translate_observe(t);
        if (gap) translate_failure(t, gap->failure);
        else if (damage) translate_failure(t, (Failure){FAILURE_BAD_IMAGE, damage});
        else translate_instruction(t);
    }
    if (!t->out.block) return;
    IrBlock *next = edge_to(t, offset);
    ir_jump(&t->out, next);
}

void translate_blocks(Translator *t, uint32_t offset) {
    IrBlock *first = translate_edge(t, &t->root, offset, (Items){0});
    /* Most methods are one block, which can simply go on from here. */
    if (offset == 0 && t->flow->blocks[0].predecessor_count == 1)
        VECTOR_LAST(&t->pending)->entry = t->out.block;
    else ir_jump(&t->out, first);
    while (t->pending.count) translate_block(t, VECTOR_POP(&t->pending));
}
