/* The IR as text, for `hoist dis --ir`. It shows no address, so the same program prints the same.
 */
#include <inttypes.h>

#include "vm/ir/graph.h"

typedef struct Printer {
    const IrFunction *function;
    Loader *loader;
    Buffer *out;
    uint32_t *numbers; /* of values and slots, in order of appearance */
} Printer;

static const char *const type_names[] = {"void", "i32", "i64", "f32", "f64", "ref", "ptr"};
static const char *const storage_names[] = {"",    "i8",  "u8",  "i16", "u16", "i32",
                                            "i64", "f32", "f64", "ref", "ptr"};
static const char *const condition_names[] = {"==", "!=", "<",   ">=", ">",
                                              "<=", "<u", ">=u", ">u", "<=u"};
static const char *const fault_names[] = {"null",       "range",      "zero",
                                          "overflow",   "arithmetic", "cast",
                                          "array-type", "memory",     "null-target"};

static void print_object(Printer *printer, const IrValue *constant) {
    if (constant->known_type->known != KNOWN_STRING) {
        buffer_format(printer->out, "the %s", type_describe(printer->loader, constant->known_type));
        return;
    }
    const String *string = (const String *)(intptr_t)constant->integer;
    buffer_byte(printer->out, '"');
    for (int32_t i = 0; i < string->length; i++) {
        uint16_t unit = string->chars[i];
        if (unit < ' ' || unit > '~' || unit == '"') buffer_format(printer->out, "\\u%04x", unit);
        else buffer_byte(printer->out, unit);
    }
    buffer_byte(printer->out, '"');
}

static void print_operand(Printer *printer, const IrValue *value) {
    Buffer *out = printer->out;
    if (value->op != IR_CONST)
        buffer_format(out, "%c%u", value->op == IR_SLOT ? 's' : 'v', printer->numbers[value->id]);
    else if (ir_is_float(value->type)) buffer_format(out, "%.17g", ir_real_of(value));
    else if (!ir_is_counted(value->type)) buffer_format(out, "%" PRId64, value->integer);
    else if (!value->integer) buffer_string(out, "null");
    else if (value->type == IR_REF) print_object(printer, value);
    else buffer_string(out, "static");
}

static void print_list(Printer *printer, IrValue *const *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (i) buffer_string(printer->out, ", ");
        print_operand(printer, values[i]);
    }
}

static void print_access(Printer *printer, const IrValue *access) {
    Buffer *out = printer->out;
    const Field *field = ir_field_of(printer->function, access);
    buffer_format(out, "%s%s[", storage_names[access->storage], access->storage ? " " : "");
    print_operand(printer, access->operands[0]);
    if (ir_index(access)) {
        buffer_string(out, " + ");
        print_operand(printer, ir_index(access));
        buffer_format(out, "*%u", access->scale);
    }
    if (access->offset) buffer_format(out, " + %d", access->offset);
    buffer_format(out, "%s%s]", field ? " " : "", field ? field->name : "");
    if (!ir_is_store(access)) return;
    buffer_string(out, " = ");
    print_operand(printer, access->operands[1]);
}

static void print_condition(Printer *printer, const IrValue *value) {
    print_operand(printer, value->operands[0]);
    buffer_format(printer->out, " %s ", condition_names[value->condition]);
    print_operand(printer, value->operands[1]);
    if (value->op == IR_CHECK) buffer_format(printer->out, " else %s", fault_names[value->fault]);
    if (value->op != IR_SELECT) return;
    buffer_string(printer->out, " ? ");
    print_list(printer, value->operands + 2, 2);
}

static void print_call(Printer *printer, const IrValue *call, const char *callee) {
    buffer_format(printer->out, "%s (", callee);
    print_list(printer, call->operands, call->operand_count);
    buffer_byte(printer->out, ')');
}

static void print_new_closure(Printer *printer, const IrValue *value) {
    const IrValue *method = value->operands[1];
    buffer_format(printer->out, "%s, ", type_describe(printer->loader, value->class));
    print_list(printer, value->operands, method->op == IR_CONST ? 1 : 2);
    if (method->op != IR_CONST) return;
    Method *called = loader_address(printer->loader, (Handle)method->integer);
    buffer_format(printer->out, ", %s", method_describe(printer->loader, called));
}

static void print_details(Printer *printer, const IrValue *value) {
    if (ir_is_load(value) || ir_is_store(value) || value->op == IR_ADDRESS)
        print_access(printer, value);
    else if ((value->op >= IR_COMPARE && value->op <= IR_CHECK) || value->op == IR_BRANCH)
        print_condition(printer, value);
    else if (ir_is_new(value))
        buffer_string(printer->out, type_describe(printer->loader, value->class));
    else if (value->op == IR_NEW_CLOSURE) print_new_closure(printer, value);
    else if (value->op == IR_CALL)
        print_call(printer, value, method_describe(printer->loader, value->method));
    else if (value->op == IR_CALL_NATIVE) print_call(printer, value, value->native->name);
    else if (value->op == IR_PARAM) buffer_format(printer->out, "%u", value->index);
    else print_list(printer, value->operands, value->operand_count);
    if (value->op == IR_ASK) buffer_format(printer->out, " question %u", value->question);
}

static void print_value(Printer *printer, const IrValue *value) {
    Buffer *out = printer->out;
    buffer_string(out, "    ");
    if (value->type != IR_VOID)
        buffer_format(out, "v%u: %s = ", printer->numbers[value->id], type_names[value->type]);
    buffer_format(out, "%s ", ir_op_info[value->op].text);
    print_details(printer, value);
    if (out->chars[out->length - 1] == ' ') out->length--;
    for (uint32_t i = 0; !value->next && i < value->block->successors.count; i++) {
        const IrBlock *successor = value->block->successors.items[i];
        const char *separator = successor == ir_landing(value) ? " catch" : i ? "," : " ->";
        buffer_format(out, "%s b%u", separator, successor->id);
    }
    if (value->owned.count) buffer_string(out, "  ; owns ");
    print_list(printer, value->owned.items, value->owned.count);
    buffer_byte(out, '\n');
}

static void print_block(Printer *printer, const IrBlock *block) {
    buffer_format(printer->out, "  b%u:%s%s", block->id, block->is_loop_header ? " loop" : "",
                  block->is_cold ? " cold" : "");
    for (uint32_t i = 0; block->first->op == IR_PHI && i < block->predecessors.count; i++)
        buffer_format(printer->out, "%s b%u", i ? "," : " from", block->predecessors.items[i]->id);
    buffer_byte(printer->out, '\n');
    IR_EACH (value, block) print_value(printer, value);
}

void ir_print(const IrFunction *function, Buffer *out) {
    Printer printer = {function, &function->runtime->loader, out,
                       ARENA_ARRAY(function->arena, uint32_t, function->value_count)};
    buffer_format(out, "method %s\n", method_describe(printer.loader, function->method));
    for (uint32_t i = 0; i < function->slots.count; i++) {
        const IrSlot *slot = function->slots.items[i];
        printer.numbers[slot->address->id] = i;
        buffer_format(out, "  s%u: %s\n", i, type_describe(printer.loader, slot->type));
    }
    uint32_t next = 0;
    IR_EACH_BLOCK (block, function->blocks)
        IR_EACH (value, block)
            if (value->type != IR_VOID) printer.numbers[value->id] = next++;
    IR_EACH_BLOCK (block, function->blocks) print_block(&printer, block);
}
