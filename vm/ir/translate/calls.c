/* Calls, and the construction of objects. */
#include "vm/ir/translate/translator.h"

static uint32_t argument_count(const Method *method) {
    return method->parameters.count + !method->is_static;
}

static Item *receiver_of(Translator *t, const Method *method) {
    return &t->stack.items[t->stack.count - argument_count(method)];
}

/* One value for each of the method's arguments; a struct is its address. */
static IrValue **translate_pop_arguments(Translator *t, Method *method, uint32_t *count) {
    *count = argument_count(method);
    IrValue **arguments = ARENA_ARRAY(t->arena, IrValue *, *count);
    t->stack.count -= *count;
    for (uint32_t i = 0; i < *count; i++) {
        arguments[i] = translate_make_real(t, t->stack.items[t->stack.count + i]).value;
        if (i == 0 && !method->is_static) continue;
        arguments[i] = translate_narrow(t, arguments[i],
                                        method->parameters.items[i - !method->is_static]->storage);
    }
    return arguments;
}

IrValue *translate_finish_call(Translator *t, IrOp op, Method *method, IrValue **arguments,
                               uint32_t count, IrValue *callee) {
    IrValues passed = {0};
    for (uint32_t i = 0; i < count; i++) {
        Type *type =
            i || method->is_static ? method->parameters.items[i - !method->is_static] : NULL;
        bool is_split = type && state_is_split(type);
        if (!is_split) VECTOR_PUSH(t->arena, &passed, arguments[i]);
        for (uint32_t j = 0; is_split && j < type->leaf_count; j++)
            VECTOR_PUSH(t->arena, &passed,
                        translate_load_leaf(t, (Address){.base = arguments[i]}, &type->leaves[j]));
    }
    Item result = {0};
    if (method->result->storage == STORAGE_STRUCT) {
        result = (Item){.value = translate_temporary(t, method->result), .type = method->result};
        VECTOR_PUSH(t->arena, &passed, result.value);
    }
    if (callee) VECTOR_PUSH(t->arena, &passed, callee);
    IrValue *call =
        ir_emit(&t->out, ir_new_call(t->function, op, method, passed.count, passed.items));
    if (call->type != IR_VOID) result.value = call;
    if (result.value) translate_push_item(t, result);
    return call;
}

static void call_native(Translator *t, Method *method) {
    const NativeInfo *native = t->runtime->services->find_native(method->name);
    if (!native) {
        translate_failure(t, (Failure){FAILURE_MISSING_METHOD, method_describe(t->loader, method)});
        return;
    }
    uint32_t count;
    IrValue **arguments = translate_pop_arguments(t, method, &count);
    IrValue *result = ir_call_native(&t->out, native, ir_result_type(method), count, arguments);
    if (result->type == IR_REF) result->known_type = method->result;
    if (result->type != IR_VOID)
        translate_push(t, translate_narrow(t, result, method->result->storage));
}

/* Knowing that a throw helper never comes back keeps its path apart from the code that follows. */
static bool always_throws(Translator *t, Method *method) {
    if (t->function->tier == TIER_BASELINE) return false;
    const Flow *flow = flow_of(t->runtime, method);
    return flow && !flow->returns && !flow->has_loop;
}

/* A method takes for granted that it has an object. `call` need not give it one, and for that case
   there is a second form of the method, unless it is the library's. */
static void call_on_object_or_null(Translator *t, Method *method, IrValue **arguments,
                                   uint32_t count) {
    bool has_result = method->result->storage != STORAGE_NONE;
    Variable result = has_result ? translate_new_variable(t, method->result) : (Variable){0};
    IrBlock *next =
        ir_begin_if(&t->out, IR_EQ, arguments[0], ir_constant(t->function, IR_REF, 0), RARELY);
    translate_finish_call(t, IR_CALL, state_static_form(t->runtime, method, ROLE_NULL_THIS),
                          arguments, count, NULL);
    if (has_result) translate_write(t, &result, translate_pop_item(t));
    next = ir_begin_else(&t->out, next, RARELY);
    translate_finish_call(t, IR_CALL, method, arguments, count, NULL);
    if (has_result) translate_write(t, &result, translate_pop_item(t));
    ir_end_if(&t->out, next);
    if (has_result) translate_push_item(t, translate_read(t, &result));
}

/* The library is trusted, but for the `ref` arguments that it is given. */
static bool receiver_may_be_null(const Translator *t, const IrValue *receiver) {
    if (receiver->never_null || !t->flow) return false;
    if (!t->method->module->is_core) return true;
    for (uint32_t i = 0; i < t->method->parameters.count; i++)
        if (t->method->parameters.items[i]->kind == TYPE_KIND_BYREF &&
            t->variables[i + !t->method->is_static].value == receiver)
            return true;
    return false;
}

static void call_managed(Translator *t, Method *method, bool is_virtual) {
    uint32_t count;
    IrValue **arguments = translate_pop_arguments(t, method, &count), *callee = NULL;
    bool is_closure = method->kind == METHOD_KIND_DELEGATE_INVOKE;
    bool dispatches = is_virtual && !method->is_final && !is_closure;
    bool may_lack_object = !method->is_static && receiver_may_be_null(t, arguments[0]);
    if (may_lack_object && !is_virtual && !is_closure && !t->is_tail && !method->module->is_core &&
        arguments[0]->type == IR_REF && flow_of(t->runtime, method) &&
        !flow_of(t->runtime, method)->has_tail_call) {
        call_on_object_or_null(t, method, arguments, count);
        return;
    }
    if (is_virtual || is_closure || may_lack_object) ir_require_object(&t->out, arguments[0]);
    if (dispatches) callee = ir_ask(&t->out, arguments[0], question_for_method(t->runtime, method));
    /* A result that has to be converted makes it an ordinary call. */
    if (t->is_tail && t->role == ROLE_TAIL_BODY && method->result->storage == t->result->storage) {
        translate_tail_call(t, method, arguments, count, callee);
        return;
    }
    TargetProfile *profile = NULL;
    if (dispatches || is_closure)
        profile = translate_profile(t, arguments[0],
                                    is_closure ? DELEGATE_METHOD_OFFSET : OBJECT_TYPE_OFFSET);
    IrOp op = is_closure ? IR_CALL_CLOSURE : dispatches ? IR_CALL_INDIRECT : IR_CALL;
    IrValue *call = translate_finish_call(t, op, method, arguments, count, callee);
    if (call->op != IR_CALL) call->profile = profile;
    else if (always_throws(t, call->method)) ir_end(&t->out, IR_UNREACHABLE, NULL);
}

static bool lay_out_result(Translator *t, Method *method) {
    return translate_expect(t, method->result->storage != STORAGE_STRUCT ||
                                   type_lay_out(t->loader, method->result));
}

void translate_call(Translator *t, Method *method, bool is_virtual) {
    if (!lay_out_result(t, method) || translate_intrinsic(t, method)) return;
    if (method->kind == METHOD_KIND_INTERNAL_CALL) call_native(t, method);
    else if (method->kind >= METHOD_KIND_ARRAY_CONSTRUCTOR &&
             method->kind <= METHOD_KIND_ARRAY_ADDRESS)
        translate_array_method(t, method);
    else if (method->kind == METHOD_KIND_DELEGATE_CONSTRUCTOR ||
             (method->kind == METHOD_KIND_ABSTRACT && !is_virtual))
        translate_failure(t, (Failure){FAILURE_BAD_IMAGE, "Bad IL format."});
    else call_managed(t, method, is_virtual);
}

/* An enum's hash code is its number's, and takes no box on .NET. */
static Method *dispatch_on_value(Translator *t, Type *type, Method *method) {
    bool is_hash = type->is_enum && string_equal(method->name, "GetHashCode") &&
                   method->owner->module->is_core;
    Method *declared = is_hash
                           ? type_find_method(t->loader, loader_known_type(t->loader, KNOWN_OBJECT),
                                              method->name, 0)
                           : method;
    return method_dispatch(t->loader, is_hash ? type->element : type, declared);
}

/* ECMA-335 III.2.1: the receiver is a pointer, to a value that has the method or else needs a box.
 */
static void call_constrained(Translator *t, Type *type, Method *method) {
    Method *own =
        method->is_static || type_is_value(type) ? dispatch_on_value(t, type, method) : method;
    if (!translate_expect(t, own != NULL)) return;
    if (method->is_static || type_is_value(own->owner)) {
        translate_call(t, own, false);
        return;
    }
    Item *receiver = receiver_of(t, method);
    ir_require_object(&t->out, receiver->value);
    *receiver = translate_view(t, (Address){.base = receiver->value}, type);
    if (type_is_value(type)) *receiver = (Item){receiver->value, type, .awaits_box = true};
    translate_call(t, method, true);
}

/* A method of a box that nobody else has seen can run on the value itself. */
static bool call_on_unmade_box(Translator *t, Method *method) {
    Item *receiver = receiver_of(t, method);
    Type *type = receiver->type;
    if (!receiver->awaits_box || t->is_tail || type_nullable_argument(type)) return false;
    Method *own = dispatch_on_value(t, type, method);
    if (!own || !type_is_value(own->owner)) return false;
    IrValue *copy = receiver->value;
    if (type->storage != STORAGE_STRUCT) {
        copy = translate_temporary(t, type);
        ir_store(&t->out, (Address){.base = copy}, type->storage, receiver->value);
    }
    *receiver = (Item){.value = copy};
    translate_call(t, own, false);
    return true;
}

void translate_call_instruction(Translator *t) {
    Method *method = resolve_method(t->loader, t->method, t->instruction.token);
    if (!translate_expect(t, method != NULL)) return;
    bool is_virtual = t->instruction.canonical == OP_CALLVIRT;
    if (t->constrained) call_constrained(t, t->constrained, method);
    else if (!is_virtual || !call_on_unmade_box(t, method)) translate_call(t, method, is_virtual);
}

static void call_constructor(Translator *t, Method *constructor, IrValue *receiver) {
    uint32_t count = constructor->parameters.count;
    translate_push(t, receiver);
    Item *first = receiver_of(t, constructor);
    memmove(first + 1, first, count * sizeof *first);
    *first = (Item){.value = receiver};
    translate_call(t, constructor, false);
}

void translate_newobj(Translator *t) {
    Method *constructor = resolve_method(t->loader, t->method, t->instruction.token);
    if (!translate_expect(t, constructor && type_lay_out(t->loader, constructor->owner))) return;
    Type *type = constructor->owner;
    if (constructor->kind == METHOD_KIND_DELEGATE_CONSTRUCTOR) {
        translate_new_closure(t, type);
    } else if (constructor->kind == METHOD_KIND_ARRAY_CONSTRUCTOR) {
        translate_array_method(t, constructor);
    } else if (type->known == KNOWN_STRING) {
        Method *factory = type_find_overload(t->loader, type, "Construct", constructor->parameters);
        if (translate_expect(t, factory != NULL)) translate_call(t, factory, false);
    } else if (type_is_value(type)) {
        Address value = {.base = translate_temporary(t, type)};
        translate_clear(t, value, type);
        call_constructor(t, constructor, value.base);
        if (t->out.block) translate_push_item(t, translate_view(t, value, type));
    } else {
        IrValue *object = translate_new_object(t, type);
        call_constructor(t, constructor, object);
        translate_push(t, object);
    }
}
