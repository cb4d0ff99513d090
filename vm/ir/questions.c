/* There are no vtables. Virtual calls and casts are numbered questions, and each type remembers the
   answers to those that it has been asked. */
#include "vm/ir/state.h"

static uint32_t number_question(Runtime *runtime, uint32_t *number, Question question) {
    if (!*number) {
        *number = runtime->shared->questions.count;
        VECTOR_PUSH(&runtime->arena, &runtime->shared->questions, question);
    }
    return *number;
}

uint32_t question_for_method(Runtime *runtime, Method *method) {
    return number_question(runtime, &method->question, (Question){.method = method});
}

uint32_t question_for_cast(Runtime *runtime, Type *type) {
    return number_question(runtime, &type->cast_question, (Question){.type = type});
}

bool question_type_is_exact(const Type *type) {
    if (type_is_array(type)) {
        /* An int[] may be a uint[] or an array of enums. */
        Storage storage = type->element->storage;
        if (storage != STORAGE_OBJECT) return storage >= STORAGE_F32;
        return question_type_is_exact(type->element);
    }
    for (uint32_t i = 0; type->is_delegate && i < type->arguments.count; i++)
        if (type_is_reference(type->arguments.items[i])) return false;
    return type->is_sealed || type_is_value(type);
}

static Method *find_implementation(Runtime *runtime, Type *type, Method *declared) {
    Method *found = method_dispatch(&runtime->loader, type, declared);
    return found ? ir_boxed_entry(runtime, found) : state_failing_method(runtime, declared, type);
}

uint32_t ir_answer(Vm *vm, Type *type, uint32_t number) {
    Runtime *runtime = runtime_of(vm);
    while (number >= type->answer_count)
        type->answers =
            vector_grow(&runtime->arena, type->answers, &type->answer_count, sizeof(uint32_t));
    if (type->answers[number]) return type->answers[number];
    Question question = runtime->shared->questions.items[number];
    uint32_t answer = ANSWER_NO;
    if (question.method) answer = find_implementation(runtime, type, question.method)->handle;
    else if (type_is_assignable(&runtime->loader, type, question.type)) answer = ANSWER_YES;
    return type->answers[number] = answer;
}
