/* Delegates. Each one calls a method that takes the target and then Invoke's arguments. */
#include "vm/ir/facts.h"
#include "vm/ir/translate/translator.h"

enum { LARGEST_SEARCHED = 8000 /* bytes of IL */ };

void translate_function_pointer(Translator *t) {
    Method *method = resolve_method(t->loader, t->method, t->instruction.token);
    if (method && t->constrained) method = method_dispatch(t->loader, t->constrained, method);
    if (!translate_expect(t, method != NULL)) return;
    IrValue *handle = NULL;
    if (t->instruction.canonical == OP_LDVIRTFTN) {
        IrValue *receiver = translate_pop(t);
        ir_require_object(&t->out, receiver);
        if (!method->is_final)
            handle = ir_ask(&t->out, receiver, question_for_method(t->runtime, method));
    }
    if (!handle) handle = ir_int(t->function, ir_boxed_entry(t->runtime, method)->handle);
    translate_push_item(
        t, (Item){.value = ir_unary(&t->out, IR_UWIDEN, IR_I64, handle), .function = method});
}

static IrValue *new_closure(Translator *t, Type *delegate, IrValue *target, IrValue *method) {
    IrValue *closure = ir_new_value(t->function, IR_NEW_CLOSURE, IR_REF, OPERANDS(target, method));
    closure->class = closure->known_type = delegate;
    closure->is_exact = closure->never_null = true;
    return closure;
}

void translate_new_closure(Translator *t, Type *delegate) {
    Item pointer = translate_pop_item(t);
    IrValue *target = translate_pop(t), *null = ir_constant(t->function, IR_REF, 0);
    Method *invoke = type_find_method(t->loader, delegate, "Invoke", ANY_PARAMETER_COUNT);
    if (!translate_expect(t, invoke != NULL)) return;
    Method *method = pointer.function;
    IrValue *handle = translate_coerce(t, pointer.value, STORAGE_I32);
    if (!method->is_static) {
        ir_require(&t->out, IR_NE, target, null, FAULT_NULL_DELEGATE_TARGET);
    } else if (method->parameters.count == invoke->parameters.count) {
        target = null;
        handle = ir_int(t->function, state_static_thunk(t->runtime, method)->handle);
    }
    translate_push(t, ir_emit(&t->out, new_closure(t, delegate, target, handle)));
    translate_count_allocation(t, delegate, method);
}

static bool reads(const Translator *t, const IlInstruction *load, const IrValue *value) {
    if (load->canonical != OP_LDLOC && load->canonical != OP_LDARG) return false;
    const Variable *variable = &t->variables[flow_variable_of(t->flow, load)];
    if (variable->value || variable->address) return variable->value == value;
    /* It was read by the last instruction, so it has not changed since. */
    return value->op == IR_GET && value->index == variable->index &&
           t->previous.canonical == load->canonical && t->previous.integer == load->integer;
}

/* Whether every load of the local comes right after a store of it and a store of a field, as in the
   idiom: compilers use one such local for several. */
static bool is_scratch_local(const Translator *t, const IlInstruction *save) {
    if (t->flow->body.code.length > LARGEST_SEARCHED ||
        flow_has(t->flow, t->flow->addressed, (uint32_t)flow_variable_of(t->flow, save)))
        return false;
    IlInstruction now = {0}, last = {0}, second_last = {0};
    for (; now.next < t->flow->body.code.length && !body_decode(&t->flow->body, now.next, &now);
         second_last = last, last = now)
        if (now.canonical == OP_LDLOC && now.integer == save->integer &&
            (last.canonical != OP_STFLD || second_last.canonical != OP_STLOC ||
             second_last.integer != save->integer))
            return false;
    return true;
}

bool translate_cached_closure(Translator *t, IrValue *holder, Field *field) {
    enum {
        BRANCH = 1,
        HOLDER = 3,
        TARGET,
        FUNCTION,
        CONSTRUCTOR,
        SAVE = 8,
        STORE,
        RESTORE,
        LENGTH
    };
    static const uint8_t idiom[LENGTH] = {OP_DUP,   OP_BRTRUE, OP_POP,    OP_NOP,
                                          OP_NOP,   OP_LDFTN,  OP_NEWOBJ, OP_DUP,
                                          OP_STLOC, OP_STFLD,  OP_LDLOC};
    if (t->function->tier != TIER_OPTIMIZED || !facts_is_weak_cache(t->runtime, field) ||
        !facts_has_one_store(t->runtime, field))
        return false;
    IlInstruction code[LENGTH];
    for (uint32_t i = 0, offset = t->instruction.next; i < LENGTH; offset = code[i++].next) {
        if (offset >= t->flow->body.code.length || body_decode(&t->flow->body, offset, &code[i]))
            return false;
        if (i == HOLDER || i == TARGET ? !reads(t, &code[i], holder)
                                       : code[i].canonical != idiom[i])
            return false;
    }
    /* The miss must be one block that only this branch leads to, and its local must be its own. */
    const IlBlock *miss = t->current->source + 1;
    if (miss->start != code[BRANCH].next || miss->end != code[RESTORE].next ||
        miss->predecessor_count != 1 || code[BRANCH].target != miss->end ||
        code[STORE].token != t->instruction.token || code[SAVE].integer != code[RESTORE].integer ||
        !is_scratch_local(t, &code[SAVE]))
        return false;
    Method *method = resolve_method(t->loader, t->method, code[FUNCTION].token),
           *constructor = resolve_method(t->loader, t->method, code[CONSTRUCTOR].token);
    if (!method || method->is_static || !constructor || constructor->owner != field->type ||
        !type_lay_out(t->loader, field->type) || t->method->definition->gap_count)
        return false;
    IrValue *closure = new_closure(t, field->type, holder, ir_int(t->function, method->handle));
    closure->is_weak = true;
    closure->place = field;
    translate_push(t, ir_emit(&t->out, closure));
    t->instruction = code[BRANCH];
    translate_branch(t, ir_int(t->function, 1));
    return true;
}

/* The target is an array of at least two delegates, which never changes. The last result counts. */
void translate_multicast(Translator *t) {
    Emitter *out = &t->out;
    Method *invoke = t->method->state->origin;
    IrValue *list = translate_read(t, &t->variables[0]).value;
    uint32_t position = ir_new_variable(t->function, (IrVariable){.type = IR_I32});
    ir_set(out, position, ir_int(t->function, 0));
    IrBlock *loop = ir_new_block(t->function, t->frequency * 4, t->is_cold);
    ir_end_if(out, loop);
    IrValue *index = ir_get(out, position);
    Address element = {list, index, ARRAY_DATA_OFFSET, sizeof(Object *), .is_immutable = true};
    IrValue *closure = ir_load(out, element, STORAGE_OBJECT);
    closure->never_null = true;
    translate_push(t, closure);
    for (uint32_t i = 1; i < t->variable_count; i++)
        translate_push_item(t, translate_read(t, &t->variables[i]));
    translate_call(t, invoke, false);
    if (!out->block) return;
    IrValue *next = ir_binary_with(out, IR_ADD, index, 1), *length = translate_length(t, list);
    ir_set(out, position, next);
    IrBlock *done = ir_new_block(t->function, t->frequency, t->is_cold);
    ir_branch(out, IR_LT, next, length, loop, done);
    out->block = done;
}
