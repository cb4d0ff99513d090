/* Stack traces: recording them, and writing them as .NET does. */
#include "vm/image/attribute.h"
#include "vm/image/pdb.h"
#include "vm/machine.h"

enum { FIRST_TRACE_LENGTH = 8, MOST_CALLS_KEPT = 80, LONGEST_REPEAT = 20 };

typedef struct Trace {
    Object header;
    int32_t length, unused;
    int64_t count; /* the array's first element */
    const Site *sites[];
} Trace;

void trace_clear(Vm *vm, Object **slot) {
    if (*slot && (*slot)->count == 1) ((Trace *)*slot)->count = 0;
    else heap_store(&vm->runtime.heap, slot, NULL);
}

/* A trace matters most when memory is out, so it does not stop at the limit. */
static Trace *new_trace(Vm *vm, int64_t length) {
    Heap *heap = &vm->runtime.heap;
    Loader *loader = heap->loader;
    if (!vm->trace_type)
        vm->trace_type = type_vector_of(loader, loader_known_type(loader, KNOWN_INT64));
    if (!vm->trace_type || !type_lay_out(loader, vm->trace_type)) memory_exhausted();
    bool ignored_limit = heap->ignores_limit;
    heap->ignores_limit = true;
    Array *array = heap_new_array(heap, vm->trace_type, length);
    heap->ignores_limit = ignored_limit;
    return (Trace *)array;
}

void trace_append(Vm *vm, Object **slot, const Site *site) {
    Trace *trace = (Trace *)*slot;
    if (!trace || trace->header.count > 1 || trace->count + 1 == trace->length) {
        Trace *grown = new_trace(vm, FIRST_TRACE_LENGTH + (trace ? trace->count * 2 : 0));
        if (!grown) return;
        for (; trace && grown->count < trace->count; grown->count++)
            grown->sites[grown->count] = trace->sites[grown->count];
        heap_store(&vm->runtime.heap, slot, &grown->header);
        trace = grown;
    }
    trace->sites[trace->count++] = site;
}

/* ---- Text ---- */

/* The library's plumbing, which .NET does not have or does not show. */
static bool is_hidden(const Method *method) {
    const Image *image = method->module->image;
    if (!method->token ||
        attribute_find(image, method->token, "System.Diagnostics.StackTraceHiddenAttribute"))
        return true;
    Token type = method->owner->token;
    while (image_enclosing_type(image, type)) type = image_enclosing_type(image, type);
    Text space = text_of(image_namespace(image, type));
    return method->module->is_core &&
           (text_is(space, "Hoist") || text_starts_with(space, "System.Runtime."));
}

/* A state machine goes by the name of the method that the user wrote. */
static void write_method(Vm *vm, Method *method, Buffer *out) {
    Loader *loader = &vm->runtime.loader;
    const Image *image = method->module->image;
    Token kickoff = pdb_kickoff_method(image, method->token);
    Method *written = kickoff ? module_method(loader, method->module, kickoff) : NULL;
    buffer_string(out, "   at ");
    method_write_name(loader, written ? written : method, out);
    if (written && !attribute_find(image, kickoff,
                                   "System.Runtime.CompilerServices.AsyncStateMachineAttribute"))
        buffer_string(out, "+MoveNext()");
}

static void write_site(Vm *vm, const Site *site, Buffer *out) {
    const Image *image = site->method->module->image;
    write_method(vm, site->method, out);
    SourceRange range;
    if (pdb_locate(image, site->method->token, site->offset, &range))
        buffer_format(out, " in %s:line %u", pdb_document_path(image, range.document), range.line);
}

DEFINE_NATIVE(trace_text) {
    const Trace *trace = args[0].pointer;
    Buffer text = {0};
    for (int64_t i = 0; trace && i < trace->count; i++) {
        if (is_hidden(trace->sites[i]->method)) continue;
        if (text.length) buffer_byte(&text, '\n');
        write_site(vm, trace->sites[i], &text);
    }
    String *string = native_string_from_text(vm, buffer_as_text(&text));
    buffer_free(&text);
    return (Value){.string = string};
}

typedef struct Capture {
    Vm *vm;
    Object *trace;
} Capture;

static bool capture_frame(void *context, const Frame *frame) {
    Capture *capture = context;
    for (const Site *site = frame->site; site; site = site->caller)
        trace_append(capture->vm, &capture->trace, site);
    return true;
}

DEFINE_NATIVE(capture_trace) {
    Capture capture = {vm, NULL};
    vm->runtime.engine->walk(vm->runtime.engine, &vm->fiber->stack, capture_frame, &capture);
    return (Value){.object = capture.trace};
}

/* ---- Stack overflow ---- */

/* Calls from `start` on that come round again after `length` of them. */
typedef struct Repeat {
    uint32_t start, length;
} Repeat;

/* The newest calls. Those that only go on with the repeat are counted, and not kept. */
typedef struct Calls {
    Method *methods[MOST_CALLS_KEPT];
    uint32_t count;
    Repeat repeat;
    uint64_t repeated;
} Calls;

static bool note_calls(void *context, const Frame *frame) {
    Calls *calls = context;
    Repeat repeat = calls->repeat;
    for (const Site *site = frame->site; site; site = site->caller) {
        if (repeat.length && calls->count == repeat.start + repeat.length &&
            site->method == calls->methods[repeat.start + calls->repeated % repeat.length])
            calls->repeated++;
        else if (calls->count < MOST_CALLS_KEPT) calls->methods[calls->count++] = site->method;
    }
    return calls->count < MOST_CALLS_KEPT;
}

static Repeat find_repeat(const Calls *calls) {
    for (uint32_t start = 0; start < LONGEST_REPEAT; start++)
        for (uint32_t length = 1; length <= LONGEST_REPEAT; length++) {
            uint32_t end = start + length;
            while (end < calls->count && calls->methods[end] == calls->methods[end - length]) end++;
            if (end == MOST_CALLS_KEPT) return (Repeat){start, length};
        }
    return (Repeat){0};
}

static void write_calls(Vm *vm, const Calls *calls, uint32_t start, uint32_t end, Buffer *out) {
    for (uint32_t i = start; i < end; i++) {
        if (is_hidden(calls->methods[i])) continue;
        write_method(vm, calls->methods[i], out);
        buffer_byte(out, '\n');
    }
}

void trace_overflow_stack(Vm *vm) {
    static const char rule[] = "--------------------------------\n";
    Engine *engine = vm->runtime.engine;
    Calls calls = {0};
    engine->walk(engine, &vm->fiber->stack, note_calls, &calls);
    Repeat repeat = find_repeat(&calls);
    uint32_t rest = repeat.start + repeat.length;
    Buffer text = {0};
    buffer_string(&text, "Stack overflow.\n");
    if (repeat.length) {
        calls = (Calls){.repeat = repeat};
        engine->walk(engine, &vm->fiber->stack, note_calls, &calls);
        write_calls(vm, &calls, 0, repeat.start, &text);
        buffer_format(&text, "Repeated %llu times:\n%s",
                      (unsigned long long)calls.repeated / repeat.length + 1, rule);
        write_calls(vm, &calls, repeat.start, rest, &text);
        buffer_string(&text, rule);
        write_calls(vm, &calls, repeat.start,
                    repeat.start + (uint32_t)(calls.repeated % repeat.length), &text);
    }
    write_calls(vm, &calls, rest, calls.count, &text);
    fflush(vm->options.output);
    fwrite(text.chars, 1, text.length, stderr);
    buffer_free(&text);
    vm_exit(vm, STATUS_ABORTED);
}
