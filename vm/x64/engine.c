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
        method->entry ? method->entry : runtime->services->prepare((Vm *)runtime, method);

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
    machine->engine = (Engine){compile, invoke, x64_walk, destroy, NULL};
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
