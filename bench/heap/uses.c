#include "bench/heap/uses.h"

#include "vm/image/generated.h"
#include "vm/ir/flow.h"

typedef struct Scan {
    Arena *arena;
    Runtime *runtime;
    Uses uses;
    Map seen; /* method definitions, so that generic recursion ends */
    VECTOR(Method *) pending;
} Scan;

static bool is_generated(const char *name) {
    return generated_name(text_of(name)).kind != GENERATED_NONE;
}

static void include(Scan *scan, Method *method) {
    if (!method || map_get(&scan->seen, map_key(method->definition))) return;
    map_put(scan->arena, &scan->seen, map_key(method->definition), method);
    VECTOR_PUSH(scan->arena, &scan->pending, method);
}

/* Returns the field of a field instruction, else NULL. */
static Field *scan_member(Scan *scan, const Method *method, const IlInstruction *instruction) {
    Loader *loader = &scan->runtime->loader;
    OperandKind operand = op_info[instruction->opcode].operand;
    if (operand == OPERAND_METHOD) {
        Method *callee = resolve_method(loader, method, instruction->token);
        if (callee && is_generated(callee->name)) include(scan, callee);
    }
    Field *field =
        operand == OPERAND_FIELD ? resolve_field(loader, method, instruction->token) : NULL;
    if (field && generated_name(text_of(field->owner->name)).kind == GENERATED_STATE_MACHINE)
        include(scan, type_find_method(loader, field->owner, "MoveNext", 0));
    return field;
}

static void scan_method(Scan *scan, Method *method) {
    const Flow *flow = flow_of(scan->runtime, method);
    Uses *uses = &scan->uses;
    bool has_this = !method->is_static && !is_generated(method->owner->name), follows_this = false;
    IlInstruction instruction;
    for (uint32_t offset = 0;
         flow && offset < flow->body.code.length && !body_decode(&flow->body, offset, &instruction);
         offset = instruction.next) {
        Field *field = scan_member(scan, method, &instruction);
        bool is_new = field && !map_get(&uses->fields, uses_field_key(field));
        if (is_new) map_put(scan->arena, &uses->fields, uses_field_key(field), field);
        bool reads_field = field && instruction.canonical != OP_STFLD && !field->is_static;
        if (follows_this && !reads_field) uses->needs_whole_this = true;
        else if (follows_this && is_new) VECTOR_PUSH(scan->arena, &uses->fields_of_this, field);
        follows_this =
            reads_field ? generated_name(text_of(field->name)).kind == GENERATED_THIS &&
                              !is_generated(field->type->name)
                        : has_this && instruction.canonical == OP_LDARG && instruction.integer == 0;
    }
}

Uses uses_of_closure(Arena *arena, Runtime *runtime, Method *method) {
    Scan scan = {.arena = arena, .runtime = runtime};
    include(&scan, method);
    while (scan.pending.count) scan_method(&scan, VECTOR_POP(&scan.pending));
    return scan.uses;
}
