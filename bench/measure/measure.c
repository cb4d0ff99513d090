/* Runs one benchmark. Counting slows code down, so the costs and the time come from separate VMs.
 */
#include <stdlib.h>

#include "bench/measure/sampling.h"
#include "bench/run/allocations.h"
#include "vm/base/system.h"
#include "vm/ir/state.h"
#include "vm/verify/verify.h"

/* Enough calls for what is lazy to have happened, and for the optimizer to have a profile. */
enum { SETTLING_CALLS = 8, COUNTED_CALLS = 64 };

#define COUNTING_BUDGET (100 * MILLISECOND)

typedef struct Trial {
    Arena *arena;
    Diagnostics *diagnostics;
    Benchmark *benchmark;
    Job job;
    Timing *timing; /* NULL to count costs */
    Vm *vm;
    Runtime *runtime;
    Module *module;
    Object *instance;
    Method *repeating, *idle;
    Value *arguments; /* of the repeating method */
} Trial;

_Noreturn static void refuse(Trial *trial, const char *reason) {
    diagnostics_file_error(trial->diagnostics, trial->module->image->path, "HOIST4001", "%s: %s",
                           trial->benchmark->full_name, reason);
    vm_exit(trial->vm, STATUS_REFUSED);
}

static void expect_loaded(Trial *trial, bool is_loaded) {
    if (!is_loaded) refuse(trial, trial->runtime->loader.failure.message);
}

/* The class of the instance, or its base, that declares a member: with its type arguments. */
static Type *declaring_type(const Trial *trial, Token member) {
    Type *type = object_type(&trial->runtime->heap, trial->instance);
    Token owner = image_owner(trial->module->image, member);
    while (type->base && (type->module != trial->module || type->definition->token != owner))
        type = type->base;
    return type;
}

static Method *load_method(Trial *trial, Token token, uint32_t parameter_count) {
    Loader *loader = &trial->runtime->loader;
    Method *method = module_method(loader, trial->module, token);
    Method *inherited = method && method->owner->is_open
                            ? type_find_method(loader, declaring_type(trial, token), method->name,
                                               (int)parameter_count)
                            : NULL;
    if (inherited) method = inherited;
    expect_loaded(trial, method && method_load_signature(loader, method));
    if (method->is_open) refuse(trial, "a generic class or method cannot be measured");
    if (method->parameters.count != parameter_count)
        refuse(trial, text_format(trial->arena, "%s takes %u arguments, and is given %u",
                                  method->name, method->parameters.count, parameter_count));
    if (!method->is_static)
        method =
            method_dispatch(loader, object_type(&trial->runtime->heap, trial->instance), method);
    expect_loaded(trial, method != NULL);
    return method;
}

/* The result is borrowed. */
static Value convert(Trial *trial, const Setting *setting, const Type *type) {
    const AttributeValue *value = setting->value;
    bool is_real = value->element == ELEMENT_R4 || value->element == ELEMENT_R8,
         is_number = value->element <= ELEMENT_R8 && !value->is_null;
    double real = is_real ? value->real : (double)value->integer;
    if (is_number && type->storage == STORAGE_F32) return (Value){.f32 = (float)real};
    if (is_number && type->storage == STORAGE_F64) return (Value){.f64 = real};
    if (is_number && !is_real && type->storage != STORAGE_NONE && type->storage <= STORAGE_I64)
        return (Value){.i64 = value->integer};
    if (value->is_null && type_is_reference(type)) return (Value){0};
    if (value->element != ELEMENT_STRING ||
        (type->known != KNOWN_STRING && type->known != KNOWN_OBJECT))
        refuse(trial, text_format(trial->arena,
                                  "the value for %s does not fit its type; numbers, enums, strings "
                                  "and null are supported",
                                  setting->name));
    return (Value){
        .string = heap_intern(&trial->runtime->heap, utf16_from_text(trial->arena, value->text))};
}

static void call_once(Trial *trial, Method *method, Value argument) {
    Value arguments[] = {{.object = trial->instance}, {.i64 = 1}, argument};
    vm_invoke(trial->vm, ir_repeating_method(trial->runtime, method), arguments);
}

static void apply(Trial *trial, const Setting *setting) {
    Loader *loader = &trial->runtime->loader;
    if (token_table(setting->member) == TABLE_METHOD) {
        Method *setter = load_method(trial, setting->member, 1);
        call_once(trial, setter, convert(trial, setting, setter->parameters.items[0]));
        return;
    }
    Field *field = type_find_field(loader, declaring_type(trial, setting->member), setting->name);
    expect_loaded(trial, field && field_lay_out(loader, field));
    if (field->is_init_only) refuse(trial, "a [Params] field cannot be readonly");
    if (field->is_static) refuse(trial, "a [Params] field cannot be static; a static property can");
    Value value = convert(trial, setting, field->type);
    heap_copy_values(&trial->runtime->heap, field->type, (char *)trial->instance + field->offset,
                     &value, 1);
}

static Method *prepare(Trial *trial) {
    Loader *loader = &trial->runtime->loader;
    const Benchmark *benchmark = trial->benchmark;
    Type *type = module_type(loader, trial->module, benchmark->type);
    Method *constructor = type && !type->is_open && type->kind == TYPE_KIND_CLASS
                              ? type_find_method(loader, type, ".ctor", 0)
                              : NULL;
    if (!constructor)
        refuse(trial, "its class needs a constructor with no parameters, and cannot be generic");
    expect_loaded(trial, type_lay_out(loader, type));
    if (!(trial->instance = heap_new(&trial->runtime->heap, type))) memory_exhausted();
    call_once(trial, constructor, (Value){0});
    uint32_t count = 0, member_count = 0;
    for (;
         member_count < benchmark->settings.count && benchmark->settings.items[member_count].member;
         member_count++)
        apply(trial, &benchmark->settings.items[member_count]);
    Method *method =
        load_method(trial, benchmark->method, benchmark->settings.count - member_count);
    trial->arguments = ARENA_ARRAY(trial->arena, Value, method->parameters.count + 2);
    trial->arguments[0].object = trial->instance;
    for (; count < method->parameters.count; count++)
        trial->arguments[count + 2] =
            convert(trial, &benchmark->settings.items[member_count + count],
                    method->parameters.items[count]);
    if (benchmark->setup) call_once(trial, load_method(trial, benchmark->setup, 0), (Value){0});
    return ir_repeating_method(trial->runtime, method);
}

/* Returns the nanoseconds that it took. */
static uint64_t repeat(Trial *trial, Method *repeating, uint64_t calls) {
    trial->arguments[1].i64 = (int64_t)calls;
    uint64_t start = system_nanoseconds();
    vm_invoke(trial->vm, repeating, trial->arguments);
    return system_nanoseconds() - start;
}

static uint64_t own_bytes(const Runtime *runtime) {
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < runtime->allocation_sites.count; i++)
        if (!runtime->allocation_sites.items[i]->method->module->is_core)
            bytes += runtime->allocation_sites.items[i]->bytes;
    return bytes;
}

/* The totals so far. */
static Costs read_costs(const Runtime *runtime) {
    ClosureCounts closures = allocations_count_closures(runtime);
    return (Costs){(double)runtime->allocated,
                   (double)runtime->heap.kept,
                   (double)closures.environments,
                   (double)closures.delegates,
                   (double)(runtime->allocated - own_bytes(runtime)),
                   0};
}

static void count_costs(Trial *trial, Method *repeating) {
    uint64_t spent = 0, last = 0;
    for (int call = 0; call < SETTLING_CALLS && (call < 3 || spent < COUNTING_BUDGET); call++)
        spent += last = repeat(trial, repeating, 1);
    uint64_t calls = last > COUNTING_BUDGET / COUNTED_CALLS ? 1 : COUNTED_CALLS;
    Costs before = read_costs(trial->runtime);
    repeat(trial, repeating, calls);
    Costs after = read_costs(trial->runtime);
    uint64_t operations = calls * trial->benchmark->operations_per_call;
    double share = 1 / (double)operations;
    trial->benchmark->costs = (Costs){(after.allocated - before.allocated) * share,
                                      (after.kept - before.kept) * share,
                                      (after.environments - before.environments) * share,
                                      (after.delegates - before.delegates) * share,
                                      (after.in_library - before.in_library) * share,
                                      operations};
}

static uint64_t repeat_for_sampler(void *context, bool is_idle, uint64_t calls) {
    Trial *trial = context;
    return repeat(trial, is_idle ? trial->idle : trial->repeating, calls);
}

static void take_samples(Trial *trial, Method *repeating) {
    trial->repeating = repeating;
    trial->idle = ir_repeating_method(trial->runtime,
                                      state_library_method(trial->runtime, "Benchmarks", "Idle"));
    sampler_run(
        trial->arena,
        (Sampler){trial->job, trial->benchmark->operations_per_call, repeat_for_sampler, trial},
        trial->timing);
}

static int conduct(Vm *vm, void *context) {
    Trial *trial = context;
    trial->runtime = runtime_of(vm);
    trial->module = trial->runtime->loader.modules.items[1];
    Method *repeating = prepare(trial);
    if (trial->timing) take_samples(trial, repeating);
    else count_costs(trial, repeating);
    if (trial->benchmark->cleanup)
        call_once(trial, load_method(trial, trial->benchmark->cleanup, 0), (Value){0});
    heap_release(&trial->runtime->heap, trial->instance);
    return EXIT_SUCCESS;
}

Subject benchmark_subject(Arena *arena, Vm *verified) {
    Loader *loader = &runtime_of(verified)->loader;
    Module *module = loader->modules.items[1];
    Subject subject = {.image = module->image};
    TOKEN_EACH (token, image_rows(module->image, TABLE_METHOD)) {
        const Method *method = module_method(loader, module, token);
        if (method && method->gap_count) VECTOR_PUSH(arena, &subject.lacking, method);
    }
    return subject;
}

/* The libraries are read again, so they are verified again. */
static bool take_verification(Loader *loader, const Subject *program, Diagnostics *diagnostics) {
    Verification verification = {0};
    for (uint32_t i = 1; i < loader->modules.count; i++) {
        loader_add_libraries(loader, loader->modules.items[i]);
        if (i > 1) verify_module(loader, loader->modules.items[i], &verification);
    }
    for (uint32_t i = 0; i < program->lacking.count; i++) {
        const Method *known = program->lacking.items[i];
        Method *method = module_method(loader, loader->modules.items[1], known->token);
        if (!method) continue;
        method->gaps = known->gaps;
        method->gap_count = known->gap_count;
    }
    verification_report(&verification, false, diagnostics);
    return !verification.refusals.count;
}

static int run_trial(Trial trial, const Subject *program, const VmOptions *options) {
    if (!(trial.vm = vm_new(program->image, options, trial.diagnostics))) return STATUS_REFUSED;
    int status = take_verification(&runtime_of(trial.vm)->loader, program, trial.diagnostics)
                     ? vm_enter(trial.vm, conduct, &trial)
                     : STATUS_REFUSED;
    vm_free(trial.vm);
    if (status || (trial.timing ? trial.timing->samples.count : trial.benchmark->costs.operations))
        return status;
    diagnostics_file_error(trial.diagnostics, program->image->path, "HOIST4001",
                           "%s: it ends the program", trial.benchmark->full_name);
    return STATUS_REFUSED;
}

int benchmark_measure(Arena *arena, const Subject *program, const BenchOptions *options,
                      Benchmark *benchmark, Diagnostics *diagnostics) {
    Trial trial = {
        .arena = arena, .diagnostics = diagnostics, .benchmark = benchmark, .job = options->job};
    VmOptions counting = options->vm, allocating = options->vm;
    counting.code.counts_allocated = counting.code.counts_sites = counting.heap.counts_kept = true;
    if (counting.code.tiering == TIERING_ADAPTIVE) counting.code.tiering = TIERING_EAGER;
    allocating.code.keeps_allocations = true;
    int status = run_trial(trial, program, &counting);
    trial.timing = &benchmark->time;
    if (!status) status = run_trial(trial, program, &options->vm);
    trial.timing = &benchmark->time_allocating;
    if (!status && options->is_catalogue) status = run_trial(trial, program, &allocating);
    return status;
}
