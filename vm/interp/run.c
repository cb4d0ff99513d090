/* The interpreter's loop: one function, so that its state stays in machine registers. Each handler
   ends in a jump of its own to the next, which the processor predicts separately. */
#include <math.h>
#include <stdlib.h>

#include "vm/interp/code.h"

/* Kept between the newest frame and the C stack, for the C code that a frame may call. */
enum { C_STACK_MARGIN = 2 << 20 };

// clang-format off
#define OPERAND(n) at[WIDE_WORDS + (n)]
#define WIDE_OPERAND(n) (*(const Wide *)&OPERAND(n))
#define REGISTER_AT(offset) (*(Value *)((char *)frame + (offset)))
#define REGISTER(n) REGISTER_AT(OPERAND(n))
#define IN_REGION(Type, offset) ((Type *)((char *)runtime + (offset)))

#define DISPATCH() goto *((const Wide *)at)->handler
#define GO(words) do { at += (words); DISPATCH(); } while (0)
#define NEXT(operand_words) GO(WIDE_WORDS + (operand_words))
#define BRANCH_IF(condition, operand_words) \
    if (condition) GO(OPERAND(0));          \
    NEXT(operand_words)
#define RAISE_UNLESS(condition, which)         \
    if (__builtin_expect(!(condition), 0)) {   \
        fault = (which);                       \
        goto raise_fault;                      \
    }

/* Registers are always written whole: a load that is wider than the last store is slow. */
#define SET_I32(n, value) REGISTER(n).i64 = (int32_t)(value)
#define SET_I64(n, value) REGISTER(n).i64 = (int64_t)(value)
#define SET_F32(n, value) REGISTER(n).i64 = (Value){.f32 = (float)(value)}.i32
#define SET_F64(n, value) REGISTER(n).f64 = (double)(value)
#define GET_I32(n) REGISTER(n).i32
#define GET_I64(n) REGISTER(n).i64
#define GET_F32(n) REGISTER(n).f32
#define GET_F64(n) REGISTER(n).f64

#define INTEGERS(first, second)                                \
    __attribute__((unused)) int64_t a = (first), b = (second); \
    __attribute__((unused)) uint64_t ua = (uint64_t)a, ub = (uint64_t)b

/* `body` is a macro that takes the value of operand `n`, and then the other arguments. */
#define BOTH_FORMS(name, n, body, ...)                \
    do_##name : {body(GET_I64(n), __VA_ARGS__);}      \
    do_##name##_IMMEDIATE : {body(OPERAND(n), __VA_ARGS__);}

/* As integers, since an empty span has a null base. */
#define OFFSET_FROM(n, bytes) ((char *)(uintptr_t)(REGISTER(n).i64 + (bytes)))
#define FIELD_AT(n) OFFSET_FROM(n, OPERAND((n) + 1))

/* `form` is a macro that takes a name, a check, an address, the number of operands and a C type. */
#define EACH_FORM(form, name, Held)                                                            \
    form(name##_FIELD, , FIELD_AT(1), 3, Held)                                                 \
    form(name##_CHECKED, RAISE_UNLESS(REGISTER(1).pointer, FAULT_NULL_REFERENCE), FIELD_AT(1), 3, Held) \
    form(name##_ELEMENT, , OFFSET_FROM(1, OPERAND(2) + GET_I64(3) * OPERAND(4)), 5, Held)      \
    form(name##_FRAME, , (char *)frame + OPERAND(1), 2, Held)                                  \
    form(name##_REGION, , IN_REGION(char, OPERAND(1)), 2, Held)

/* Packed structs put fields anywhere. */
#define UNALIGNED(Held, address) (((struct __attribute__((packed)) { Held value; } *)(address))->value)
// clang-format on

static inline void pass(const Record *frame, const Word *arguments, Word count, Value *to) {
    for (Word i = 0; i < count; i++) to[i] = *(const Value *)((const char *)frame + arguments[i]);
}

static inline Object *take_cell(Heap *heap, uint32_t size) {
    FreeCell *cell = heap->free_cells[size / 8];
    if (!cell || !heap->uses_free_lists) return (Object *)heap_take_cell(heap, size);
    heap->free_cells[size / 8] = cell->next;
    return &cell->header;
}

Object *interp_run(Interpreter *interpreter, Record *frame, const Word *at) {
    static const void *const handlers[INSTRUCTION_COUNT] = {
#define INSTRUCTION(name) &&do_##name,
#include "vm/interp/instructions.def"
    };
    if (!frame) {
        interpreter->handlers = handlers;
        return NULL;
    }
    Runtime *const runtime = interpreter->runtime;
    Vm *const vm = (Vm *)runtime;
    Heap *const heap = &runtime->heap;
    const char *const limit = (char *)__builtin_frame_address(0) - C_STACK_MARGIN;
    Object *volatile exception = NULL; /* in flight; rarely used, so it need take no register */
    Fault fault;
    Raising raising;
    if ((char *)frame + frame->code->frame_size > limit) runtime->services->overflow_stack(vm);
    DISPATCH();

    // clang-format off
do_MOVE: REGISTER(0) = REGISTER(1); NEXT(2);
do_MOVE_TWO: REGISTER(0) = REGISTER(1); REGISTER(2) = REGISTER(3); NEXT(4);
do_CONSTANT: SET_I64(0, OPERAND(1)); NEXT(2);
do_WIDE_CONSTANT: SET_I64(0, WIDE_OPERAND(1).integer); NEXT(1 + WIDE_WORDS);
do_SELECT: REGISTER(0) = REGISTER(GET_I64(1) ? 2 : 3); NEXT(4);
do_CLEAR: memset(&REGISTER(0), 0, (size_t)OPERAND(1)); NEXT(2);

#define ADD_TO_COUNTER(amount, _) *WIDE_OPERAND(0).counter += (uint64_t)(amount); NEXT(WIDE_WORDS + 1)
    BOTH_FORMS(TALLY, WIDE_WORDS, ADD_TO_COUNTER, )

do_ASK: {
    Type *type = IN_REGION(Type, GET_I64(1));
    uint32_t question = (uint32_t)OPERAND(2);
    uint32_t answer = question < type->answer_count ? type->answers[question] : 0;
    SET_I32(0, answer ? answer : runtime->services->answer(vm, type, question));
    NEXT(3);
}

    /* ---- The tables ---- */

#define COMPUTE(second, value) INTEGERS(GET_I64(1), second); SET_I64(0, value); NEXT(3)
#define INTEGER(name, op, type, value) BOTH_FORMS(name, 2, COMPUTE, value)
#define REAL(name, op, type, operator) \
    do_##name: SET_##type(0, GET_##type(1) operator GET_##type(2)); NEXT(3);
#define UNARY(name, op, from, to, value) \
    do_##name: { __typeof__(GET_##from(1)) v = GET_##from(1); SET_##to(0, value); NEXT(2); }
#define CHECKED(name, op, type, builtin, Held)                                                \
    do_##name: {                                                                              \
        Held result;                                                                          \
        RAISE_UNLESS(!__builtin_##builtin##_overflow((Held)GET_I64(1), (Held)GET_I64(2), &result), \
                     FAULT_OVERFLOW)                                                          \
        SET_##type(0, result);                                                                \
        NEXT(3);                                                                              \
    }

#define BRANCH(second, holds) INTEGERS(GET_I64(1), second); BRANCH_IF(holds, 3)
#define CHECK(second, holds) INTEGERS(GET_I64(1), second); RAISE_UNLESS(holds, (Fault)OPERAND(0)) NEXT(3)
#define STEP(second, holds)                                                                   \
    INTEGERS((int32_t)((uint32_t)GET_I32(1) + (uint32_t)OPERAND(3)), second);                 \
    SET_I64(1, a);                                                                            \
    BRANCH_IF(holds, 4)
#define ON_FLOATS(name, type, holds)                                                          \
    do_COMPARE_##type##_##name: { double x = GET_##type(1), y = GET_##type(2); SET_I64(0, holds); NEXT(3); } \
    do_BRANCH_##type##_##name: { double x = GET_##type(1), y = GET_##type(2); BRANCH_IF(holds, 3); }
#define CONDITION(name, integers, floats)                                                     \
    BOTH_FORMS(COMPARE_##name, 2, COMPUTE, integers) BOTH_FORMS(BRANCH_##name, 2, BRANCH, integers) \
    BOTH_FORMS(CHECK_##name, 2, CHECK, integers) BOTH_FORMS(STEP_##name, 2, STEP, integers)   \
    ON_FLOATS(name, F32, floats) ON_FLOATS(name, F64, floats)

#define TAKE_ADDRESS(name, check, address, words, Held) \
    do_##name: check REGISTER(0).pointer = (address); NEXT(words);
#define READ(name, check, address, words, Held) \
    do_##name: check SET_I64(0, UNALIGNED(Held, address)); NEXT(words);
#define PUT(value, check, address, words, Held) check UNALIGNED(Held, address) = (Held)(value); NEXT(words)
#define WRITE(name, check, address, words, Held) BOTH_FORMS(name, 0, PUT, check, address, words, Held)
#define LOAD(storage, Held) EACH_FORM(READ, LOAD_##storage, Held)
#define STORE(storage, Held) EACH_FORM(WRITE, STORE_##storage, Held)
    EACH_FORM(TAKE_ADDRESS, ADDRESS, char)
#include "vm/interp/operations.def"

    /* ---- Fused operations ---- */

do_CHECK_INDEX:
    RAISE_UNLESS((uint32_t)GET_I32(0) < (uint32_t)REGISTER(1).array->length, FAULT_INDEX_OUT_OF_RANGE)
    NEXT(2);
do_LOAD_RETAIN: REGISTER(0).object = heap_retain(*(Object **)FIELD_AT(1)); NEXT(3);
do_REPLACE: heap_store(heap, (Object **)FIELD_AT(0), REGISTER(2).object); NEXT(3);
do_BRANCH_IF_FIELD: BRANCH_IF(UNALIGNED(int32_t, FIELD_AT(1)) == OPERAND(3), 4);
do_BRANCH_UNLESS_FIELD: BRANCH_IF(UNALIGNED(int32_t, FIELD_AT(1)) != OPERAND(3), 4);
do_ADD_LOADED32: SET_I32(0, (uint32_t)GET_I32(1) + UNALIGNED(uint32_t, FIELD_AT(2))); NEXT(4);
do_ADD_LOADED64: SET_I64(0, (uint64_t)GET_I64(1) + UNALIGNED(uint64_t, FIELD_AT(2))); NEXT(4);
#define ADD_TO_FIELD(addend, Held)                                                            \
    char *field = FIELD_AT(2);                                                                \
    Held old = UNALIGNED(Held, field), sum = (Held)((uint64_t)old + (uint64_t)(addend));      \
    UNALIGNED(Held, field) = sum;                                                             \
    SET_I64(0, old);                                                                          \
    SET_I64(1, sum);                                                                          \
    NEXT(5)
    BOTH_FORMS(ADD_TO_FIELD32, 4, ADD_TO_FIELD, int32_t)
    BOTH_FORMS(ADD_TO_FIELD64, 4, ADD_TO_FIELD, int64_t)
do_RETAIN_STORE: *(Object **)FIELD_AT(0) = heap_retain(REGISTER(2).object); NEXT(3);
do_REPLACE_ELEMENT: heap_store(heap, (Object **)FIELD_AT(0) + GET_I64(2), REGISTER(3).object); NEXT(4);
do_LOAD_TWO:
    REGISTER(0).object = *(Object **)FIELD_AT(1);
    REGISTER(3).object = *(Object **)FIELD_AT(4);
    NEXT(6);

    /* ---- The heap ---- */

do_NEW: {
    uint32_t size = (uint32_t)OPERAND(2);
    Object *object = take_cell(heap, size);
    RAISE_UNLESS(object, FAULT_OUT_OF_MEMORY)
    /* Volatile, or the compiler would call memset for these few words. */
    volatile uint64_t *words = (uint64_t *)object;
    for (size_t i = size / 8; --i;) words[i] = 0;
    *object = (Object){1, (Handle)OPERAND(1)};
    REGISTER(0).object = object;
    NEXT(3);
}
do_NEW_BY_CALL: {
    Object *object = heap_new(heap, IN_REGION(Type, OPERAND(1)));
    RAISE_UNLESS(object, FAULT_OUT_OF_MEMORY)
    REGISTER(0).object = object;
    NEXT(2);
}
#define MAKE_CLOSURE(method, _)                                                               \
    Closure *closure = (Closure *)take_cell(heap, sizeof(Closure));                           \
    RAISE_UNLESS(closure, FAULT_OUT_OF_MEMORY)                                                \
    *closure = (Closure){{1, (Handle)OPERAND(1)}, REGISTER(2).object, (Handle)(method), 0};   \
    REGISTER(0).pointer = closure;                                                            \
    NEXT(4)
    BOTH_FORMS(NEW_CLOSURE, 3, MAKE_CLOSURE, )

do_RETAIN: heap_retain(REGISTER(0).object); NEXT(1);
do_RELEASE: heap_release(heap, REGISTER(0).object); NEXT(1);
do_RETAIN_OWNER: heap_retain(heap_owner(heap, REGISTER(0).pointer)); NEXT(1);
do_RELEASE_OWNER: heap_release(heap, heap_owner(heap, REGISTER(0).pointer)); NEXT(1);

    /* ---- Calls ---- */

#define CALLEE_FRAME ((Record *)((char *)frame + OPERAND(0)))
#define ENTER(handle, first_argument)                                                         \
    do {                                                                                      \
        Method *method = IN_REGION(Method, handle);                                           \
        const Code *code = method->entry;                                                     \
        if (__builtin_expect(!code, 0)) code = runtime->services->prepare(vm, method);        \
        Record *callee = CALLEE_FRAME;                                                        \
        if (__builtin_expect((char *)callee + code->frame_size > limit, 0)) goto overflow;    \
        Word count = OPERAND(2);                                                              \
        pass(frame, &OPERAND(3), count, callee->registers + (first_argument));                \
        *callee = (Record){&OPERAND(4) + count, frame, code};                                 \
        frame = callee;                                                                       \
        at = code->words;                                                                     \
        DISPATCH();                                                                           \
    } while (0)
do_CALL: ENTER(OPERAND(1), 0);
do_CALL_INDIRECT: ENTER(GET_I64(1), 0);
do_CALL_CLOSURE: {
    const Closure *closure = REGISTER(1).pointer;
    CALLEE_FRAME->registers[0].object = closure->target;
    ENTER(closure->method, 1);
}

#define CALL_OUT(member)                                                                      \
    do {                                                                                      \
        Record *top = CALLEE_FRAME;                                                           \
        Native *function = WIDE_OPERAND(1).function;                                          \
        Word count = OPERAND(1 + WIDE_WORDS);                                                 \
        pass(frame, &OPERAND(2 + WIDE_WORDS), count, top->registers);                         \
        at = &OPERAND(3 + WIDE_WORDS) + count;                                                \
        *top = (Record){at, frame, NULL};                                                     \
        interpreter->engine.stack->top = top;                                                 \
        int64_t result = function(vm, top->registers).member;                                 \
        REGISTER_AT(at[-1]).i64 = result;                                                     \
        DISPATCH();                                                                           \
    } while (0)
do_CALL_NATIVE: CALL_OUT(i64);
do_CALL_NATIVE_I32: CALL_OUT(i32);

#define LEAVE(value, _)                                                                       \
    int64_t result = (value);                                                                 \
    at = frame->return_to;                                                                    \
    frame = frame->caller;                                                                    \
    REGISTER_AT(at[-1]).i64 = result;                                                         \
    DISPATCH()
    BOTH_FORMS(RETURN, 0, LEAVE, )
do_HALT: return exception;

do_JUMP: GO(OPERAND(0));
do_SWITCH: {
    uint64_t value = (uint64_t)GET_I64(0), count = (uint64_t)OPERAND(1);
    GO(OPERAND(2 + (value < count ? value : count)));
}
do_UNREACHABLE: abort();
    // clang-format on

    /* ---- Exceptions ---- */

overflow:
    interp_publish(interpreter, frame, at + 1);
    runtime->services->overflow_stack(vm);
    abort();
raise_fault:
    interp_publish(interpreter, frame, at + 1);
    exception = runtime->services->create_fault(vm, fault);
    raising = RAISING_THROW;
    goto raise;
do_THROW:
    exception = REGISTER(0).object;
    raising = (Raising)OPERAND(1);
    interp_publish(interpreter, frame, at + 1);
raise : {
    if (raising != RAISING_RESUME)
        exception = runtime->services->search(vm, exception, raising == RAISING_RETHROW);
    Resumption resumption = interp_unwind(interpreter, frame, at + 1);
    frame = resumption.frame;
    at = resumption.at;
    DISPATCH();
}
do_CATCH:
    REGISTER(0).object = exception;
    exception = NULL;
    NEXT(1);
}
