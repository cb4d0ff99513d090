/* The first pass of throwing (ECMA-335 I.12.4.2): is there a handler? It records the stack trace
   and runs filters while every frame still stands. The engines do the second pass. */
#include "vm/image/attribute.h"
#include "vm/ir/flow.h"
#include "vm/machine.h"

/* Engine.invoke, with a rule for what it throws. */
static bool exception_invoke(Vm *vm, Invocation invocation, Method *method, const Value *args,
                             Value *result) {
    Fiber *fiber = vm->fiber;
    Invocation outer = fiber->invocation;
    fiber->invocation = invocation;
    bool has_returned = vm->runtime.engine->invoke(vm->runtime.engine, method, args, result);
    fiber->invocation = outer;
    return has_returned;
}

Value vm_invoke(Vm *vm, Method *method, const Value *args) {
    Value result = {0};
    exception_invoke(vm, INVOCATION_PLAIN, method, args, &result);
    return result;
}

/* The program's own limit on the heap must not keep it from being told. */
static Object *create_exception(Vm *vm, Method *creator, const Value *args) {
    Heap *heap = &vm->runtime.heap;
    bool ignored_limit = heap->ignores_limit;
    heap->ignores_limit = true;
    Value exception = vm_invoke(vm, creator, args);
    heap->ignores_limit = ignored_limit;
    return exception.object;
}

Object *exception_create_fault(Vm *vm, Fault fault) {
    if (!vm->create_fault)
        vm->create_fault = state_library_method(&vm->runtime, "Runtime", "CreateFault");
    return create_exception(vm, vm->create_fault, (Value[3]){{.i32 = (int32_t)fault}});
}

static _Noreturn void end_unhandled(Vm *vm, Object *exception) {
    Heap *heap = &vm->runtime.heap;
    heap->ignores_limit = true;
    Method *describe = state_library_method(&vm->runtime, "Runtime", "DescribeUnhandled");
    Value text = {0};
    Buffer message = {0};
    buffer_string(&message, "Unhandled exception. ");
    if (exception_invoke(vm, INVOCATION_GUARDED, describe, &(Value){.object = exception}, &text) &&
        text.string)
        buffer_utf16(&message, string_units(text.string));
    else type_write_name(object_type(heap, exception), NAME_TO_STRING, &message);
    heap_release(heap, text.object);
    buffer_byte(&message, '\n');
    fflush(vm->options.output);
    fwrite(message.chars, 1, message.length, stderr);
    buffer_free(&message);
    vm_exit(vm, STATUS_ABORTED);
}

typedef struct Search {
    Vm *vm;
    Object *thrown;
    Object *wrapper;   /* owned; made when a clause needs it */
    Object *exception; /* one of those two: what the last clause saw */
    Object **trace;    /* NULL for an object that is no Exception */
    bool skips_site;   /* a rethrowing method is in the trace already */
    bool is_handled;
} Search;

static bool is_instance(Vm *vm, const Object *object, Type *type) {
    uint32_t question = question_for_cast(&vm->runtime, type);
    return ir_answer(vm, object_type(&vm->runtime.heap, object), question) == ANSWER_YES;
}

static bool wraps_non_exceptions(const Module *module) {
    if (module->is_core) return true;
    Token attribute =
        attribute_find(module->image, token_make(TABLE_ASSEMBLY, 1),
                       "System.Runtime.CompilerServices.RuntimeCompatibilityAttribute");
    Arena arena = {0};
    AttributeArguments arguments = {0};
    const AttributeValue *flag =
        attribute && attribute_decode(&arena, module->image, attribute, &arguments)
            ? attribute_named(&arguments, "WrapNonExceptionThrows")
            : NULL;
    bool wraps = flag && flag->integer;
    arena_free(&arena);
    return wraps;
}

/* IL can throw any object. An assembly may ask to see those as a RuntimeWrappedException. */
static Object *as_seen_by(Search *search, const Module *module) {
    if (search->trace || !wraps_non_exceptions(module)) return search->thrown;
    Vm *vm = search->vm;
    if (!search->wrapper)
        search->wrapper =
            create_exception(vm, state_library_method(&vm->runtime, "Runtime", "Wrap"),
                             &(Value){.object = search->thrown});
    return search->wrapper;
}

static bool passes_filter(const Search *search, const Frame *frame, Method *method,
                          uint32_t clause) {
    Vm *vm = search->vm;
    Value args[] = {{.pointer = frame->slots}, {.object = search->exception}}, result = {0};
    Method *filter = ir_filter_method(&vm->runtime, method, clause);
    if (exception_invoke(vm, INVOCATION_FILTER, filter, args, &result)) return result.i32 != 0;
    heap_release(&vm->runtime.heap, result.object);
    return false;
}

static bool has_handler(Search *search, const Frame *frame, const Site *site) {
    Runtime *runtime = &search->vm->runtime;
    const Flow *flow = flow_of(runtime, site->method);
    for (const ExceptionClause *clause = flow ? flow_clause_at(flow, site->offset) : NULL; clause;
         clause = flow_outer_clause(flow, clause)) {
        if (clause->kind > CLAUSE_FILTER) continue;
        search->exception = as_seen_by(search, site->method->module);
        if (clause->kind == CLAUSE_FILTER) {
            if (passes_filter(search, frame, site->method, (uint32_t)(clause - flow->clauses)))
                return true;
            continue;
        }
        Type *caught = resolve_type(&runtime->loader, site->method, clause->catch_type);
        if (caught && is_instance(search->vm, search->exception, caught)) return true;
    }
    return false;
}

static bool search_frame(void *context, const Frame *frame) {
    Search *search = context;
    Vm *vm = search->vm;
    bool is_filter = frame->is_invoked && vm->fiber->invocation == INVOCATION_FILTER;
    for (const Site *site = frame->site; site; site = site->caller) {
        if (search->trace && !search->skips_site) trace_append(vm, search->trace, site);
        search->skips_site = false;
        if (is_filter && !site->caller) break;
        search->is_handled = has_handler(search, frame, site);
        if (search->is_handled) return false;
    }
    return !frame->is_invoked;
}

static Object **trace_of(Vm *vm, Object *exception) {
    Loader *loader = &vm->runtime.loader;
    Type *base = loader_known_type(loader, KNOWN_EXCEPTION);
    if (!is_instance(vm, exception, base)) return NULL;
    if (!vm->trace_offset) vm->trace_offset = type_find_field(loader, base, "_trace")->offset;
    return (Object **)((char *)exception + vm->trace_offset);
}

Object *exception_search(Vm *vm, Object *exception, bool is_rethrown) {
    Search search = {
        vm, exception, NULL, exception, trace_of(vm, exception), .skips_site = is_rethrown};
    if (search.trace && !is_rethrown) trace_clear(vm, search.trace);
    vm->runtime.engine->walk(vm->runtime.engine, &vm->fiber->stack, search_frame, &search);
    if (!search.is_handled && vm->fiber->invocation == INVOCATION_PLAIN)
        end_unhandled(vm, exception);
    heap_release(&vm->runtime.heap, search.exception == exception ? search.wrapper : exception);
    return search.exception;
}
