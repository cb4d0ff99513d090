/* What running code can reach: the heap, the loader, and the services of the VM above it. */
#ifndef VM_IR_RUNTIME_H
#define VM_IR_RUNTIME_H

#include "vm/heap/heap.h"

/* A Vm starts with its Runtime, and sits at the base of the loader's region. So one register
   reaches the free lists, the statics and every Type and Method. */
typedef struct Vm Vm;

/* An argument or a result. Only the member of its type is meaningful. */
typedef union Value {
    int32_t i32;
    int64_t i64;
    float f32;
    double f64;
    Object *object;
    String *string;
    Array *array;
    void *pointer;
} Value;

/* A function in C that managed code calls. Arguments are borrowed and a result is owned. It never
   throws, and calls no managed code. */
typedef Value Native(Vm *vm, const Value *args);

typedef enum NativeEffect {
    NATIVE_PURE,   /* its result depends on its arguments, and on strings, alone */
    NATIVE_READS,  /* changes no managed variable that existed; may allocate, or act outside */
    NATIVE_WRITES, /* may change any managed variable, and so free any object */
} NativeEffect;

typedef struct NativeInfo {
    const char *name;
    Native *function;
    NativeEffect effect;
} NativeInfo;

/* Exceptions that the VM raises. Hoist.Fault in the core library has the same order. */
typedef enum Fault {
    FAULT_NULL_REFERENCE,
    FAULT_INDEX_OUT_OF_RANGE,
    FAULT_DIVIDE_BY_ZERO,
    FAULT_OVERFLOW,
    FAULT_ARITHMETIC,
    FAULT_INVALID_CAST,
    FAULT_ARRAY_TYPE_MISMATCH,
    FAULT_OUT_OF_MEMORY,
    FAULT_NULL_DELEGATE_TARGET,
} Fault;

/* A place in the IL. It lives as long as the VM. */
typedef struct Site {
    Method *method;
    const struct Site *caller; /* where `method` was inlined, or NULL */
    uint32_t offset;
} Site;

enum { NO_VARIABLE = -1 };

typedef struct FrameSlot {
    Type *type;
    uint32_t offset;
    int32_t variable; /* the argument or, counting on from the last, the local; or NO_VARIABLE */
} FrameSlot;

/* A function's slot area, aligned to 8 bytes. It lives as long as the VM.

   Slots that hold references come first, in `counted_size` bytes. An engine zeroes those on
   entry, and when an exception leaves the function it calls heap_clear_values on each. */
typedef struct FrameLayout {
    uint32_t size, counted_size;
    const FrameSlot *slots;
    uint32_t slot_count, counted_slot_count;
} FrameLayout;

/* What the code of one IL instruction has allocated, for `--allocs`. */
typedef struct AllocationSite {
    Method *method;
    uint32_t offset;
    Type *type;
    Method *closure_method; /* what a delegate made here calls, or NULL */
    uint64_t count, bytes;  /* at .NET's sizes */
} AllocationSite;

/* An entry of the IL's evaluation stack, as an observer gets it. */
typedef struct StackEntry {
    uint8_t storage;  /* a Storage; a struct comes as its address */
    Type *type;       /* of a struct, or of a value that is yet to be boxed; else NULL */
    Method *function; /* what ldftn or ldvirtftn named, or NULL */
} StackEntry;

/* An IL instruction that observed code is about to run: any of a traced method or, when none
   is, the one that ends Main. It lives as long as the VM. */
typedef struct Step {
    Method *method;
    uint32_t offset, depth;
    const StackEntry *stack; /* the bottom first */
} Step;

/* A fault to plant in the counting of the program's entry point, to show that checks find it. */
typedef enum Miscount { MISCOUNT_NONE, MISCOUNT_MISSING_RELEASE, MISCOUNT_EXTRA_RELEASE } Miscount;

typedef enum Tiering {
    TIERING_ADAPTIVE,  /* baseline code that measures itself, then optimized code where it is hot */
    TIERING_EAGER,     /* the same, but hot at once, for tests */
    TIERING_BASELINE,  /* never optimize */
    TIERING_OPTIMIZED, /* optimize at the first call, with no profile */
} Tiering;

/* Fixed before the first method is compiled. */
typedef struct CodeOptions {
    Tiering tiering;
    uint32_t skipped_passes; /* a bit for each Pass */
    bool checks_ir;          /* run the IR checker after every pass */
    bool counts_allocated;   /* keep Runtime.allocated */
    bool counts_sites;       /* keep Runtime.allocation_sites too */
    bool keeps_allocations;  /* the optimizer removes none */
    bool keeps_locals;       /* the user's references live until overwritten or the method ends */
    bool polls;              /* the user's loops call Services.poll now and then */
    bool observes;           /* the user's variables all stay in their slots, unoptimized */
    const char *traced_methods; /* with `observes`: those whose names contain this, or NULL */
    Miscount miscount;
    const char *shown_methods; /* print the optimized IR of those whose names contain this */
} CodeOptions;

/* The VM's side. All may be called from any fiber's stack. */
typedef struct Services {
    /* Gives the method code, if it has none, and returns its `entry`. */
    const void *(*prepare)(Vm *vm, Method *method);

    /* Replaces the method's code with optimized code. args: its Handle. */
    Native *optimize;

    /* Works out and records a type's answer, which is never 0. */
    uint32_t (*answer)(Vm *vm, Type *type, uint32_t question);

    /* Returns an owned exception. Runs managed code, through Engine.invoke. */
    Object *(*create_fault)(Vm *vm, Fault fault);

    /* The first pass of throwing: records the stack trace and runs filters, through Engine.walk and
       Engine.invoke. Consumes the exception and returns, owned, what its handler is to get. Does
       not return if nothing will catch it. */
    Object *(*search)(Vm *vm, Object *exception, bool is_rethrown);

    /* Reports the top frames and ends the process. */
    void (*overflow_stack)(Vm *vm);

    /* Resets `poll_countdown`; returns an I32 that says whether to let other fibers run. */
    Native *poll;

    /* args: a Step, and then the values on its stack. */
    NativeInfo step;

    /* The `extern` method of Hoist.Native with that name, or NULL. */
    const NativeInfo *(*find_native)(const char *name);
} Services;

typedef struct Runtime {
    Heap heap;
    int32_t poll_countdown;
    uint64_t allocated; /* bytes that the IL has asked for, at .NET's sizes */
    const Services *services;
    struct Engine *engine;
    Loader loader;
    CodeOptions options;
    Method *entry_point;
    VECTOR(AllocationSite *) allocation_sites;
    Arena arena;             /* lives as long as the VM */
    struct IrShared *shared; /* what the IR remembers from one method to the next */
} Runtime;

static inline Runtime *runtime_of(Vm *vm) {
    return (Runtime *)vm;
}

#endif
