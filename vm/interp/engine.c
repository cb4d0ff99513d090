/* The interpreter as an Engine: calls from C, and walking and unwinding its frames. */
#include "vm/interp/code.h"
#include "vm/ir/compile.h"

static bool compile(Engine *engine, IrFunction *function) {
    const Code *code = interp_translate((Interpreter *)engine, function);
    if (code) function->method->entry = code;
    return code != NULL;
}

static const Word *halt_of(const Interpreter *interpreter) {
    return interpreter->halt + 1;
}

static void pass_arguments(const Method *method, const Value *args, Value *registers) {
    uint32_t count = ir_parameter_types(method, NULL);
    /* The room after the arguments is free until the callee starts. */
    uint8_t *types = (uint8_t *)(registers + count);
    ir_parameter_types(method, types);
    for (uint32_t i = 0; i < count; i++)
        registers[i] = types[i] == IR_I32 ? (Value){.i64 = args[i].i32} : args[i];
}

static bool invoke(Engine *engine, Method *method, const Value *args, Value *result) {
    Interpreter *interpreter = (Interpreter *)engine;
    Runtime *runtime = interpreter->runtime;
    const Code *code = method->entry;
    if (!code) code = runtime->services->prepare((Vm *)runtime, method);
    Stack *stack = engine->stack;
    Record *top = stack->top, *base = top ? top + 1 : (Record *)stack->low;
    *base = (Record){.caller = top};
    Record *frame = (Record *)(base->registers + 1);
    *frame = (Record){halt_of(interpreter), base, code};
    pass_arguments(method, args, frame->registers);
    Object *exception = interp_run(interpreter, frame, code->words);
    stack->top = top;
    *result = exception ? (Value){.object = exception} : base->registers[0];
    return !exception;
}

void interp_publish(Interpreter *interpreter, Record *frame, const Word *at) {
    Record *top = (Record *)((char *)frame + frame->code->frame_size);
    *top = (Record){at, frame, NULL};
    interpreter->engine.stack->top = top;
}

static const Stop *stop_at(const Code *code, const Word *at) {
    uint32_t position = (uint32_t)(at - code->words), low = 0, high = code->stop_count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if (code->stops[middle].position < position) low = middle;
        else high = middle;
    }
    assert(low < code->stop_count);
    return &code->stops[low];
}

static void walk(Engine *engine, const Stack *stack, FrameVisitor *visit, void *context) {
    for (const Record *callee = stack->top; callee;) {
        const Record *record = callee->caller;
        const Code *code = record->code;
        if (!code) {
            callee = record->caller;
            continue;
        }
        Frame frame = {stop_at(code, callee->return_to)->site, code->layout,
                       (char *)record + code->slots_offset,
                       record->return_to == halt_of((Interpreter *)engine)};
        if (!visit(context, &frame)) return;
        callee = record;
    }
}

static void release_frame(Heap *heap, Record *frame, const Stop *stop) {
    for (uint32_t i = 0; i < stop->owned_count; i++) {
        const Owned *owned = &stop->owned[i];
        void *value = owned->constant;
        if (owned->in_register) value = ((Value *)((char *)frame + owned->in_register))->pointer;
        heap_release(heap, owned->is_pointer ? heap_owner(heap, value) : value);
    }
    const FrameLayout *layout = frame->code->layout;
    char *slots = (char *)frame + frame->code->slots_offset;
    for (uint32_t i = 0; i < layout->counted_slot_count; i++)
        heap_clear_values(heap, layout->slots[i].type, slots + layout->slots[i].offset, 1);
}

Resumption interp_unwind(Interpreter *interpreter, Record *frame, const Word *at) {
    for (; frame->code; at = frame->return_to, frame = frame->caller) {
        const Stop *stop = stop_at(frame->code, at);
        if (stop->landing) return (Resumption){frame, frame->code->words + stop->landing};
        release_frame(&interpreter->runtime->heap, frame, stop);
    }
    return (Resumption){frame, at};
}

static void destroy(Engine *engine) {
    (void)engine; /* all is in the runtime's arena */
}

Engine *interp_engine_new(Runtime *runtime) {
    Interpreter *interpreter = ARENA_NEW(&runtime->arena, Interpreter);
    interpreter->engine = (Engine){compile, invoke, walk, destroy, NULL, NULL};
    interpreter->runtime = runtime;
    interp_run(interpreter, NULL, NULL);
    interpreter->halt[0] = offsetof(Record, registers);
    ((Wide *)(interpreter->halt + 1))->handler = interpreter->handlers[DO_HALT];
    return &interpreter->engine;
}
