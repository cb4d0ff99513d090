/* A context is entered through makecontext, and from then on by _longjmp, which needs no system
   call. The fortified _longjmp refuses to change stacks. */
#undef _FORTIFY_SOURCE
#include "vm/base/system_context.h"

#include <setjmp.h>
#include <ucontext.h>

#include "vm/base/system.h"

/* AddressSanitizer cannot clean up more than 64 MB of a stack that is abandoned. */
enum { GUARD_SIZE = 64 * 1024, LARGEST_SANITIZED_STACK = 60 << 20 };

struct SystemContext {
    jmp_buf registers;
    Bytes stack;
    const uint8_t *stopped_at; /* NULL until it has run */
    void (*start)(void *);
    void *argument;
    SystemContext *resumer;
};

/* AddressSanitizer has to be told of each switch. Without it, these are null. */
// NOLINTBEGIN(bugprone-reserved-identifier)
__attribute__((weak)) void __sanitizer_start_switch_fiber(void **, const void *, size_t);
__attribute__((weak)) void __sanitizer_finish_switch_fiber(void *, const void **, size_t *);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *, size_t);
// NOLINTEND(bugprone-reserved-identifier)

static void arrive(SystemContext *context, void *sanitizer_state) {
    Bytes *left = &context->resumer->stack;
    if (__sanitizer_finish_switch_fiber)
        __sanitizer_finish_switch_fiber(sanitizer_state, (const void **)&left->data, &left->length);
}

SystemContext *system_context_of_caller(void) {
    return memset(memory_resize(NULL, sizeof(SystemContext)), 0, sizeof(SystemContext));
}

SystemContext *system_context_new(size_t size, void (*start)(void *), void *argument) {
    if (__sanitizer_start_switch_fiber && size > LARGEST_SANITIZED_STACK)
        size = LARGEST_SANITIZED_STACK;
    uint8_t *mapping = system_map_pages(GUARD_SIZE + size, PAGES_WRITABLE);
    if (!mapping) return NULL;
    if (!system_protect_pages(mapping, GUARD_SIZE, PAGES_NONE)) {
        system_unmap_pages(mapping, GUARD_SIZE + size);
        return NULL;
    }
    SystemContext *context = system_context_of_caller();
    context->stack = (Bytes){mapping + GUARD_SIZE, size};
    context->start = start;
    context->argument = argument;
    return context;
}

void system_context_free(SystemContext *context) {
    if (context->start) {
        Bytes frames = system_context_frames(context);
        if (__asan_unpoison_memory_region)
            __asan_unpoison_memory_region(frames.data, frames.length);
        system_unmap_pages((void *)(context->stack.data - GUARD_SIZE),
                           GUARD_SIZE + context->stack.length);
    }
    memory_free(context);
}

/* makecontext passes only integers. */
static void begin(unsigned high, unsigned low) {
    SystemContext *context = (SystemContext *)(uintptr_t)((uint64_t)high << 32 | low);
    arrive(context, NULL);
    context->start(context->argument);
}

__attribute__((noinline, no_sanitize_address)) static void depart(SystemContext *from,
                                                                  SystemContext *to) {
    from->stopped_at = __builtin_frame_address(0);
    if (to->stopped_at) _longjmp(to->registers, 1);
    ucontext_t entry;
    getcontext(&entry);
    entry.uc_stack = (stack_t){.ss_sp = (void *)to->stack.data, .ss_size = to->stack.length};
    entry.uc_link = NULL;
    uint64_t address = (uintptr_t)to;
    makecontext(&entry, (void (*)(void))begin, 2, (unsigned)(address >> 32), (unsigned)address);
    setcontext(&entry);
}

void system_context_switch(SystemContext *from, SystemContext *to) {
    __builtin_unwind_init(); /* puts the callers' registers in this frame */
    void *sanitizer_state = NULL;
    to->resumer = from;
    if (__sanitizer_start_switch_fiber)
        __sanitizer_start_switch_fiber(&sanitizer_state, to->stack.data, to->stack.length);
    if (_setjmp(from->registers) == 0) depart(from, to);
    arrive(from, sanitizer_state);
}

Bytes system_context_stack(const SystemContext *context) {
    return context->stack;
}

Bytes system_context_frames(const SystemContext *context) {
    const uint8_t *high = context->stack.data + context->stack.length;
    if (!context->stopped_at) return (Bytes){high, 0};
    return (Bytes){context->stopped_at, (size_t)(high - context->stopped_at)};
}
