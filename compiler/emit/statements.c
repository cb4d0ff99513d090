/* Writes method bodies: their statements, jumps, protected blocks and source lines. */
#include "compiler/emit/function.h"

/* ---- Labels ---- */

static JumpTarget *target_of(FunctionEmitter *function, const LabelSymbol *label) {
    JumpTarget *target = map_get(&function->targets, map_key(label));
    if (target) return target;
    target = emit_new_target(function);
    map_put(function->arena, &function->targets, map_key(label), target);
    return target;
}

static void survey(void *context, Bound *node);

static void survey_region(void *context, Bound *node) {
    FunctionEmitter *function = context;
    const Bound *outer = function->region;
    function->region = node;
    survey(function, node);
    function->region = outer;
}

/* Finds the region of each label, the labels that are jumped back to, and the locals in use. */
static void survey(void *context, Bound *node) {
    FunctionEmitter *function = context;
    switch (node->kind) {
    case BOUND_LITERAL:
    case BOUND_PARAMETER:
    case BOUND_THIS: return;
    case BOUND_LOCAL: node->local->is_read = true; return;
    case BOUND_ASSIGN:
        if (node->target->kind != BOUND_LOCAL || node->target->local->symbol.ref_kind) break;
        survey(function, node->assigned);
        return;
    case BOUND_TRY: bound_visit_children(node, survey_region, function); return;
    case BOUND_LABEL:
        target_of(function, node->label)->region = function->region;
        target_of(function, node->label)->is_defined = true;
        return;
    case BOUND_GOTO:
    case BOUND_GOTO_IF:
        target_of(function, node->label)->is_reached |=
            target_of(function, node->label)->is_defined;
        break;
    default: break;
    }
    bound_visit_children(node, survey, function);
}

/* ---- Source lines ---- */

static SourceRange range_of(Emitter *emitter, const Syntax *syntax) {
    Token document = (Token)map_get_number(&emitter->documents, map_key(syntax->source));
    if (!document) {
        document = builder_document(emitter->builder, syntax->source->path);
        map_put_number(emitter->compiler->arena, &emitter->documents, map_key(syntax->source),
                       document);
    }
    LineColumn start = line_cursor_move(&emitter->lines, syntax_location(syntax));
    LineColumn end = line_cursor_move(&emitter->lines, (Location){syntax->source, syntax->end});
    return (SourceRange){document, start.line, start.column, end.line, end.column};
}

static void mark_line(FunctionEmitter *function, const Bound *node) {
    const Syntax *syntax = node->syntax;
    if (!function->is_reachable || !syntax || node->flags & FLAG_GENERATED ||
        syntax == function->marked || !*syntax->source->path)
        return;
    code_mark(function->code, range_of(function->emitter, syntax));
    function->marked = syntax;
}

/* Reports name a closure by the line on which it starts, which may have no statement. */
static void mark_closure_start(Emitter *emitter, const MethodSymbol *method) {
    const Syntax *syntax = method->symbol.syntax;
    if (syntax && (syntax->kind == SYNTAX_LAMBDA || syntax->kind == SYNTAX_ANONYMOUS_METHOD ||
                   syntax->kind == SYNTAX_LOCAL_FUNCTION))
        builder_method_start(emitter->builder, method->symbol.token, range_of(emitter, syntax));
}

/* ---- Jumps ---- */

static void emit_goto(FunctionEmitter *function, JumpTarget *target) {
    emit_jump(function, target->region == function->region ? OP_BR : OP_LEAVE, target);
}

static void emit_goto_if(FunctionEmitter *function, Bound *node) {
    JumpTarget *target = target_of(function, node->label);
    bool when = !(node->flags & FLAG_NEGATED);
    if (target->region == function->region) {
        emit_branch(function, node->condition, when, target);
        return;
    }
    JumpTarget *stay = emit_new_target(function);
    emit_branch(function, node->condition, !when, stay);
    emit_goto(function, target);
    emit_place(function, stay);
}

/* A case that leaves a protected block goes through a `leave` after the switch. */
static void emit_jump_table(FunctionEmitter *function, Bound *node) {
    uint32_t count = node->list.count;
    CodeLabel *labels = ARENA_ARRAY(function->arena, CodeLabel, count);
    JumpTarget **detours = ARENA_ARRAY(function->arena, JumpTarget *, count);
    JumpTarget *rest = NULL;
    emit_value(function, node->value);
    if (!function->is_reachable) return;
    for (uint32_t i = 0; i < count; i++) {
        JumpTarget *target = target_of(function, node->list.items[i]->label);
        if (target->region != function->region) {
            target = detours[i] = emit_new_target(function);
            if (!rest) rest = emit_new_target(function);
        }
        target->is_reached = true;
        labels[i] = target->label;
    }
    code_emit_switch(function->code, labels, count);
    if (!rest) return;
    emit_jump(function, OP_BR, rest);
    for (uint32_t i = 0; i < count; i++) {
        if (!detours[i]) continue;
        emit_place(function, detours[i]);
        emit_goto(function, target_of(function, node->list.items[i]->label));
    }
    emit_place(function, rest);
}

static bool returns_value(const FunctionEmitter *function) {
    return function->method->symbol.type->known != KNOWN_VOID;
}

static void emit_return(FunctionEmitter *function, Bound *node) {
    const Symbol *method = &function->method->symbol;
    if (node->value) emit_value(function, node->value);
    if (!function->region) {
        emit_op(function, OP_RET);
        return;
    }
    if (!function->exit) {
        function->exit = emit_new_target(function);
        if (returns_value(function))
            function->result_slot = emit_new_slot(function, method->type, method->ref_kind);
    }
    if (returns_value(function)) emit_op_integer(function, OP_STLOC, function->result_slot);
    emit_jump(function, OP_LEAVE, function->exit);
}

/* ---- Protected blocks ---- */

static CodeLabel label_here(FunctionEmitter *function) {
    CodeLabel label = code_label(function->code);
    code_place(function->code, label);
    return label;
}

/* The exception is on the stack, as a reference. */
static void store_exception(FunctionEmitter *function, Bound *handler) {
    Bound *variable = handler->value;
    if (!variable) {
        emit_op(function, OP_POP);
        return;
    }
    if (variable->type->kind == TYPE_SYMBOL_PARAMETER)
        emit_op_type(function, OP_UNBOX_ANY, variable->type);
    if (variable->kind == BOUND_LOCAL) {
        emit_op_integer(function, OP_STLOC, emit_slot_of(function, variable->local));
        return;
    }
    Site at = {function->compiler, function->method, handler->syntax};
    LocalSymbol *caught = bound_temporary(at, variable->type);
    emit_op_integer(function, OP_STLOC, emit_slot_of(function, caught));
    emit_assignment(function, variable, bound_local(at, caught), false);
}

static void emit_filter(FunctionEmitter *function, Bound *handler) {
    JumpTarget *matched = emit_new_target(function), *decided = emit_new_target(function);
    if (handler->operand_type) {
        emit_op_type(function, OP_ISINST, handler->operand_type);
        emit_op(function, OP_DUP);
        emit_jump(function, OP_BRTRUE, matched);
        emit_op(function, OP_POP);
        emit_op_integer(function, OP_LDC_I4, 0);
        emit_jump(function, OP_BR, decided);
        emit_place(function, matched);
    }
    store_exception(function, handler);
    mark_line(function, handler->guard);
    emit_value(function, handler->guard);
    emit_op_integer(function, OP_LDC_I4, 0);
    emit_op(function, OP_CGT_UN);
    emit_place(function, decided);
    function->is_reachable = true; /* a filter must end so, even if it always throws */
    emit_op(function, OP_ENDFILTER);
}

static void emit_statement(FunctionEmitter *function, Bound *node);

static void emit_catch(FunctionEmitter *function, Bound *handler, ExceptionClause clause,
                       JumpTarget *end) {
    bool has_scope = emit_open_locals(function, handler);
    function->region = handler;
    function->is_reachable = true;
    if (handler->guard) {
        clause.kind = CLAUSE_FILTER;
        clause.filter_start = label_here(function);
        emit_filter(function, handler);
        function->is_reachable = true;
    } else {
        TypeSymbol *type = handler->operand_type;
        clause.catch_type = emit_type_token(
            function->emitter, type ? type : symbol_known_type(function->compiler, KNOWN_OBJECT));
    }
    clause.handler_start = label_here(function);
    if (handler->guard) emit_op(function, OP_POP);
    else store_exception(function, handler);
    emit_statement(function, handler->body);
    emit_jump(function, OP_LEAVE, end);
    clause.handler_end = label_here(function);
    if (has_scope) code_close_scope(function->code);
    code_add_clause(function->code, clause);
}

static void emit_cleanup(FunctionEmitter *function, Bound *node, CodeLabel start) {
    ExceptionClause clause = {node->flags & FLAG_FAULT ? CLAUSE_FAULT : CLAUSE_FINALLY,
                              .try_start = start};
    clause.try_end = clause.handler_start = label_here(function);
    function->region = node->cleanup;
    function->is_reachable = true;
    emit_statement(function, node->cleanup);
    emit_op(function, OP_ENDFINALLY);
    clause.handler_end = label_here(function);
    code_add_clause(function->code, clause);
}

static void emit_try(FunctionEmitter *function, Bound *node) {
    if (!function->is_reachable) return;
    /* Otherwise a jump from inside to the label before it would not leave the block. */
    if (function->last_label_position == code_count(function->code)) emit_op(function, OP_NOP);
    const Bound *outer = function->region;
    JumpTarget *end = emit_new_target(function);
    ExceptionClause clause = {CLAUSE_CATCH, .try_start = label_here(function)};
    function->region = node->value;
    emit_statement(function, node->value);
    emit_jump(function, OP_LEAVE, end);
    clause.try_end = label_here(function);
    for (uint32_t i = 0; i < node->list.count; i++)
        emit_catch(function, node->list.items[i], clause, end);
    if (node->cleanup) emit_cleanup(function, node, clause.try_start);
    function->region = outer;
    emit_place(function, end);
}

/* ---- Statements ---- */

static void emit_block(FunctionEmitter *function, Bound *block) {
    bool has_scope = emit_open_locals(function, block);
    for (uint32_t i = 0; i < block->list.count; i++) emit_statement(function, block->list.items[i]);
    if (has_scope) code_close_scope(function->code);
}

static void emit_label(FunctionEmitter *function, JumpTarget *target) {
    emit_place(function, target);
    function->marked = NULL;
    if (target->is_reached) function->last_label_position = code_count(function->code);
}

static void emit_unmarked(FunctionEmitter *function, Bound *node) {
    switch (node->kind) {
    case BOUND_BLOCK: emit_block(function, node); break;
    case BOUND_EXPRESSION: emit_effect(function, node->value); break;
    case BOUND_RETURN: emit_return(function, node); break;
    case BOUND_LABEL: emit_label(function, target_of(function, node->label)); break;
    case BOUND_GOTO: emit_goto(function, target_of(function, node->label)); break;
    case BOUND_GOTO_IF: emit_goto_if(function, node); break;
    case BOUND_JUMP_TABLE: emit_jump_table(function, node); break;
    case BOUND_TRY: emit_try(function, node); break;
    default: emit_effect(function, node); break;
    }
}

static void emit_statement(FunctionEmitter *function, Bound *node) {
    uint32_t held = function->statement_slots.count;
    if (node->kind != BOUND_BLOCK && node->kind != BOUND_LABEL && node->kind != BOUND_TRY)
        mark_line(function, node);
    emit_unmarked(function, node);
    emit_free_slots(function, held);
}

Bound *emit_sequence_effects(FunctionEmitter *function, Bound *sequence) {
    bool has_scope = emit_open_locals(function, sequence);
    for (uint32_t i = 0; i < sequence->list.count; i++) {
        uint32_t held = function->statement_slots.count;
        emit_unmarked(function, sequence->list.items[i]);
        emit_free_slots(function, held);
    }
    if (has_scope) code_close_scope(function->code);
    return sequence->result;
}

/* ---- Bodies ---- */

static void emit_ending(FunctionEmitter *function) {
    if (returns_value(function)) {
        /* Flow analysis has shown that control cannot get here. */
        emit_op(function, OP_LDNULL);
        emit_op(function, OP_THROW);
    }
    if (function->exit) emit_place(function, function->exit);
    if (returns_value(function)) emit_op_integer(function, OP_LDLOC, function->result_slot);
    emit_op(function, OP_RET);
}

static Token locals_token(FunctionEmitter *function) {
    uint32_t count = function->slots.count;
    if (!count) return 0;
    const SigType **types = ARENA_ARRAY(function->arena, const SigType *, count);
    for (uint32_t i = 0; i < count; i++) {
        LocalSlot slot = function->slots.items[i];
        types[i] =
            emit_signature_type(function->emitter, slot.type, slot.is_ref ? REF_REF : REF_NONE);
    }
    return builder_standalone_signature(
        function->emitter->builder, &(Signature){SIGNATURE_LOCALS, .count = count, .types = types});
}

void emit_body(Emitter *emitter, MethodSymbol *method) {
    enum { MOST_LOCALS = 65534 };
    Compiler *compiler = emitter->compiler;
    FunctionEmitter function = {.emitter = emitter,
                                .compiler = compiler,
                                .arena = &emitter->scratch,
                                .method = method,
                                .code =
                                    code_new(&emitter->scratch, emitter->builder, CODE_SHORTEST),
                                .is_reachable = true,
                                .last_label_position = UINT32_MAX};
    mark_closure_start(emitter, method);
    survey(&function, method->body);
    emit_statement(&function, method->body);
    emit_ending(&function);
    if (function.slots.count > MOST_LOCALS) {
        REPORT(compiler, compiler->location, "CS0204",
               "Only %d locals, including those that the compiler makes, are allowed", MOST_LOCALS);
        return;
    }
    CodeHeader header = {.locals = locals_token(&function),
                         .init_locals = function.slots.count || function.has_stackalloc};
    CodeFailure failure = code_finish(function.code, method->symbol.token, header);
    if (failure.reason)
        REPORT(compiler, compiler->location, "HOIST1107", "'%s' cannot be written: %s",
               symbol_display(compiler, &method->symbol), failure.reason);
}
