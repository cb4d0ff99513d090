/* Runs of IR operations that one instruction does, to save dispatching. A value that is left out
   must have no other use; an operation with a landing ends its block, so it is the last of a run.
 */
#include "vm/interp/writer.h"

static bool is_used_once(const Writer *writer, const IrValue *value) {
    return writer->registers.use_count[value->id] == 1;
}

static bool is_field_access(const IrValue *value) {
    return (ir_is_load(value) || ir_is_store(value)) && !ir_index(value) &&
           value->operands[0]->block;
}

static bool is_field_load(const IrValue *value, Storage storage) {
    return ir_is_load(value) && value->storage == storage && is_field_access(value);
}

static bool is_applied_to(const IrValue *value, IrOp op, const IrValue *operand) {
    return value && value->op == op && value->operands[0] == operand;
}

static Word base_of(const Writer *writer, const IrValue *access) {
    return writer_register(writer, access->operands[0]);
}

static const IrValue *check_and_access(Writer *writer, const IrValue *check) {
    const IrValue *access = check->next;
    if (check->fault != FAULT_NULL_REFERENCE || check->condition != IR_NE ||
        !is_immediate(check->operands[1]) || check->operands[1]->integer ||
        !is_field_access(access) || access->operands[0] != check->operands[0])
        return NULL;
    translate_access(writer, access, true);
    writer_stop(writer, check);
    return access;
}

static const IrValue *length_and_check(Writer *writer, const IrValue *length) {
    const IrValue *check = length->next;
    if (length->offset != ARRAY_LENGTH_OFFSET || check->op != IR_CHECK ||
        check->fault != FAULT_INDEX_OUT_OF_RANGE || check->condition != IR_ULT ||
        check->operands[1] != length || !check->operands[0]->block)
        return NULL;
    writer_emit(writer, DO_CHECK_INDEX,
                WORDS(writer_register(writer, check->operands[0]), base_of(writer, length)));
    writer_stop(writer, check);
    return check;
}

/* The guard before an inlined closure or virtual call. */
static const IrValue *load_and_branch(Writer *writer, const IrValue *load) {
    const IrValue *branch = load->next;
    if (!is_applied_to(branch, IR_BRANCH, load) || branch->condition > IR_NE ||
        !is_immediate(branch->operands[1]))
        return NULL;
    Fork fork = control_fork(writer, branch);
    writer_emit(writer, fork.condition == IR_EQ ? DO_BRANCH_IF_FIELD : DO_BRANCH_UNLESS_FIELD,
                WORDS(0, base_of(writer, load), load->offset, (Word)branch->operands[1]->integer));
    control_end_fork(writer, fork);
    return branch;
}

static const IrValue *load_and_add(Writer *writer, const IrValue *load) {
    const IrValue *sum = load->next;
    if (sum->op != IR_ADD || (sum->operands[0] != load && sum->operands[1] != load)) return NULL;
    const IrValue *other = sum->operands[sum->operands[0] == load];
    if (!other->block) return NULL;
    writer_emit(writer, sum->type == IR_I32 ? DO_ADD_LOADED32 : DO_ADD_LOADED64,
                WORDS(writer_register(writer, sum), writer_register(writer, other),
                      base_of(writer, load), load->offset));
    return sum;
}

static const IrValue *load_and_retain(Writer *writer, const IrValue *load) {
    if (!is_applied_to(load->next, IR_RETAIN, load)) return NULL;
    writer_emit(writer, DO_LOAD_RETAIN,
                WORDS(writer_register(writer, load), base_of(writer, load), load->offset));
    return load->next;
}

static bool stores_back(const IrValue *store, const IrValue *load) {
    return store && ir_is_store(store) && store->storage == load->storage &&
           store->operands[0] == load->operands[0] && store->offset == load->offset &&
           ir_index(store) == ir_index(load) && store->scale == load->scale;
}

/* Load the old reference, store the new one, release the old. */
static const IrValue *replace_reference(Writer *writer, const IrValue *load) {
    const IrValue *store = load->next;
    IrValue *index = ir_index(load);
    if (!stores_back(store, load) || !is_applied_to(store->next, IR_RELEASE, load) ||
        !is_used_once(writer, load) || (index && load->scale != sizeof(Object *)))
        return NULL;
    Word base = writer_use(writer, load->operands[0]),
         value = writer_use(writer, store->operands[1]);
    if (!index) writer_emit(writer, DO_REPLACE, WORDS(base, load->offset, value));
    else
        writer_emit(writer, DO_REPLACE_ELEMENT,
                    WORDS(base, load->offset, writer_use(writer, index), value));
    return store->next;
}

static const IrValue *add_to_field(Writer *writer, const IrValue *load) {
    const IrValue *sum = load->next;
    if (!is_applied_to(sum, IR_ADD, load) || sum->operands[1] == load ||
        !stores_back(sum->next, load) || sum->next->operands[1] != sum)
        return NULL;
    IrValue *addend = sum->operands[1];
    Instruction instruction = sum->type == IR_I32 ? DO_ADD_TO_FIELD32 : DO_ADD_TO_FIELD64;
    writer_emit(writer, instruction + is_immediate(addend),
                WORDS(writer_register(writer, load), writer_register(writer, sum),
                      base_of(writer, load), load->offset, writer_use_either(writer, addend)));
    return sum->next;
}

/* As along a chain of environments. */
static const IrValue *load_two(Writer *writer, const IrValue *first) {
    const IrValue *second = first->next;
    if (!is_field_load(second, STORAGE_OBJECT) || is_applied_to(second->next, IR_RETAIN, second) ||
        stores_back(second->next, second))
        return NULL;
    writer_emit(writer, DO_LOAD_TWO,
                WORDS(writer_register(writer, first), base_of(writer, first), first->offset,
                      writer_register(writer, second), base_of(writer, second), second->offset));
    return second;
}

static const IrValue *retain_and_store(Writer *writer, const IrValue *retain) {
    const IrValue *store = retain->next, *object = retain->operands[0];
    if (!ir_is_store(store) || !is_field_access(store) || store->operands[1] != object ||
        object->type != IR_REF || !object->block)
        return NULL;
    writer_emit(writer, DO_RETAIN_STORE,
                WORDS(base_of(writer, store), store->offset, writer_register(writer, object)));
    return store;
}

/* The end of a counted loop: the counter is updated in its own register, and tested. */
static const IrValue *step_and_branch(Writer *writer, const IrValue *sum) {
    Word counter = writer_register(writer, sum);
    if (sum->type != IR_I32 || !is_immediate(sum->operands[1]) ||
        writer_register(writer, sum->operands[0]) != counter)
        return NULL;
    const IrValue *branch = control_branch_after(writer, sum);
    if (!branch || writer_register(writer, branch->operands[0]) != counter ||
        writer_register(writer, branch->operands[1]) == counter)
        return NULL;
    Fork fork = control_fork(writer, branch);
    IrValue *bound = branch->operands[1];
    writer_emit(
        writer, test_instruction(TEST_STEP, fork.condition) + is_immediate(bound),
        WORDS(0, counter, writer_use_either(writer, bound), (Word)sum->operands[1]->integer));
    control_end_fork(writer, fork);
    return sum->next;
}

static const IrValue *fuse_reference_load(Writer *writer, const IrValue *load) {
    const IrValue *last = replace_reference(writer, load);
    if (last || !is_field_access(load)) return last;
    last = load_and_retain(writer, load);
    return last ? last : load_two(writer, load);
}

static const IrValue *fuse_integer_load(Writer *writer, const IrValue *load) {
    const IrValue *last = add_to_field(writer, load);
    if (last || !is_used_once(writer, load)) return last;
    if (load->storage == STORAGE_I32) last = length_and_check(writer, load);
    if (load->storage == STORAGE_I32 && !last) last = load_and_branch(writer, load);
    return last ? last : load_and_add(writer, load);
}

const IrValue *fuse_operations(Writer *writer, const IrValue *first) {
    if (!first->next) return NULL;
    if (first->op == IR_CHECK) return check_and_access(writer, first);
    if (first->op == IR_ADD) return step_and_branch(writer, first);
    if (first->op == IR_RETAIN) return retain_and_store(writer, first);
    if (ir_is_load(first) && first->storage == STORAGE_OBJECT)
        return fuse_reference_load(writer, first);
    if (is_field_load(first, STORAGE_I32) || is_field_load(first, STORAGE_I64))
        return fuse_integer_load(writer, first);
    return NULL;
}
