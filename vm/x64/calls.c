/* Calls of methods, closures and natives, and throws. */
#include "vm/ir/compile.h"
#include "vm/ir/support.h"
#include "vm/x64/generator.h"

static void emit_saves(Generator *generator, const IrValue *call) {
    for (const Save *save = info_of(generator, call)->saves; save; save = save->next)
        x64_move(generator->code, x64_place_of_home(generator, save->web->saved_at),
                 in_register(save->web->home));
}

void x64_emit_restores(Generator *generator, const IrValue *call) {
    for (const Save *save = info_of(generator, call)->saves; save; save = save->next)
        x64_move(generator->code, in_register(save->web->home),
                 x64_place_of_home(generator, save->web->saved_at));
}

static void store_outgoing(Generator *generator, uint32_t word, const IrValue *argument) {
    x64_store(generator->code, 8, at(RSP, word * 8LL), x64_place(generator, argument));
}

/* Stores the arguments that go on the stack, and adds moves for the others from `first` on. */
static void place_arguments(Generator *generator, const IrValue *call, uint32_t first) {
    ArgumentCursor cursor = {0};
    for (uint32_t i = 0; i < argument_count(call); i++) {
        Register reg = next_argument(&cursor, call->operands[i]->type);
        if (reg == NO_REGISTER) store_outgoing(generator, cursor.words - 1, call->operands[i]);
        else if (i >= first) x64_add_move(generator, reg, call->operands[i], generator->block);
    }
}

/* Calls the method whose Handle is in rax. A call of its own is easier to predict than the stub's.
 */
static void call_handle(Generator *generator) {
    Assembler *code = generator->code;
    const Stubs *stubs = &generator->machine->stubs;
    if (!generator->optimizes || generator->block->is_cold) {
        x64_call(code, stubs->dispatch);
        return;
    }
    Label has_no_code = x64_label(code);
    x64_load(code, 8, R11, at_handle(RAX, offsetof(Method, entry)));
    x64_jump_if_null(code, R11, has_no_code);
    Label ready = x64_here(code);
    x64_call_indirect(code, in_register(R11));

    x64_section(code, SECTION_ASIDE);
    x64_bind(code, has_no_code);
    x64_encode(code, X_LEA, 8, R11, at_label(stubs->prepare));
    x64_jump(code, ALWAYS, ready);
    x64_section(code, SECTION_MAIN);
}

static void call_method(Generator *generator, const IrValue *call) {
    Assembler *code = generator->code;
    Method *method = call->method;
    place_arguments(generator, call, 0);
    x64_emit_moves(generator);
    if (method == generator->function->method && generator->optimizes) {
        x64_call(code, generator->start);
    } else if (method->entry && ir_entry_is_final(method)) {
        x64_call(code, x64_label_of(generator->machine, method->entry));
    } else if (method->entry) {
        x64_call_indirect(code, at_fixed(generator->machine, &method->entry));
    } else {
        x64_load(code, 4, RAX, immediate(method->handle));
        call_handle(generator);
    }
}

static void call_indirect(Generator *generator, const IrValue *call) {
    place_arguments(generator, call, 0);
    x64_load(generator->code, 4, RAX, x64_place(generator, call->operands[argument_count(call)]));
    x64_emit_moves(generator);
    call_handle(generator);
}

static void call_closure(Generator *generator, const IrValue *call) {
    Place closure = x64_place(generator, call->operands[0]);
    bool stays = closure.kind == IN_REGISTER && ONLY(closure.base) & CALLEE_SAVED;
    place_arguments(generator, call, stays);
    x64_emit_moves(generator);
    Register base = stays ? closure.base : RDI;
    x64_load(generator->code, 4, RAX, at(base, DELEGATE_METHOD_OFFSET));
    x64_load(generator->code, 8, RDI, at(base, DELEGATE_TARGET_OFFSET));
    call_handle(generator);
}

static void call_native(Generator *generator, const IrValue *call) {
    Assembler *code = generator->code;
    const Stubs *stubs = &generator->machine->stubs;
    Label returned = x64_label(code);
    if (call->native == &support_new_vector) x64_emit_small_vector(generator, call, returned);
    for (uint32_t i = 0; i < call->operand_count; i++)
        store_outgoing(generator, i, call->operands[i]);
    x64_load(code, 8, RAX, immediate((intptr_t)call->native->function));
    if (call->native->effect == NATIVE_WRITES) {
        x64_call(code, stubs->call_walkable_native);
        x64_add_stop(generator, call);
    } else {
        x64_call(code, stubs->call_native);
    }
    x64_bind(code, returned);
    /* C leaves the rest of a Value undefined, and returns one in rax whatever it holds. */
    Register result = call->type == IR_I32 ? x64_target(generator, call) : RAX;
    if (call->type == IR_I32) x64_encode(code, X_LOAD, 4, result, in_register(RAX));
    x64_define(generator, call, result);
}

void x64_emit_call(Generator *generator, const IrValue *call) {
    bool has_own_frame = !has_frame(generator, generator->block);
    if (has_own_frame) x64_emit_prologue(generator);
    emit_saves(generator, call);
    if (call->op == IR_CALL_NATIVE) {
        call_native(generator, call);
    } else {
        if (call->op == IR_CALL) call_method(generator, call);
        else if (call->op == IR_CALL_INDIRECT) call_indirect(generator, call);
        else call_closure(generator, call);
        x64_add_stop(generator, call);
        x64_define(generator, call, ir_is_float(call->type) ? XMM0 : RAX);
    }
    if (call->next && call->next->op == IR_UNREACHABLE) return;
    x64_emit_restores(generator, call);
    if (has_own_frame) x64_emit_epilogue(generator);
}

void x64_emit_throw(Generator *generator, const IrValue *value) {
    Assembler *code = generator->code;
    x64_load(code, 8, RAX, x64_place(generator, value->operands[0]));
    x64_load(code, 4, R11, immediate(RAISE_THROW + (value->op - IR_THROW)));
    x64_call(code, generator->machine->stubs.raise);
    x64_add_stop(generator, value);
}
