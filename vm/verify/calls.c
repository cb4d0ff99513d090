/* Calls, constructors and the making of delegates. */
#include "vm/verify/verifier.h"

static Method *named_method(Verifier *verifier, const Instruction *instruction) {
    return verifier_need(verifier,
                         resolve_method(verifier->loader, verifier->method, instruction->il.token));
}

static _Noreturn void refuse_use(Verifier *verifier, Method *method, const char *reason) {
    verifier_refuse(verifier, "%s cannot use %s, %s", op_info[verifier->current->il.opcode].text,
                    method_describe(verifier->loader, method), reason);
}

/* The type after `constrained.`, which must have the method; NULL if there is no such prefix. */
static Type *constraint_of(Verifier *verifier, Method *method) {
    if (!(verifier->current->prefixes & PREFIX_CONSTRAINED)) return NULL;
    Loader *loader = verifier->loader;
    Type *type = verifier_type(verifier, verifier->current->constraint);
    if (method->is_static == (verifier->current->il.opcode == OP_CALLVIRT))
        verifier_refuse(verifier, "constrained. goes with callvirt, or with a static method");
    if (!type_is_assignable(loader, type, method->owner))
        refuse_use(
            verifier, method,
            text_format(verifier->arena, "which %s does not have", type_describe(loader, type)));
    return type;
}

/* What holds for call, callvirt, ldftn and ldvirtftn alike. */
static void check_use(Verifier *verifier, Method *method, bool is_dispatched) {
    Opcode opcode = verifier->current->il.opcode;
    if (string_equal(method->name, ".cctor"))
        refuse_use(verifier, method, "which only the VM may call");
    /* F# calls a base constructor with callvirt. */
    bool is_plain_call =
        opcode == OP_CALL || (opcode == OP_CALLVIRT && !verifier->current->prefixes);
    if (method->is_constructor && !is_plain_call)
        refuse_use(verifier, method, "which is a constructor");
    if (method->is_static && (opcode == OP_CALLVIRT || opcode == OP_LDVIRTFTN))
        refuse_use(verifier, method, "which is static");
    if (method->kind == METHOD_KIND_ABSTRACT && !is_dispatched)
        refuse_use(verifier, method, "which is abstract");
    if (method->is_static) verify_access(verifier, method->owner, method->flags, NULL);
    idiom_check_use(verifier, method, opcode == OP_CALL);
}

static bool takes_pointer(const Verifier *verifier, const Method *method) {
    return !verifier->is_trusted && method->is_constructor && method->parameters.count > 0 &&
           method->parameters.items[0]->kind == TYPE_KIND_POINTER;
}

static void require_arguments(Verifier *verifier, const Method *method, const Value *arguments) {
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        Type *type = method->parameters.items[i];
        if (!value_fits(verifier, arguments[i], type))
            verifier_mismatch(verifier, type,
                              text_format(verifier->arena, "%s as argument %u of %s",
                                          type_describe(verifier->loader, type), i + 1,
                                          method->name));
    }
}

/* ---- call and callvirt ---- */

static void construct_this(Verifier *verifier, Method *constructor, Value receiver) {
    const Type *own = verifier->method->owner;
    if (!receiver.is_this || verifier->state.this_bits != THIS_RAW)
        refuse_use(verifier, constructor, "except once, on `this`, in another constructor");
    if (constructor->owner != own && constructor->owner != own->base)
        refuse_use(verifier, constructor, "which is of neither this class nor its base class");
    if (verifier->current->region->kind != REGION_METHOD)
        refuse_use(verifier, constructor, "inside a try block or handler");
    verifier->state.this_bits = THIS_CONSTRUCTED;
}

static void require_receiver(Verifier *verifier, Method *method, Value receiver, Type *constraint) {
    Loader *loader = verifier->loader;
    if (!constraint && type_is_value(method->owner) && verifier->current->il.opcode == OP_CALLVIRT)
        refuse_use(verifier, method, "which is a value type's, without constrained.");
    Type *type = verifier_need(verifier, constraint ? type_byref_to(loader, constraint)
                                                    : method_this_type(loader, method));
    if (!value_fits(verifier, receiver, type))
        verifier_mismatch(verifier, type,
                          text_format(verifier->arena, "%s as the `this` of %s",
                                      type_describe(loader, type), method->name));
    verify_access(verifier, method->owner, method->flags, &receiver);
    if (method->is_constructor && !type_is_value(method->owner))
        construct_this(verifier, method, receiver);
}

static void check_tail_call(Verifier *verifier, const Value *operands, uint32_t count) {
    const Instruction *instruction = verifier->current;
    if (instruction == &VECTOR_LAST(&verifier->code) || instruction[1].il.opcode != OP_RET)
        verifier_refuse(verifier, "a tail call must be followed by ret");
    if (verifier->state.stack.count)
        verifier_mismatch(verifier, NULL, "just the arguments of the tail call");
    for (uint32_t i = 0; i < count; i++)
        if (operands[i].lifetime.pointer == REACH_METHOD && !operands[i].is_this)
            verifier_refuse(verifier, "a tail call cannot be given a pointer into this frame");
        else if (operands[i].lifetime.content == REACH_METHOD)
            verifier_refuse(verifier, "a tail call cannot be given a span over this frame");
}

/* A ref struct's own method may promise more than the one that it overrides, and is known. */
static Method *method_to_trust(Verifier *verifier, Method *method, Type *constraint) {
    if (!constraint || !constraint->is_ref_struct || !type_is_value(constraint)) return method;
    return verifier_need(verifier, method_dispatch(verifier->loader, constraint, method));
}

void verify_call(Verifier *verifier) {
    const Instruction *instruction = verifier->current;
    Method *method = named_method(verifier, instruction);
    Type *constraint = constraint_of(verifier, method);
    check_use(verifier, method, constraint || instruction->il.opcode == OP_CALLVIRT);
    if (instruction->prefixes & PREFIX_READONLY && method->kind != METHOD_KIND_ARRAY_ADDRESS)
        verifier_refuse(verifier, "readonly. goes with ldelema, or with an array's Address");

    uint32_t count = method->parameters.count + !method->is_static;
    const Value *operands = value_pop_many(verifier, count);
    Call call = {method_to_trust(verifier, method, constraint), NULL, operands,
                 idiom_inline_helper(verifier, method)};
    if (!method->is_static) {
        call.receiver = call.arguments++;
        require_receiver(verifier, method, *call.receiver, constraint);
    }
    if (instruction->prefixes & PREFIX_TAIL) check_tail_call(verifier, operands, count);
    if (takes_pointer(verifier, method)) {
        Lifetime lifetime = {.content = idiom_make_span(verifier, method, call.arguments)};
        lifetime_store(verifier, *call.receiver, NULL, (Value){.lifetime = lifetime});
        return;
    }
    require_arguments(verifier, method, call.arguments);
    Lifetime lifetime = lifetime_call(verifier, &call);
    if (method->result->known == KNOWN_VOID) return;
    Value result = value_of_type(verifier, method->result);
    if (type_is_ref_like(method->result)) result.lifetime = lifetime;
    result.lifetime.is_read_only |= !!(instruction->prefixes & PREFIX_READONLY);
    value_push(verifier, result);
}

/* ---- Delegates ---- */

void verify_method_pointer(Verifier *verifier) {
    Method *method = named_method(verifier, verifier->current);
    bool is_virtual = verifier->current->il.opcode == OP_LDVIRTFTN;
    check_use(verifier, method, constraint_of(verifier, method) || is_virtual);
    if (type_is_array(method->owner)) refuse_use(verifier, method, "which has no address");
    if (is_virtual && !value_is_instance_of(verifier, value_pop(verifier), method->owner))
        verifier_mismatch(verifier, method->owner, type_describe(verifier->loader, method->owner));
    value_push(verifier, (Value){.kind = VALUE_NATIVE_INT});
}

/* The method comes from the instruction just before, so that no other number can pose as one. */
static Method *delegate_method(Verifier *verifier) {
    const Instruction *pointer = idiom_previous(verifier, 1), *copy = idiom_previous(verifier, 2);
    bool is_direct = pointer && pointer->il.opcode == OP_LDFTN;
    if (!is_direct && !(copy && copy->il.opcode == OP_DUP && pointer->il.opcode == OP_LDVIRTFTN))
        verifier_refuse(verifier,
                        "a delegate is made only by `ldftn, newobj` or `dup, ldvirtftn, newobj`");
    return named_method(verifier, pointer);
}

static void verify_delegate(Verifier *verifier, Type *type, Value target) {
    Loader *loader = verifier->loader;
    Method *method = delegate_method(verifier);
    Method *invoke =
        verifier_need(verifier, type_find_method(loader, type, "Invoke", ANY_PARAMETER_COUNT));
    /* A static method may take the target as its first argument, as an extension method does. */
    bool binds_first = method->is_static && method->parameters.count > invoke->parameters.count &&
                       type_is_known_reference(loader, method->parameters.items[0]);
    if (!method_stands_for(loader, method, binds_first, invoke)) {
        verifier_excuse_missing(verifier, method->result);
        for (uint32_t i = 0; i < method->parameters.count; i++)
            verifier_excuse_missing(verifier, method->parameters.items[i]);
        verifier_refuse(verifier, "%s, which returns %s, does not have the signature of %s",
                        method_describe(loader, method), type_describe(loader, method->result),
                        type_describe(loader, type));
    }
    if (method->is_static && !binds_first) {
        if (target.kind != VALUE_NULL)
            verifier_mismatch(verifier, NULL, "null as the target of a static method");
        return;
    }
    /* The box of a Nullable holds only its value. */
    if (!binds_first && method->owner->known == KNOWN_NULLABLE)
        refuse_use(verifier, method, "which is a Nullable's, for a delegate");
    Type *wanted = binds_first ? method->parameters.items[0] : method->owner;
    if (!value_is_instance_of(verifier, target, wanted))
        verifier_mismatch(verifier, wanted,
                          text_format(verifier->arena, "%s as the target of %s",
                                      type_describe(loader, wanted), method->name));
    if (!binds_first) verify_access(verifier, wanted, method->flags, &target);
}

/* ---- newobj ---- */

void verify_new_object(Verifier *verifier) {
    Method *constructor = named_method(verifier, verifier->current);
    Type *type = constructor->owner;
    if (!constructor->is_constructor) refuse_use(verifier, constructor, "which is no constructor");
    if (type->is_abstract) refuse_use(verifier, constructor, "whose class is abstract");
    Value result = value_of_type(verifier, type), object = value_boxed(type);
    verify_access(verifier, type, constructor->flags, &object);
    const Value *arguments = value_pop_many(verifier, constructor->parameters.count);
    if (type->is_delegate) {
        verify_delegate(verifier, type, arguments[0]);
    } else if (takes_pointer(verifier, constructor)) {
        result.lifetime.content = idiom_make_span(verifier, constructor, arguments);
    } else {
        require_arguments(verifier, constructor, arguments);
        Lifetime lifetime = lifetime_call(verifier, &(Call){constructor, NULL, arguments, false});
        if (type->is_ref_struct) result.lifetime = lifetime;
    }
    value_push(verifier, result);
}
