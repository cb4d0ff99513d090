/* From variables to SSA form, by dominance frontiers (Cytron and others). The translator's locals,
   the fields of objects that do not escape and values that a pass duplicates all come this way. */
#include "vm/ir/graph.h"

typedef struct Variable {
    IrBlocks writers;
    /* The least and greatest preorder of the blocks that read it before they write it. */
    uint32_t first_reader, last_reader;
    IrValue *current;
} Variable;

typedef struct Shadowed {
    Variable *variable;
    IrValue *value;
    const IrBlock *block;
} Shadowed;

typedef struct Construction {
    IrFunction *function;
    Variable *variables;
    uint32_t first_new_id;
    VECTOR(Shadowed) shadowed;
} Construction;

/* The entry block needs no phi to read a variable, so 0 stands for no reader. */
static void note_reader(Variable *variable, const IrBlock *block) {
    if (!variable->first_reader || block->preorder < variable->first_reader)
        variable->first_reader = block->preorder;
    if (block->preorder > variable->last_reader) variable->last_reader = block->preorder;
}

static void find_writers(Construction *ssa) {
    IR_EACH_BLOCK (block, ssa->function->blocks) {
        IR_EACH (value, block) {
            if (value->op != IR_GET && value->op != IR_SET) continue;
            Variable *variable = &ssa->variables[value->index];
            if (variable->writers.count && VECTOR_LAST(&variable->writers) == block) continue;
            if (value->op == IR_GET) note_reader(variable, block);
            else VECTOR_PUSH(ssa->function->scratch, &variable->writers, block);
        }
    }
}

static IrBlocks *find_frontiers(IrFunction *function) {
    IrBlocks *frontiers = ARENA_ARRAY(function->scratch, IrBlocks, function->blocks.count);
    IR_EACH_BLOCK (join, function->blocks) {
        IR_EACH_BLOCK (predecessor, join->predecessors) {
            for (IrBlock *block = predecessor; block != join->dominator; block = block->dominator) {
                IrBlocks *frontier = &frontiers[block->id];
                if (frontier->count && VECTOR_LAST(frontier) == join) break;
                VECTOR_PUSH(function->scratch, frontier, join);
            }
        }
    }
    return frontiers;
}

static void add_phi(IrFunction *function, IrBlock *block, uint32_t variable) {
    IrVariable declared = function->variables.items[variable];
    IrValue *phi = ir_new_value(function, IR_PHI, declared.type, block->predecessors.count, NULL);
    phi->index = variable;
    phi->storage = declared.storage;
    phi->known_type = declared.known_type;
    ir_insert_before(block->first, phi);
}

/* The last writer that is on every path to a reader. The variable is dead outside what it
   dominates, and a phi there would only cost: most locals of a long method have such a scope. */
static const IrBlock *scope_of(const Variable *variable, const IrBlock *entry) {
    const IrBlock *scope = entry;
    IR_EACH_BLOCK (writer, variable->writers)
        if (writer->preorder > scope->preorder && writer->preorder < variable->first_reader &&
            variable->last_reader <= writer->last_descendant)
            scope = writer;
    return scope;
}

static void place_phis(Construction *ssa) {
    IrFunction *function = ssa->function;
    IrBlocks *frontiers = find_frontiers(function);
    Variable **last_placed = ARENA_ARRAY(function->scratch, Variable *, function->blocks.count);
    for (uint32_t i = 0; i < function->variables.count; i++) {
        Variable *variable = &ssa->variables[i];
        const IrBlock *scope = scope_of(variable, function->blocks.items[0]);
        while (variable->last_reader && variable->writers.count) {
            IrBlocks frontier = frontiers[VECTOR_POP(&variable->writers)->id];
            IR_EACH_BLOCK (join, frontier) {
                if (last_placed[join->id] == variable || join == scope ||
                    !ir_dominates(scope, join))
                    continue;
                last_placed[join->id] = variable;
                add_phi(function, join, i);
                VECTOR_PUSH(function->scratch, &variable->writers, join);
            }
        }
    }
}

static IrValue *current_value(Construction *ssa, const IrValue *reader) {
    IrValue *value = ssa->variables[reader->index].current;
    return value ? value : ir_constant(ssa->function, reader->type, 0);
}

static void define(Construction *ssa, const IrValue *writer, IrValue *value) {
    Variable *variable = &ssa->variables[writer->index];
    VECTOR_PUSH(ssa->function->scratch, &ssa->shadowed,
                (Shadowed){variable, variable->current, writer->block});
    variable->current = value;
}

static bool is_new_phi(const Construction *ssa, const IrValue *value) {
    return value->op == IR_PHI && value->id >= ssa->first_new_id;
}

static void fill_phis(Construction *ssa, const IrBlock *from, IrBlock *join) {
    if (!is_new_phi(ssa, join->first)) return;
    /* A switch may have several edges to one block. */
    uint32_t index = ir_predecessor_index(join, from);
    while (join->predecessors.items[index] != from || join->first->operands[index])
        index = (index + 1) % join->predecessors.count;
    for (IrValue *phi = join->first; is_new_phi(ssa, phi); phi = phi->next)
        phi->operands[index] = current_value(ssa, phi);
}

static void rename_in(Construction *ssa, IrBlock *block) {
    while (ssa->shadowed.count && !ir_dominates(VECTOR_LAST(&ssa->shadowed).block, block)) {
        Shadowed old = VECTOR_POP(&ssa->shadowed);
        old.variable->current = old.value;
    }
    IR_EACH_SAFE (value, block) {
        if (is_new_phi(ssa, value)) {
            define(ssa, value, value);
        } else if (value->op == IR_GET) {
            ir_replace(ssa->function, value, current_value(ssa, value));
        } else if (value->op == IR_SET) {
            define(ssa, value, ir_resolve(value->operands[0]));
            ir_remove(ssa->function, value);
        }
    }
    IR_EACH_BLOCK (successor, block->successors) fill_phis(ssa, block, successor);
}

void ssa_construct(IrFunction *function) {
    ir_order(function);
    if (function->variables.count) {
        Construction ssa = {function, NULL, function->value_count, {0}};
        ssa.variables = ARENA_ARRAY(function->scratch, Variable, function->variables.count);
        find_writers(&ssa);
        place_phis(&ssa);
        IrBlock **preorder = ARENA_ARRAY(function->scratch, IrBlock *, function->blocks.count);
        IR_EACH_BLOCK (block, function->blocks) preorder[block->preorder] = block;
        for (uint32_t i = 0; i < function->blocks.count; i++) rename_in(&ssa, preorder[i]);
        function->variables.count = 0;
    }
    ir_resolve_all(function);
}

void ssa_read_variables(IrFunction *function, const uint32_t *variables, uint32_t count) {
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH (user, block) {
            for (uint32_t i = 0; i < user->operand_count; i++) {
                const IrValue *used = user->operands[i];
                if (used->id >= count || !variables[used->id]) continue;
                IrValue *at = user->op == IR_PHI ? block->predecessors.items[i]->last : user;
                if (at->block == used->block) continue;
                user->operands[i] =
                    ir_insert_before(at, ir_new_get(function, variables[used->id] - 1));
            }
        }
    }
}
