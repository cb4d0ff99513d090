/* Reading contracts from metadata, and comparing those of two methods. */
#include "vm/types/contract.h"

#include "vm/image/attribute.h"
#include "vm/types/internal.h"

#define IS_READ_ONLY "System.Runtime.CompilerServices.IsReadOnlyAttribute"
#define SCOPED_REF "System.Runtime.CompilerServices.ScopedRefAttribute"
#define UNSCOPED_REF "System.Diagnostics.CodeAnalysis.UnscopedRefAttribute"

static bool has_attribute(const Method *method, Token owner, const char *name) {
    return owner && attribute_find(method->module->image, owner, name);
}

Contract contract_of_parameter(const Method *method, uint32_t index) {
    const Type *type = method->parameters.items[index];
    if (!type_is_ref_like(type)) return (Contract){0};
    Token row = method->token ? image_param(method->module->image, method->token, index + 1) : 0;
    bool is_scoped = has_attribute(method, row, SCOPED_REF);
    if (type->kind != TYPE_KIND_BYREF)
        return (Contract){.content = is_scoped ? REACH_METHOD : REACH_ANYWHERE};
    uint32_t direction = image_flags(method->module->image, row) & (PARAM_FLAG_IN | PARAM_FLAG_OUT);
    bool is_out = direction == PARAM_FLAG_OUT;
    Contract contract = {.pointer = is_scoped || is_out ? REACH_METHOD : REACH_RESULT,
                         .content = is_out ? REACH_RESULT : REACH_ANYWHERE,
                         .is_read_only = direction == PARAM_FLAG_IN};
    if (has_attribute(method, row, UNSCOPED_REF)) contract.pointer--;
    return contract;
}

/* A method has somewhere to put a pointer if it returns one, or can write to a ref struct. */
static bool has_outlet(const Method *method) {
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        const Type *type = method->parameters.items[i];
        if (type->kind == TYPE_KIND_BYREF && type->element->is_ref_struct &&
            !contract_of_parameter(method, i).is_read_only)
            return true;
    }
    return type_is_ref_like(method->result);
}

/* On a property, the attribute is not repeated on the accessors. */
static bool is_unscoped(const Method *method) {
    if (has_attribute(method, method->token, UNSCOPED_REF)) return true;
    if (!(method->flags & METHOD_FLAG_SPECIAL_NAME)) return false;
    const Image *image = method->module->image;
    TOKEN_EACH (property, image_properties(image, method->owner->token)) {
        if (image_accessor(image, property, SEMANTICS_GETTER) == method->token)
            return has_attribute(method, property, UNSCOPED_REF);
    }
    return false;
}

Contract contract_of_this(const Method *method) {
    Contract contract = {.pointer = REACH_METHOD, .content = REACH_ANYWHERE};
    if (method->is_constructor) {
        contract.content = REACH_RESULT;
        return contract;
    }
    if (has_outlet(method) && is_unscoped(method)) contract.pointer = REACH_RESULT;
    /* An init accessor writes even to a readonly struct. */
    contract.is_read_only = method->owner->is_ref_struct && !method_is_init_accessor(method) &&
                            (has_attribute(method, method->owner->token, IS_READ_ONLY) ||
                             has_attribute(method, method->token, IS_READ_ONLY));
    return contract;
}

static bool result_has_modifier(const Method *method, const char *name) {
    if (!method->token) return false;
    const Image *image = method->module->image;
    SCRATCH_ARENA(scratch);
    const SigType *type = signature_of(&scratch, image, method->token)->result;
    bool found = false;
    for (; type->element == ELEMENT_MODREQ || type->element == ELEMENT_MODOPT; type = type->inner)
        found |= image_type_is(image, type->token, name);
    arena_free(&scratch);
    return found;
}

/* A lambda or local function has the attribute without the modifier. */
bool contract_returns_read_only(const Method *method) {
    if (method->result->kind != TYPE_KIND_BYREF || !method->token) return false;
    return result_has_modifier(method, "System.Runtime.InteropServices.InAttribute") ||
           has_attribute(method, image_param(method->module->image, method->token, 0),
                         IS_READ_ONLY);
}

bool method_is_init_accessor(const Method *method) {
    return method->flags & METHOD_FLAG_SPECIAL_NAME && method->result->known == KNOWN_VOID &&
           result_has_modifier(method, "System.Runtime.CompilerServices.IsExternalInit");
}

bool contract_field_is_read_only(const Field *field) {
    return attribute_find(field->owner->module->image, field->token, IS_READ_ONLY);
}

bool type_needs_write_guard(const Type *type) {
    bool is_value = type_is_value(type) ||
                    (type->kind == TYPE_KIND_PARAMETER && type->flags & GENERIC_FLAG_VALUE_TYPE);
    return !is_value || type->is_ref_struct;
}

/* ---- One method standing for another ---- */

static bool passes_as(Loader *loader, Type *given, Type *wanted) {
    return given == wanted ||
           (type_is_known_reference(loader, given) && type_is_known_reference(loader, wanted) &&
            type_is_assignable(loader, given, wanted));
}

static bool keeps_promise(const Type *type, Contract actual, Contract promised, bool can_leak) {
    if (type->kind != TYPE_KIND_BYREF) return !can_leak || actual.content >= promised.content;
    if (promised.is_read_only && !actual.is_read_only && type_needs_write_guard(type->element))
        return false;
    if (type->element->is_ref_struct && actual.content != promised.content) return false;
    return !can_leak || actual.pointer >= promised.pointer;
}

bool method_stands_for(Loader *loader, Method *target, uint32_t first, Method *declared) {
    if (target->parameters.count != first + declared->parameters.count ||
        !passes_as(loader, target->result, declared->result))
        return false;
    if (contract_returns_read_only(target) && !contract_returns_read_only(declared) &&
        type_needs_write_guard(target->result->element))
        return false;
    bool can_leak = has_outlet(declared);
    if (!target->is_static && type_is_value(target->owner) && !declared->owner->is_delegate) {
        Contract this_contract = contract_of_this(target);
        if (this_contract.pointer < contract_of_this(declared).pointer) return false;
        can_leak |= target->owner->is_ref_struct && !this_contract.is_read_only;
    }
    for (uint32_t i = 0; i < declared->parameters.count; i++) {
        Type *type = declared->parameters.items[i];
        if (!passes_as(loader, type, target->parameters.items[first + i]) ||
            !keeps_promise(type, contract_of_parameter(target, first + i),
                           contract_of_parameter(declared, i), can_leak))
            return false;
    }
    return true;
}
