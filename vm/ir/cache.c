#include "vm/ir/cache.h"

#include "vm/ir/support.h"

/* The usual store, of a new closure over the holder into an empty cache, takes no count. */
void cache_store(Emitter *emitter, Address field, IrValue *closure) {
    static const char cache_offsets;
    IrFunction *function = emitter->function;
    IrValue *offset = ir_int(function, field.offset);
    if (closure->op != IR_NEW_CLOSURE) {
        ir_call_native(emitter, &support_store_cached, IR_VOID,
                       OPERANDS(field.base, offset, closure));
        return;
    }
    Address cache_offset = {
        .base = closure, .offset = DELEGATE_CACHE_OFFSET, .place = &cache_offsets};
    IrValue *is_foreign = ir_compare(emitter, IR_NE, closure->operands[0], field.base);
    IrValue *is_unfit =
        ir_binary(emitter, IR_OR, ir_load(emitter, cache_offset, STORAGE_I32), is_foreign);
    IrValue *obstacle = ir_binary(emitter, IR_OR, ir_load(emitter, field, STORAGE_I64),
                                  ir_unary(emitter, IR_UWIDEN, IR_I64, is_unfit));
    IrBlock *next = ir_begin_if(emitter, IR_NE, obstacle, ir_constant(function, IR_I64, 0), RARELY);
    ir_call_native(emitter, &support_store_cached, IR_VOID, OPERANDS(field.base, offset, closure));
    next = ir_begin_else(emitter, next, RARELY);
    IrValue *store = ir_new_store(function, field, STORAGE_OBJECT, closure);
    store->is_weak = true;
    ir_emit(emitter, store);
    ir_store(emitter, cache_offset, STORAGE_I32, offset);
    ir_end_if(emitter, next);
}

static void expand(IrFunction *function, IrValue *idiom) {
    const Field *cache = idiom->place;
    Opening gap;
    Emitter emitter = ir_open(function, idiom, &gap);
    Address field = {.base = idiom->operands[0],
                     .offset = (int32_t)cache->offset,
                     .is_captured = true,
                     .place = cache};
    IrValue *cached = ir_new_load(function, field, STORAGE_OBJECT);
    cached->is_weak = true;
    cached->known_type = idiom->class;
    ir_set(&emitter, gap.result, ir_emit(&emitter, cached));
    IrBlock *join = ir_begin_if(&emitter, IR_EQ, cached, ir_constant(function, IR_REF, 0), 0.5F);
    IrValue *made = ir_clone(function, idiom);
    made->is_weak = false;
    made->replacement = NULL;
    cache_store(&emitter, field, ir_emit(&emitter, made));
    ir_set(&emitter, gap.result, made);
    ir_end_if(&emitter, join);
    ir_jump(&emitter, gap.continuation);
}

bool cache_expand(IrFunction *function) {
    IrValues idioms = {0};
    IR_EACH_BLOCK (block, function->blocks)
        IR_EACH (value, block)
            if (value->op == IR_NEW_CLOSURE && value->is_weak)
                VECTOR_PUSH(function->scratch, &idioms, value);
    for (uint32_t i = idioms.count; i--;) expand(function, idioms.items[i]);
    return idioms.count > 0;
}
