/* Instructions that load, store or take the address of a variable, field or array element. */
#include "vm/verify/verifier.h"

static void push_with(Verifier *verifier, Type *type, Lifetime lifetime) {
    Value value = value_of_type(verifier, type);
    value.lifetime = lifetime;
    value_push(verifier, value);
}

static void push_address(Verifier *verifier, Type *type, Lifetime lifetime) {
    if (type->kind == TYPE_KIND_BYREF)
        verifier_refuse(verifier, "the address of a managed pointer cannot be taken");
    value_push(verifier, value_pointer(type, lifetime));
}

/* ---- Arguments and locals ---- */

static const Variable *named_variable(Verifier *verifier, bool is_argument) {
    uint32_t first = is_argument ? 0 : verifier->argument_count;
    uint32_t count = (is_argument ? verifier->argument_count : verifier->variable_count) - first;
    uint32_t number = (uint32_t)verifier->current->il.integer;
    if (number >= count)
        verifier_refuse(verifier, "there is no %s %u; the method has %u",
                        is_argument ? "argument" : "local", number, count);
    return &verifier->variables[first + number];
}

void verify_variable_access(Verifier *verifier) {
    Opcode opcode = verifier->current->il.canonical;
    const Variable *variable =
        named_variable(verifier, opcode == OP_LDARG || opcode == OP_LDARGA || opcode == OP_STARG);
    if (opcode == OP_LDARG || opcode == OP_LDLOC) {
        push_with(verifier, variable->type, lifetime_of_variable(verifier, variable));
        VECTOR_LAST(&verifier->state.stack).is_this = variable == verifier->variables &&
                                                      !verifier->method->is_static &&
                                                      !verifier->changes_this;
    } else if (opcode == OP_LDARGA || opcode == OP_LDLOCA) {
        push_address(verifier, variable->type, lifetime_of_address(variable));
    } else {
        Value value = value_pop(verifier);
        value_require(verifier, value, variable->type);
        lifetime_store_variable(verifier, variable, value);
    }
}

/* ---- Through managed pointers ---- */

/* The type that the opcode or its token names; Object for the `.ref` forms. */
static Type *operand_type(Verifier *verifier) {
    const IlInstruction *il = &verifier->current->il;
    if (il->element == ELEMENT_END) return verifier_type(verifier, il->token);
    return loader_known_type(verifier->loader, loader_primitive_of(il->element));
}

/* Whether a variable of type `actual` can be accessed by an instruction that names `named`. */
static bool can_access_as(Verifier *verifier, Type *actual, Type *named) {
    Loader *loader = verifier->loader;
    return types_are_equivalent(verifier, actual, named) ||
           (type_is_known_reference(loader, actual) && type_is_known_reference(loader, named) &&
            type_is_assignable(loader, actual, named));
}

/* A reference keeps the type of the variable; a number takes the instruction's. */
static Type *accessed_type(Verifier *verifier, Type *actual, Type *named) {
    return type_is_known_reference(verifier->loader, named) ? actual : named;
}

static const char *describe_operand(Verifier *verifier, Type *named) {
    return verifier->current->il.element == ELEMENT_OBJECT ? "a reference type"
                                                           : type_describe(verifier->loader, named);
}

static Value require_pointer(Verifier *verifier, Value pointer, Type *named) {
    if (verifier->is_trusted && pointer.kind == VALUE_NATIVE_INT)
        return value_pointer(named, (Lifetime){0});
    if (pointer.kind != VALUE_POINTER || !can_access_as(verifier, pointer.type, named))
        verifier_mismatch(verifier, named,
                          text_format(verifier->arena, "a managed pointer to %s",
                                      describe_operand(verifier, named)));
    return pointer;
}

static Value load_through(Verifier *verifier, Value pointer, Type *named) {
    pointer = require_pointer(verifier, pointer, named);
    Value value = value_of_type(verifier, accessed_type(verifier, pointer.type, named));
    value.lifetime = lifetime_load(verifier, pointer, NULL);
    return value;
}

static void store_through(Verifier *verifier, Value pointer, Type *named, Value value) {
    if (pointer.kind == VALUE_STACK_MEMORY) {
        value_require(verifier, value, named);
        idiom_store(verifier, pointer, named);
        return;
    }
    pointer = require_pointer(verifier, pointer, named);
    value_require(verifier, value, accessed_type(verifier, pointer.type, named));
    lifetime_store(verifier, pointer, NULL, value);
}

void verify_indirect_access(Verifier *verifier) {
    Opcode opcode = verifier->current->il.canonical;
    Type *named = operand_type(verifier);
    const Value *operands = value_pop_many(verifier, op_info[opcode].pops);
    if (opcode == OP_LDOBJ) value_push(verifier, load_through(verifier, operands[0], named));
    else if (opcode == OP_STOBJ) store_through(verifier, operands[0], named, operands[1]);
    else if (opcode == OP_CPOBJ)
        store_through(verifier, operands[0], named, load_through(verifier, operands[1], named));
    else lifetime_store(verifier, require_pointer(verifier, operands[0], named), NULL, (Value){0});
}

/* ---- Fields ---- */

void verify_access(Verifier *verifier, Type *owner, uint32_t flags, const Value *receiver) {
    Loader *loader = verifier->loader;
    if (!owner->module->is_core || verifier->method->module->is_core ||
        owner->kind == TYPE_KIND_INTERFACE || (flags & MEMBER_ACCESS_MASK) == MEMBER_ACCESS_PUBLIC)
        return;
    for (Type *user = verifier->method->owner; user; user = type_enclosing(loader, user)) {
        bool is_subclass = false;
        if (type_load_bases(loader, user))
            for (Type *base = user; base; base = base->base)
                is_subclass |= base->definition == owner->definition;
        bool is_own = !receiver || receiver->kind == VALUE_NULL;
        if (!is_own && type_load_bases(loader, receiver->type))
            for (Type *base = receiver->type; base; base = base->base)
                is_own |= base->definition == user;
        if (is_subclass && is_own) return;
    }
    verifier_refuse(verifier,
                    "the member is protected: only a subclass of %s may use it, on its own objects",
                    type_describe(loader, owner));
}

static void check_init_only(Verifier *verifier, const Field *field) {
    const Method *method = verifier->method;
    if (!field->is_init_only || verifier->is_trusted) return;
    bool may_set = field->is_static ? string_equal(method->name, ".cctor")
                                    : method->is_constructor || method_is_init_accessor(method);
    if (!may_set || method->owner != field->owner->definition)
        verifier_refuse(verifier, "%s is initonly: only a constructor of %s can set it",
                        field->name, type_describe(verifier->loader, field->owner));
}

/* Gives the holder of an instance field as a pointer or a struct; an object is as a pointer. */
static Value require_holder(Verifier *verifier, Value holder, const Field *field) {
    Type *owner = field->owner;
    bool is_load = verifier->current->il.opcode == OP_LDFLD;
    if (type_is_value(owner)) {
        if ((holder.kind == VALUE_POINTER || (is_load && holder.kind == VALUE_STRUCT)) &&
            holder.type == owner)
            return holder;
        if (is_load && verifier->is_trusted && value_fits(verifier, holder, owner)) return holder;
        verifier_mismatch(verifier, owner,
                          text_format(verifier->arena, "a managed pointer to %s",
                                      type_describe(verifier->loader, owner)));
    }
    value_require(verifier, holder, owner);
    verify_access(verifier, owner, field->flags, &holder);
    return value_pointer(owner, lifetime_of_heap());
}

static Field *named_field(Verifier *verifier, bool is_static) {
    const IlInstruction *il = &verifier->current->il;
    Field *field =
        verifier_need(verifier, resolve_field(verifier->loader, verifier->method, il->token));
    if (field->is_static != is_static)
        verifier_refuse(verifier, "%s cannot use %s, which is %s", op_info[il->opcode].text,
                        field->name, field->is_static ? "static" : "not static");
    if (field->is_literal)
        verifier_refuse(verifier, "%s is a constant, and has no storage", field->name);
    if (type_is_ref_like(field->type) && (is_static || !field->owner->is_ref_struct))
        verifier_refuse(verifier, "only an instance field of a ref struct can be a %s",
                        type_describe(verifier->loader, field->type));
    if (is_static) verify_access(verifier, field->owner, field->flags, NULL);
    return field;
}

void verify_field_access(Verifier *verifier) {
    Opcode opcode = verifier->current->il.opcode;
    Field *field =
        named_field(verifier, opcode == OP_LDSFLD || opcode == OP_LDSFLDA || opcode == OP_STSFLD);
    uint32_t count = op_info[opcode].pops;
    const Value *operands = value_pop_many(verifier, count);
    Value holder = field->is_static ? value_pointer(field->owner, lifetime_of_heap())
                                    : require_holder(verifier, operands[0], field);
    if (opcode == OP_LDFLD || opcode == OP_LDSFLD) {
        push_with(verifier, field->type, lifetime_load(verifier, holder, field));
    } else if (opcode == OP_LDFLDA || opcode == OP_LDSFLDA) {
        Lifetime lifetime = field->type->is_ref_struct
                                ? holder.lifetime
                                : (Lifetime){.pointer = holder.lifetime.pointer};
        lifetime.is_part = true;
        /* The optimizer counts on the library's initonly fields keeping their objects. */
        lifetime.is_read_only |= field->is_init_only && field->owner->module->is_core;
        push_address(verifier, field->type, lifetime);
    } else {
        value_require(verifier, operands[count - 1], field->type);
        check_init_only(verifier, field);
        lifetime_store(verifier, holder, field, operands[count - 1]);
    }
}

/* ---- Array elements ---- */

/* The element type, or NULL if the array is null. */
static Type *require_vector(Verifier *verifier, Value array) {
    if (array.kind == VALUE_NULL) return NULL;
    if (array.kind != VALUE_OBJECT || array.type->kind != TYPE_KIND_VECTOR)
        verifier_mismatch(verifier, NULL, "an array with one dimension");
    return array.type->element;
}

void verify_element_access(Verifier *verifier) {
    const Instruction *instruction = verifier->current;
    Opcode opcode = instruction->il.canonical;
    const Value *operands = value_pop_many(verifier, op_info[opcode].pops);
    Type *element = require_vector(verifier, operands[0]);
    if (opcode == OP_LDLEN) {
        value_push(verifier, (Value){.kind = VALUE_NATIVE_INT});
        return;
    }
    Type *named = operand_type(verifier);
    if (named->kind == TYPE_KIND_BYREF || !value_is_index(operands[1]) ||
        (element && !can_access_as(verifier, element, named)))
        verifier_mismatch(verifier, named,
                          text_format(verifier->arena, "an array of %s, and an index",
                                      describe_operand(verifier, named)));
    if (opcode == OP_STELEM) {
        value_require(verifier, operands[2], named);
    } else if (opcode == OP_LDELEMA) {
        Lifetime lifetime = lifetime_of_heap();
        lifetime.is_read_only = instruction->prefixes & PREFIX_READONLY;
        push_address(verifier, named, lifetime);
    } else if (!element && instruction->il.element == ELEMENT_OBJECT) {
        value_push(verifier, (Value){.kind = VALUE_NULL});
    } else {
        push_with(verifier, element ? accessed_type(verifier, element, named) : named,
                  (Lifetime){0});
    }
}
