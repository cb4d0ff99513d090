/* Writes single instructions, leaving out those that cannot be reached, and keeps local slots. */
#include "compiler/emit/function.h"

void emit_op(FunctionEmitter *function, Opcode opcode) {
    if (!function->is_reachable) return;
    code_emit(function->code, opcode);
    function->is_reachable = opcode_falls_through(opcode);
}

void emit_op_integer(FunctionEmitter *function, Opcode opcode, int64_t value) {
    if (function->is_reachable) code_emit_integer(function->code, opcode, value);
}

void emit_op_token(FunctionEmitter *function, Opcode opcode, Token token) {
    if (function->is_reachable) code_emit_token(function->code, opcode, token);
}

void emit_op_type(FunctionEmitter *function, Opcode opcode, TypeSymbol *type) {
    emit_op_token(function, opcode, emit_type_token(function->emitter, type));
}

void emit_op_method(FunctionEmitter *function, Opcode opcode, MethodSymbol *method) {
    emit_op_token(function, opcode, emit_method_token(function->emitter, method));
}

void emit_op_typed(FunctionEmitter *function, Opcode canonical, TypeSymbol *type) {
    ElementType element = element_of_known_type(symbol_enum_underlying(type)->known);
    if (type->kind != TYPE_SYMBOL_PARAMETER && symbol_is_reference_type(function->compiler, type))
        element = ELEMENT_OBJECT;
    if (element) emit_op(function, opcode_for_element(canonical, element));
    else emit_op_type(function, canonical, type);
}

/* ---- Jumps ---- */

JumpTarget *emit_new_target(FunctionEmitter *function) {
    JumpTarget *target = ARENA_NEW(function->arena, JumpTarget);
    target->label = code_label(function->code);
    target->region = function->region;
    return target;
}

void emit_jump(FunctionEmitter *function, Opcode opcode, JumpTarget *target) {
    if (!function->is_reachable) return;
    code_emit_branch(function->code, opcode, target->label);
    target->is_reached = true;
    function->is_reachable = opcode_falls_through(opcode);
}

void emit_place(FunctionEmitter *function, JumpTarget *target) {
    code_place(function->code, target->label);
    function->is_reachable |= target->is_reached;
}

/* ---- Slots ---- */

/* A search for a free slot gives up after this many, so that it never gets slow. */
enum { FREE_SLOTS_SEARCHED = 32 };

uint32_t emit_new_slot(FunctionEmitter *function, TypeSymbol *type, RefKind ref_kind) {
    VECTOR_PUSH(function->arena, &function->slots,
                (LocalSlot){.type = type->plain, .is_ref = ref_kind != REF_NONE});
    return function->slots.count - 1;
}

static uint32_t take_slot(FunctionEmitter *function, TypeSymbol *type, RefKind ref_kind) {
    SlotNumbers *available = &function->free_slots;
    for (uint32_t i = available->count; i > 0 && available->count - i < FREE_SLOTS_SEARCHED; i--) {
        uint32_t number = available->items[i - 1];
        LocalSlot slot = function->slots.items[number];
        if (slot.type != type->plain || slot.is_ref != (ref_kind != REF_NONE)) continue;
        available->items[i - 1] = VECTOR_POP(available);
        return number;
    }
    return emit_new_slot(function, type, ref_kind);
}

uint32_t emit_temporary(FunctionEmitter *function, TypeSymbol *type, RefKind ref_kind) {
    VECTOR_PUSH(function->arena, &function->statement_slots, take_slot(function, type, ref_kind));
    return VECTOR_LAST(&function->statement_slots);
}

void emit_free_slots(FunctionEmitter *function, uint32_t count) {
    while (function->statement_slots.count > count) {
        uint32_t number = VECTOR_POP(&function->statement_slots);
        if (!function->slots.items[number].is_pinned)
            VECTOR_PUSH(function->arena, &function->free_slots, number);
    }
}

static uint32_t assign_slot(FunctionEmitter *function, LocalSymbol *local, uint32_t number) {
    map_put_number(function->arena, &function->local_slots, map_key(local), number + 1);
    return number;
}

uint32_t emit_slot_of(FunctionEmitter *function, LocalSymbol *local) {
    uint32_t stored = (uint32_t)map_get_number(&function->local_slots, map_key(local));
    if (stored) return stored - 1;
    return assign_slot(function, local,
                       emit_new_slot(function, local->symbol.type, local->symbol.ref_kind));
}

bool emit_open_locals(FunctionEmitter *function, const Bound *node) {
    bool has_scope = false;
    for (uint32_t i = 0; i < node->locals.count; i++) {
        LocalSymbol *local = node->locals.items[i];
        const Symbol *symbol = &local->symbol;
        if (local->constant) continue;
        if (!symbol->name) {
            assign_slot(function, local, emit_temporary(function, symbol->type, symbol->ref_kind));
            continue;
        }
        if (!has_scope) code_open_scope(function->code);
        has_scope = true;
        code_name_local(function->code, emit_slot_of(function, local), name_text(symbol->name));
    }
    return has_scope;
}
