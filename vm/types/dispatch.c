/* Which method a virtual call runs (ECMA-335 II.10.3 and II.12.2), worked out when asked.

   Overriding is decided among generic definitions, so that M(T) and M(int) stay apart when T is
   int. A slot is named by the definition of the method that introduced it. A search that finds
   nothing gives NULL with `failed` unset. */
#include "vm/types/internal.h"

enum { LONGEST_OVERRIDE_CHAIN = 256 };

typedef struct Dispatch {
    Loader *loader;
    Type *receiver;
    Method *declared;
    bool failed;
} Dispatch;

static void *checked(Dispatch *dispatch, void *result) {
    dispatch->failed |= !result;
    return result;
}

static bool succeeded(Dispatch *dispatch, bool result) {
    dispatch->failed |= !result;
    return result;
}

/* ---- Matching by name and signature ---- */

/* The definition of the virtual method in `type` itself that has the name and signature of
   `model`. Both are seen from the same generic definition. */
static Method *find_same_signature(Dispatch *dispatch, Type *type, Method *model,
                                   uint32_t least_access) {
    Loader *loader = dispatch->loader;
    const Image *image = type->module->image;
    /* What the core library keeps to itself is not the program's to override or expose. */
    if (type->module->is_core && !model->module->is_core && least_access < MEMBER_ACCESS_FAMILY)
        least_access = MEMBER_ACCESS_FAMILY;
    for (Token token = 0; (token = type_next_method(loader, type, model->name, token));) {
        uint32_t flags = image_flags(image, token);
        if ((flags & (METHOD_FLAG_VIRTUAL | METHOD_FLAG_STATIC)) != METHOD_FLAG_VIRTUAL ||
            (flags & MEMBER_ACCESS_MASK) < least_access)
            continue;
        if (!succeeded(dispatch, method_decode_signature(loader, model))) return NULL;
        SignatureSummary summary = signature_summary(image_signature(image, token));
        if (summary.count != model->parameters.count ||
            summary.generic_count != model->arguments.count)
            continue;
        Method *method = checked(
            dispatch, method_instantiate(loader, method_in(loader, type, token), model->arguments));
        if (!method || !succeeded(dispatch, method_decode_signature(loader, method))) return NULL;
        if (method->result == model->result &&
            type_list_equal(method->parameters, model->parameters))
            return method->definition;
    }
    return NULL;
}

static Method *find_inherited(Dispatch *dispatch, Type *type, Method *model, uint32_t access) {
    if (!succeeded(dispatch, type_load_bases(dispatch->loader, type))) return NULL;
    Method *found = NULL;
    for (Type *base = type->base; base && !found; base = base->base)
        found = find_same_signature(dispatch, base, model, access);
    return found;
}

static void refuse_override(Dispatch *dispatch, Method *method, Method *overridden) {
    Loader *loader = dispatch->loader;
    dispatch->failed = true;
    loader_fail(loader, FAILURE_BAD_TYPE, "%s cannot override %s", method_describe(loader, method),
                method_describe(loader, overridden));
}

static Method *slot_of(Dispatch *dispatch, Method *method) {
    while (method->is_virtual && !(method->flags & METHOD_FLAG_NEW_SLOT)) {
        Method *overridden = find_inherited(dispatch, method->owner, method, 0);
        if (!overridden) break;
        if (overridden->is_final) refuse_override(dispatch, method, overridden);
        method = overridden;
    }
    return method;
}

/* ---- MethodImpl rows ---- */

/* What the row of `type` overrides, if that has the wanted name and can be found. */
static Method *overridden_by_row(Dispatch *dispatch, Type *type, Token row, const char *name) {
    const Image *image = type->module->image;
    Token token = image_cell(image, row, COLUMN_METHOD_IMPL_DECLARATION);
    if (!string_equal(image_name(image, token), name)) return NULL;
    Context context = context_of_type(type);
    Method *method = context_method(dispatch->loader, &context, token);
    if (!method && !failure_is_missing(dispatch->loader->failure)) dispatch->failed = true;
    return method;
}

static Method *body_of_row(Dispatch *dispatch, Type *type, Token row) {
    Context context = context_of_type(type);
    Token token = image_cell(type->module->image, row, COLUMN_METHOD_IMPL_BODY);
    Method *body = checked(dispatch, context_method(dispatch->loader, &context, token));
    return body ? body->definition : NULL;
}

static TokenRange override_rows(const Type *type) {
    return type->token ? image_method_impls(type->module->image, type->token) : (TokenRange){0};
}

/* ---- Classes ---- */

static Method *own_override(Dispatch *dispatch, Type *definition, Method *slot) {
    TOKEN_EACH (row, override_rows(definition)) {
        Method *overridden = overridden_by_row(dispatch, definition, row, slot->name);
        if (overridden && overridden->owner->kind != TYPE_KIND_INTERFACE &&
            slot_of(dispatch, overridden->definition) == slot)
            return body_of_row(dispatch, definition, row);
    }
    if (definition == slot->owner) return slot;
    Loader *loader = dispatch->loader;
    for (Token token = 0; (token = type_next_method(loader, definition, slot->name, token));) {
        if (!(image_flags(definition->module->image, token) & METHOD_FLAG_VIRTUAL)) continue;
        Method *method = checked(dispatch, method_in(loader, definition, token));
        if (method && slot_of(dispatch, method) == slot) return method;
    }
    return NULL;
}

/* A MethodImpl may hand a slot to a method of another slot, whose own overrides then count. */
static Method *final_override(Dispatch *dispatch, Method *method) {
    for (int step = 0; step < LONGEST_OVERRIDE_CHAIN; step++) {
        if (!method || method->is_final || method->is_static) return method;
        Method *slot = slot_of(dispatch, method);
        method = NULL;
        for (Type *type = dispatch->receiver; type && !method; type = type->base)
            method = own_override(dispatch, type->definition, slot);
        if (method && slot_of(dispatch, method) == slot) return method;
    }
    return NULL;
}

/* ---- Interfaces ---- */

static bool lists(TypeList list, const Type *type) {
    for (uint32_t i = 0; i < list.count; i++)
        if (list.items[i] == type) return true;
    return false;
}

static bool serves(const Dispatch *dispatch, Type *interface, bool by_variance) {
    Type *wanted = dispatch->declared->owner;
    return by_variance ? type_varies_to(dispatch->loader, interface, wanted) : interface == wanted;
}

/* Whether the class names the interface again, although its base class has it. */
static bool declares_again(Dispatch *dispatch, Type *definition, const Type *interface) {
    const Image *image = definition->module->image;
    Context context = context_of_type(definition);
    TOKEN_EACH (row, image_interface_impls(image, definition->token)) {
        Token token = image_cell(image, row, COLUMN_INTERFACE_IMPL_INTERFACE);
        Type *named = checked(dispatch, context_type(dispatch->loader, &context, token));
        if (named && (named == interface || lists(named->interfaces, interface))) return true;
    }
    return false;
}

/* `interface` is as the definition sees it. */
static Method *own_implementation(Dispatch *dispatch, Type *definition, Type *interface) {
    Method *declared = dispatch->declared;
    TOKEN_EACH (row, override_rows(definition)) {
        Method *overridden = overridden_by_row(dispatch, definition, row, declared->name);
        if (overridden && overridden->owner == interface && overridden->token == declared->token)
            return body_of_row(dispatch, definition, row);
    }
    if (declared->is_static || definition->kind == TYPE_KIND_INTERFACE || !definition->token)
        return NULL;
    bool is_inherited = definition->base && lists(definition->base->interfaces, interface);
    if (is_inherited && !declares_again(dispatch, definition, interface)) return NULL;
    Method *model = checked(dispatch, method_in(dispatch->loader, interface, declared->token));
    if (!model) return NULL;
    Method *found = find_same_signature(dispatch, definition, model, MEMBER_ACCESS_PUBLIC);
    if (found || is_inherited) return found;
    return find_inherited(dispatch, definition, model, MEMBER_ACCESS_PUBLIC);
}

/* The definition of the method by which `type` itself implements the declared one. */
static Method *implementation_in(Dispatch *dispatch, Type *type, bool by_variance) {
    Type *definition = type->definition;
    TypeList interfaces;
    if (!succeeded(dispatch, type_interfaces_like(dispatch->loader, definition,
                                                  dispatch->declared->owner, &interfaces)))
        return NULL;
    for (uint32_t i = 0; i < interfaces.count; i++) {
        Type *open = interfaces.items[i];
        if (open->definition != dispatch->declared->owner->definition) continue;
        Type *closed =
            type == definition
                ? open
                : checked(dispatch, type_substitute(dispatch->loader, open, type->arguments));
        if (!closed || !serves(dispatch, closed, by_variance)) continue;
        Method *found = own_implementation(dispatch, definition, open);
        if (found) return found;
    }
    return NULL;
}

static Method *class_implementation(Dispatch *dispatch) {
    for (Type *type = dispatch->receiver; type; type = type->base) {
        Method *found = implementation_in(dispatch, type, false);
        if (!found && dispatch->declared->owner->arguments.count)
            found = implementation_in(dispatch, type, true);
        if (found) return final_override(dispatch, found);
    }
    return NULL;
}

static Method *default_in(Dispatch *dispatch, Type *interface, bool by_variance) {
    Method *found = serves(dispatch, interface, by_variance)
                        ? dispatch->declared->definition
                        : implementation_in(dispatch, interface, by_variance);
    if (!found || found->owner != interface->definition) return NULL;
    return checked(dispatch, method_in(dispatch->loader, interface, found->token));
}

/* The most specific of the bodies that the receiver's interfaces have. */
static Method *default_implementation(Dispatch *dispatch, bool by_variance) {
    Type *receiver = dispatch->receiver;
    if (!succeeded(dispatch, type_load_interfaces(dispatch->loader, receiver))) return NULL;
    TypeList interfaces = receiver->interfaces;
    Method *best =
        receiver->kind == TYPE_KIND_INTERFACE ? default_in(dispatch, receiver, by_variance) : NULL;
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (best && !lists(interfaces.items[i]->interfaces, best->owner)) continue;
        Method *found = default_in(dispatch, interfaces.items[i], by_variance);
        if (found) best = found;
    }
    for (uint32_t i = 0; best && !by_variance && i < interfaces.count; i++) {
        Type *rival = interfaces.items[i];
        if (rival == best->owner || lists(best->owner->interfaces, rival) ||
            !default_in(dispatch, rival, false))
            continue;
        Loader *loader = dispatch->loader;
        dispatch->failed = true;
        return loader_fail(loader, FAILURE_AMBIGUOUS, "both %s and %s implement %s for %s",
                           type_describe(loader, best->owner), type_describe(loader, rival),
                           method_describe(loader, dispatch->declared),
                           type_describe(loader, receiver));
    }
    return best;
}

/* A string[] seen as an IList<object> gets the methods for object[]. */
static Method *vector_implementation(Dispatch *dispatch) {
    Loader *loader = dispatch->loader;
    Method *declared = dispatch->declared;
    Type *helper = type_instantiate(loader, loader_known_type(loader, KNOWN_ARRAY_INTERFACES),
                                    declared->owner->arguments);
    return checked(dispatch,
                   type_find_overload(loader, helper, declared->name, declared->parameters));
}

/* ---- The whole question ---- */

static Method *in_receiver(Dispatch *dispatch, const Method *definition) {
    for (Type *type = dispatch->receiver; definition && type; type = type->base)
        if (type->definition == definition->owner)
            return checked(dispatch, method_in(dispatch->loader, type, definition->token));
    return NULL;
}

static Method *find_target(Dispatch *dispatch) {
    Type *receiver = dispatch->receiver, *owner = dispatch->declared->owner;
    if (!type_is_assignable(dispatch->loader, receiver, owner)) return NULL;
    if (owner->kind != TYPE_KIND_INTERFACE)
        return in_receiver(dispatch, final_override(dispatch, dispatch->declared->definition));
    if (receiver->kind == TYPE_KIND_VECTOR && owner->arguments.count == 1)
        return vector_implementation(dispatch);
    Method *target = in_receiver(dispatch, class_implementation(dispatch));
    if (!target) target = default_implementation(dispatch, false);
    if (!target && !dispatch->failed) target = default_implementation(dispatch, true);
    return target;
}

static Method *find_checked_target(Loader *loader, Type *receiver, Method *declared) {
    Dispatch dispatch = {loader, receiver, declared, false};
    Method *target = find_target(&dispatch);
    if (!target || dispatch.failed) {
        if (!dispatch.failed) loader->failure.kind = FAILURE_NONE;
        return NULL;
    }
    target = method_instantiate(loader, target, declared->arguments);
    if (!target || !method_load_signature(loader, target)) return NULL;
    if (target->is_static == declared->is_static && !target->is_constructor &&
        method_stands_for(loader, target, 0, declared))
        return target;
    refuse_override(&dispatch, target, declared);
    return NULL;
}

Method *method_dispatch(Loader *loader, Type *receiver, Method *declared) {
    if (!method_load_signature(loader, declared) || !type_load_bases(loader, receiver)) return NULL;
    Method *target =
        declared->is_final ? declared : find_checked_target(loader, receiver, declared);
    if (!target && loader->failure.kind != FAILURE_NONE) return NULL;
    if (!target || target->kind == METHOD_KIND_ABSTRACT)
        return loader_fail(loader, FAILURE_NO_IMPLEMENTATION, "%s does not implement %s",
                           type_describe(loader, receiver), method_describe(loader, declared));
    if (receiver->is_ref_struct && !target->is_static && target->owner != receiver)
        return loader_fail(loader, FAILURE_BAD_TYPE, "the ref struct %s cannot be boxed to call %s",
                           type_describe(loader, receiver), method_describe(loader, target));
    return target;
}
