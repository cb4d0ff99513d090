/* The engine's entry points. On other processors nothing else in this folder is linked. */
#include "vm/x64/x64.h"

#ifdef __x86_64__

#include <cpuid.h>

#include "vm/ir/compile.h"
#include "vm/x64/generator.h"

bool x64_has_bmi2(Machine *machine) {
    if (machine->bmi2 == FEATURE_UNKNOWN) {
        unsigned a, b, c, d;
        bool is_present = __get_cpuid_count(7, 0, &a, &b, &c, &d) && b & bit_BMI2;
        machine->bmi2 = is_present ? FEATURE_PRESENT : FEATURE_ABSENT;
    }
    return machine->bmi2 == FEATURE_PRESENT;
}

static bool counts_bits(Engine *engine) {
    Machine *machine = (Machine *)engine;
    if (machine->bit_counts == FEATURE_UNKNOWN) {
        unsigned a, b, c, d;
        bool is_present = __get_cpuid(1, &a, &b, &c, &d) && c & bit_POPCNT &&
                          __get_cpuid(0x80000001, &a, &b, &c, &d) && c & bit_LZCNT;
        machine->bit_counts = is_present ? FEATURE_PRESENT : FEATURE_ABSENT;
    }
    return machine->bit_counts == FEATURE_PRESENT;
}

/* A block is sure to run, cold paths aside, if none before it returns or jumps over it. */
static void expect_callees(Machine *machine, const IrFunction *function) {
    uint32_t furthest_jump = 0;
    IR_EACH_BLOCK (block, function->blocks) {
        if (block->is_cold) return;
        for (const IrValue *value = block->first; value && furthest_jump <= block->id;
             value = value->next)
            if (value->op == IR_CALL && !value->method->entry &&
                machine->expected_count < MOST_EXPECTED)
                machine->expected[machine->expected_count++] = value->method;
        if (block->last->op == IR_RETURN) return;
        IR_EACH_BLOCK (successor, block->successors)
            if (!successor->is_cold && successor->id > furthest_jump) furthest_jump = successor->id;
    }
}

/* Changing the protection of code takes about as long as compiling a small method. So the methods
   that this one is almost sure to call are compiled with it, and all share one change. */
const void *x64_prepare(Vm *vm, Handle method) {
    Machine *machine = machine_of(vm);
    Runtime *runtime = machine->runtime;
    machine->memory.stays_open = true;
    machine->expected_count = 0;
    const void *entry = runtime->services->prepare(vm, loader_address(&runtime->loader, method));
    for (uint32_t i = 0; i < machine->expected_count; i++)
        runtime->services->prepare(vm, machine->expected[i]);
    if (!x64_memory_seal(&machine->memory)) memory_exhausted();
    return entry;
}

static bool compile(Engine *engine, IrFunction *function) {
    Machine *machine = (Machine *)engine;
    Generator generator = {.machine = machine,
                           .code = &machine->code,
                           .function = function,
                           .arena = function->arena,
                           .optimizes = function->tier == TIER_OPTIMIZED};
    x64_select(&generator);
    x64_allocate(&generator);
    x64_plan_frame(&generator);
    x64_emit_function(&generator);
    Label start = x64_install(machine, generator.optimizes ? 32 : 4);
    if (!start) return false;
    x64_record_routine(&generator, start);
    if (!generator.optimizes) expect_callees(machine, function);
    function->method->entry = x64_code_at(machine, start);
    if (machine->memory.dump_path)
        x64_name_code(machine, start, generator.optimizes ? "optimized" : "baseline",
                      method_describe(&machine->runtime->loader, function->method));
    return true;
}

static bool invoke(Engine *engine, Method *method, const Value *args, Value *result) {
    Machine *machine = (Machine *)engine;
    Runtime *runtime = machine->runtime;
    Registers registers = {0};
    registers.next_instruction =
        method->entry ? method->entry : x64_prepare((Vm *)runtime, method->handle);

    uint32_t count = ir_parameter_types(method, NULL);
    uint8_t types[count + 1];
    Value words[count + 1];
    ir_parameter_types(method, types);
    ArgumentCursor cursor = {0};
    for (uint32_t i = 0; i < count; i++) {
        Register reg = next_argument(&cursor, types[i]);
        Value *to = reg == NO_REGISTER ? &words[cursor.words - 1] : &registers.values[reg];
        *to = types[i] == IR_I32 ? (Value){.i64 = (uint32_t)args[i].i32} : args[i];
    }

    Stack *stack = engine->stack;
    Invocation invocation = {.outer = stack->top};
    stack->top = &invocation;
    machine->stack_limit = stack->low;
    Enter *enter = (Enter *)(uintptr_t)x64_code_at(machine, machine->stubs.enter);
    bool has_returned = enter(runtime, &registers, words, cursor.words);
    stack->top = invocation.outer;
    if (has_returned) *result = registers.values[ir_is_float(ir_result_type(method)) ? XMM0 : RAX];
    else result->object = machine->caught;
    return has_returned;
}

static void destroy(Engine *engine) {
    Machine *machine = (Machine *)engine;
    x64_memory_stop(&machine->memory);
    x64_free_assembler(&machine->code);
    arena_free(&machine->arena);
}

Engine *x64_engine_new(Runtime *runtime) {
    Machine *machine = loader_allocate(&runtime->loader, sizeof(Machine));
    if (!machine) return NULL;
    machine->engine = (Engine){compile, invoke, x64_walk, destroy, NULL, counts_bits};
    machine->runtime = runtime;
    if (x64_memory_start(&machine->memory) && x64_make_stubs(machine)) return &machine->engine;
    destroy(&machine->engine);
    return NULL;
}

#else

Engine *x64_engine_new(Runtime *runtime) {
    (void)runtime;
    return NULL;
}

#endif
