#include "bench/run/trace.h"

#include "bench/report/names.h"
#include "bench/report/points.h"
#include "bench/report/values.h"
#include "vm/image/encoding.h"
#include "vm/ir/flow.h"

/* A variable may be written through its address, so the environments that were last named in a
   field instruction are compared with a copy after every step. */
enum { WATCHED_COUNT = 8, INSTRUCTION_WIDTH = 44 };

typedef struct Watched {
    Object *environment;
    Buffer content;
} Watched;

struct Tracer {
    Arena *arena, scratch;
    ValueWriter values;
    PointIndex points;
    FILE *program_output;
    Map numbers; /* of environments; FREED once their cell may hold something else */
    uint64_t last_number;
    Watched watched[WATCHED_COUNT];
    uint32_t next_watched;
    const Object *stored_in; /* by the last step, which shows even if the value is the same */
    const Field *stored;
    const Step *last_step;
    uint32_t last_line;
    bool has_made_object; /* the last step was a newobj */
};

#define FREED UINT64_MAX

static const Type *type_of(const Tracer *tracer, const Object *object) {
    return object_type(&tracer->values.runtime->heap, object);
}

static uint64_t number_of(const Tracer *tracer, const Object *object) {
    uint64_t number = map_get_number(&tracer->numbers, map_key(object));
    return number == FREED ? 0 : number;
}

static const char *name_environment(void *context, Object *object) {
    Tracer *tracer = context;
    if (!type_of(tracer, object)->is_environment) return NULL;
    if (!number_of(tracer, object))
        map_put_number(tracer->arena, &tracer->numbers, map_key(object), ++tracer->last_number);
    return text_format(&tracer->scratch, "env#%llu", (unsigned long long)number_of(tracer, object));
}

/* The program's output and the trace may share a file, where their order shows. */
static PRINTF_LIKE(2, 3) void print_line(Tracer *tracer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *line = text_format_list(&tracer->scratch, format, arguments);
    va_end(arguments);
    fflush(tracer->program_output);
    fprintf(stderr, "%s\n", line);
}

/* ---- Environments ---- */

static void watch(Tracer *tracer, Object *environment) {
    for (int i = 0; i < WATCHED_COUNT; i++)
        if (tracer->watched[i].environment == environment) return;
    Watched *watched = &tracer->watched[tracer->next_watched++ % WATCHED_COUNT];
    watched->environment = environment;
    watched->content.length = 0;
    buffer_append(&watched->content, environment, type_of(tracer, environment)->instance_size);
}

static void print_write(Tracer *tracer, Object *environment, const Field *field) {
    const char *name = values_field_name(&tracer->scratch, field);
    const char *holder = name_environment(tracer, environment);
    print_line(tracer, "         * %s.%s = %s, count %u", holder, name ? name : field->name,
               values_variable(&tracer->values, field->type, (char *)environment + field->offset),
               environment->count);
}

static void print_changes(Tracer *tracer, Watched *watched, const Field *stored) {
    const char *now = (const char *)watched->environment;
    const Type *type = type_of(tracer, watched->environment);
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Field *field = type->fields[i];
        size_t size = type_is_reference(field->type) ? sizeof(Object *) : field->type->size;
        if (field == stored ||
            memcmp(now + field->offset, watched->content.chars + field->offset, size) != 0)
            print_write(tracer, watched->environment, field);
    }
    memcpy(watched->content.chars, now, watched->content.length);
}

static void print_all_changes(Tracer *tracer) {
    for (int i = 0; i < WATCHED_COUNT; i++) {
        Watched *watched = &tracer->watched[i];
        if (watched->environment)
            print_changes(tracer, watched,
                          watched->environment == tracer->stored_in ? tracer->stored : NULL);
    }
    tracer->stored_in = NULL;
}

static void note_death(void *context, Object *object, bool is_collected) {
    Tracer *tracer = context;
    if (!tracer->last_step || !number_of(tracer, object)) return;
    if (tracer->stored_in != object) print_all_changes(tracer);
    print_line(tracer, "         - %s freed%s", name_environment(tracer, object),
               is_collected ? " by the cycle collector" : ", count 0");
    map_put_number(tracer->arena, &tracer->numbers, map_key(object), FREED);
    for (int i = 0; i < WATCHED_COUNT; i++)
        if (tracer->watched[i].environment == object) tracer->watched[i].environment = NULL;
}

/* The environment at that distance from the top of the stack, or NULL. */
static Object *environment_at(const Tracer *tracer, const Step *step, const Value *stack,
                              uint32_t distance) {
    if (step->depth <= distance) return NULL;
    uint32_t index = step->depth - 1 - distance;
    Object *object = step->stack[index].storage == STORAGE_OBJECT ? stack[index].object : NULL;
    return object && type_of(tracer, object)->is_environment ? object : NULL;
}

/* ---- Instructions ---- */

static const char *entry_text(Tracer *tracer, const StackEntry *entry, Value value) {
    static const uint8_t known[] = {[STORAGE_I32] = KNOWN_INT32,
                                    [STORAGE_I64] = KNOWN_INT64,
                                    [STORAGE_F32] = KNOWN_SINGLE,
                                    [STORAGE_F64] = KNOWN_DOUBLE,
                                    [STORAGE_OBJECT] = KNOWN_OBJECT};
    Runtime *runtime = tracer->values.runtime;
    if (entry->function) return text_format(&tracer->scratch, "&%s", entry->function->name);
    if (entry->storage == STORAGE_BYREF) {
        Object *owner = heap_owner(&runtime->heap, value.pointer);
        if (!owner) return "ref";
        return text_format(&tracer->scratch, "ref into %s", values_object(&tracer->values, owner));
    }
    Type *type =
        entry->type ? entry->type : loader_known_type(&runtime->loader, known[entry->storage]);
    type_lay_out(&runtime->loader, type);
    return values_variable(&tracer->values, type,
                           entry->storage == STORAGE_STRUCT ? value.pointer : &value);
}

static const char *member_text(Tracer *tracer, const Method *method, Token token) {
    Arena *arena = &tracer->scratch;
    Member member;
    if (!resolve_member(&tracer->values.runtime->loader, method, token, &member)) return "?";
    if (member.type) return names_type(arena, member.type);
    if (member.field && member.field->owner->is_environment) return member.field->name;
    return text_format(arena, "%s::%s",
                       names_type(arena, member.field ? member.field->owner : member.method->owner),
                       member.field ? member.field->name : member.method->name);
}

static const char *operand_text(Tracer *tracer, const Step *step, const Flow *flow,
                                const IlInstruction *instruction) {
    Arena *arena = &tracer->scratch;
    OperandKind operand = op_info[instruction->opcode].operand;
    const char *written = "";
    if (operand == OPERAND_REAL32 || operand == OPERAND_REAL64)
        written = text_format(arena, " %g", instruction->real);
    else if (operand == OPERAND_TARGET8 || operand == OPERAND_TARGET32)
        written = text_format(arena, " IL_%04x", instruction->target);
    else if (operand == OPERAND_STRING)
        written = text_format(
            arena, " %s",
            values_quoted(arena,
                          utf16_from_bytes(arena, image_user_string(step->method->module->image,
                                                                    instruction->token)),
                          '"'));
    else if (operand_is_token(operand))
        written = text_format(arena, " %s", member_text(tracer, step->method, instruction->token));
    else if (operand != OPERAND_NONE && operand < OPERAND_SWITCH)
        written = text_format(arena, " %lld", (long long)instruction->integer);
    int32_t variable = flow_variable_of(flow, instruction);
    const char *name = variable == NO_VARIABLE
                           ? NULL
                           : values_variable_name(step->method, (uint32_t)variable, step->offset);
    return name ? text_format(arena, "%s (%s)", written, name) : written;
}

static void print_heading(Tracer *tracer, const Step *step) {
    Arena *arena = &tracer->scratch;
    SourceRange range =
        points_at(&tracer->points, step->method->module->image, step->method->token, step->offset);
    if (tracer->last_step && tracer->last_step->method == step->method &&
        range.line == tracer->last_line)
        return;
    tracer->last_line = range.line;
    const char *place = names_place(arena, step->method, range);
    print_line(tracer, "%s.%s%s%s", names_type(arena, step->method->owner), step->method->name,
               place ? " at " : "", place ? place : "");
}

static void print_instruction(Tracer *tracer, const Step *step, const Value *stack,
                              const char *text) {
    Buffer entries = {0};
    for (uint32_t i = 0; i < step->depth; i++)
        buffer_format(&entries, "%s%s", i ? ", " : "",
                      entry_text(tracer, &step->stack[i], stack[i]));
    print_line(tracer, "  IL_%04x  %-*s [%s]", step->offset, INSTRUCTION_WIDTH, text,
               buffer_finish(&entries, &tracer->scratch));
}

static void trace_step(Vm *vm, void *context, const Step *step, const Value *stack) {
    Tracer *tracer = context;
    Runtime *runtime = tracer->values.runtime = runtime_of(vm);
    Object *made = tracer->has_made_object ? environment_at(tracer, step, stack, 0) : NULL;
    if (made && !number_of(tracer, made))
        print_line(tracer, "         + %s made for %s, count %u", name_environment(tracer, made),
                   names_captured(&tracer->scratch, type_of(tracer, made)), made->count);
    print_all_changes(tracer);

    const Flow *flow = flow_of(runtime, step->method);
    IlInstruction instruction;
    body_decode(&flow->body, step->offset, &instruction);
    print_heading(tracer, step);
    print_instruction(tracer, step, stack,
                      text_format(&tracer->scratch, "%s%s", op_info[instruction.opcode].text,
                                  operand_text(tracer, step, flow, &instruction)));

    bool stores = instruction.canonical == OP_STFLD;
    Object *holder = stores || instruction.canonical == OP_LDFLDA
                         ? environment_at(tracer, step, stack, stores)
                         : NULL;
    if (holder) watch(tracer, holder);
    if (holder && stores) {
        tracer->stored_in = holder;
        tracer->stored = resolve_field(&runtime->loader, step->method, instruction.token);
    }
    tracer->has_made_object = instruction.canonical == OP_NEWOBJ;
    tracer->last_step = step;
    arena_reset(&tracer->scratch);
}

Tracer *trace_begin(Arena *arena, const char *filter, VmOptions *options) {
    Tracer *tracer = ARENA_NEW(arena, Tracer);
    tracer->arena = tracer->points.arena = arena;
    tracer->values = (ValueWriter){&tracer->scratch, NULL, name_environment, tracer};
    tracer->program_output = options->output;
    options->code.observes = true;
    options->code.traced_methods = filter ? filter : "";
    options->on_step = trace_step;
    options->heap.on_death = note_death;
    options->context = options->heap.context = tracer;
    return tracer;
}

void trace_end(Tracer *tracer) {
    tracer->last_step = NULL;
    for (int i = 0; i < WATCHED_COUNT; i++) buffer_free(&tracer->watched[i].content);
    arena_free(&tracer->scratch);
}
