/* Moves a function's lasting variables into fields of its state machine. As in Roslyn, locals of
   one type share a field when their scopes do not overlap, and a field is cleared when its scope
   ends. */
#include "compiler/lower/state_machine.h"

typedef struct Hoister {
    Machine *machine;
    Arena *arena;
    Map lasting, fields;
    Map free_fields; /* by type */
    uint32_t local_count, environment_count;
} Hoister;

static Bound *hoist(void *context, Bound *node);

static void check_can_last(Hoister *hoister, const LocalSymbol *local) {
    Compiler *compiler = hoister->machine->compiler;
    const Bound *use = map_get(&hoister->lasting, map_key(local));
    Location location = use->syntax ? syntax_location(use->syntax) : compiler->location;
    TypeSymbol *type = local->symbol.type;
    if (local->symbol.ref_kind != REF_NONE)
        diagnostics_error(compiler->diagnostics, location, local->symbol.name ? "CS9217" : "CS8178",
                          "a reference cannot be kept across 'await' or 'yield'; copy the value, "
                          "or take the reference afterwards");
    else if (SYMBOL_IS(type, SYMBOL_REF_STRUCT))
        diagnostics_error(compiler->diagnostics, location, "CS4007",
                          "an instance of '%s' cannot be kept across 'await' or 'yield'",
                          symbol_display_type(compiler, type));
}

static FieldSymbols *free_fields_of(Hoister *hoister, const TypeSymbol *type) {
    uint64_t key = map_key(type->plain);
    if (!map_get(&hoister->free_fields, key))
        map_put(hoister->arena, &hoister->free_fields, key,
                ARENA_NEW(hoister->arena, FieldSymbols));
    return map_get(&hoister->free_fields, key);
}

static const char *name_for(Hoister *hoister, const LocalSymbol *local) {
    if (SYMBOL_IS(local, SYMBOL_GENERATED))
        return text_format(hoister->arena, "<>8__%u", ++hoister->environment_count);
    uint32_t number = ++hoister->local_count;
    if (!local->symbol.name) return text_format(hoister->arena, "<>7__wrap%u", number);
    return text_format(hoister->arena, "<%s>5__%u", local->symbol.name, number + 1);
}

/* NULL if the local need not last. One that no scope lists cannot share a field. */
static FieldSymbol *field_for_local(Hoister *hoister, const LocalSymbol *local, bool may_share) {
    FieldSymbol *field = map_get(&hoister->fields, map_key(local));
    if (field || !map_get(&hoister->lasting, map_key(local))) return field;
    check_can_last(hoister, local);
    FieldSymbols *unused = free_fields_of(hoister, local->symbol.type);
    if (may_share && unused->count) {
        field = VECTOR_POP(unused);
    } else {
        field = machine_add_field(hoister->machine, name_for(hoister, local), local->symbol.type);
        VECTOR_PUSH(hoister->arena, &hoister->machine->local_fields, field);
    }
    map_put(hoister->arena, &hoister->fields, map_key(local), field);
    return field;
}

static FieldSymbol *field_for_parameter(Hoister *hoister, ParameterSymbol *parameter) {
    Machine *machine = hoister->machine;
    FieldSymbol *field = map_get(&hoister->fields, map_key(parameter));
    if (field) return field;
    TypeSymbol *type = parameter->symbol.type;
    const char *name = parameter->is_this ? "<>4__this" : parameter->symbol.name;
    MachineArgument argument = {parameter, machine_add_field(machine, name, type), NULL};
    if (machine->is_enumerable && (!parameter->is_this || type->kind == TYPE_SYMBOL_STRUCT))
        argument.original =
            machine_add_field(machine, text_format(hoister->arena, "<>3__%s", name), type);
    VECTOR_PUSH(hoister->arena, &machine->arguments, argument);
    map_put(hoister->arena, &hoister->fields, map_key(parameter), argument.field);
    return argument.field;
}

static void release(Steps steps, FieldSymbol *field) {
    if (!symbol_is_unmanaged(steps.at.compiler, field->symbol.type))
        steps_assign(steps, make_own_field(steps.at, field),
                     bound_default(steps.at, field->symbol.type));
}

void machine_release_locals(const Machine *machine, Steps steps) {
    for (uint32_t i = 0; i < machine->local_fields.count; i++)
        release(steps, machine->local_fields.items[i]);
}

static Bound *hoist_scope(Hoister *hoister, Bound *node) {
    Site at = hoister->machine->at;
    LocalSymbols locals = node->locals;
    FieldSymbols fields = {0};
    node->locals = (LocalSymbols){0};
    for (uint32_t i = 0; i < locals.count; i++) {
        FieldSymbol *field = field_for_local(hoister, locals.items[i], true);
        if (field) VECTOR_PUSH(hoister->arena, &fields, field);
        else VECTOR_PUSH(hoister->arena, &node->locals, locals.items[i]);
    }
    bound_rewrite_children(node, hoist, hoister);
    for (uint32_t i = 0; i < fields.count; i++) {
        if (node->kind == BOUND_BLOCK) release((Steps){at, node}, fields.items[i]);
        VECTOR_PUSH(hoister->arena, free_fields_of(hoister, fields.items[i]->symbol.type),
                    fields.items[i]);
    }
    if (node->kind == BOUND_CATCH && node->value && node->value->kind == BOUND_FIELD)
        return steps_start_catch(steps_for_catch(at, node), node);
    return node;
}

static Bound *hoist(void *context, Bound *node) {
    Hoister *hoister = context;
    Machine *machine = hoister->machine;
    FieldSymbol *field;
    switch (node->kind) {
    case BOUND_LOCAL: field = field_for_local(hoister, node->local, false); break;
    case BOUND_PARAMETER: field = field_for_parameter(hoister, node->parameter); break;
    case BOUND_THIS:
        field = field_for_parameter(hoister,
                                    symbol_this_parameter(machine->compiler, machine->function));
        break;
    default: return hoist_scope(hoister, node);
    }
    return field ? make_own_field(machine->at, field) : node;
}

Bound *machine_hoist(Machine *machine, Bound *body) {
    Hoister hoister = {machine, machine->compiler->body_arena,
                       .lasting = machine_find_lasting_locals(machine->compiler, body)};
    if (machine->is_disposing)
        map_put(hoister.arena, &hoister.fields, map_key(machine->disposing), machine->is_disposing);
    return hoist(&hoister, body);
}
