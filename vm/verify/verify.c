/* Verifying whole modules, and saying what was found. */
#include "vm/verify/verifier.h"

/* ---- Findings ---- */

static Finding finding_here(const Verifier *verifier, const char *text) {
    Loader *loader = verifier->loader;
    Method *method = verifier->method;
    const char *place = method_describe(loader, method);
    const char *message =
        verifier->offset == NO_IL_OFFSET
            ? text_format(&loader->arena, "%s: %s", place, text)
            : text_format(&loader->arena, "%s, IL_%04x: %s", place, verifier->offset, text);
    return (Finding){method->module, method->token, verifier->offset, message};
}

static bool is_new_absence(Loader *loader, Verification *verification) {
    Text message = text_of(loader->failure.message);
    if (text_map_get(&verification->absent, message)) return false;
    text_map_put(&loader->arena, &verification->absent, message, verification);
    return true;
}

void verifier_note_absence(Verifier *verifier) {
    Loader *loader = verifier->loader;
    if (is_new_absence(loader, verifier->verification))
        VECTOR_PUSH(&loader->arena, &verifier->verification->absences,
                    finding_here(verifier, loader->failure.message));
}

void verifier_refuse(Verifier *verifier, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *reason = text_format_list(verifier->arena, format, arguments);
    va_end(arguments);
    VECTOR_PUSH(&verifier->loader->arena, &verifier->verification->refusals,
                finding_here(verifier, reason));
    longjmp(*verifier->on_refusal, 1);
}

void verifier_fail(Verifier *verifier) {
    Loader *loader = verifier->loader;
    if (!failure_is_missing(loader->failure))
        verifier_refuse(verifier, "%s", loader->failure.message);
    verifier_note_absence(verifier);
    verifier->current->gap = arena_copy(verifier->arena, &loader->failure, sizeof(Failure));
    longjmp(*verifier->on_gap, 1);
}

void verifier_excuse_missing(Verifier *verifier, Type *type) {
    const Failure *absence = type ? type_absence(verifier->loader, type) : NULL;
    if (!absence) return;
    verifier->loader->failure = *absence;
    verifier_fail(verifier);
}

void verifier_mismatch(Verifier *verifier, Type *type, const char *needed) {
    const Value *stack = verifier->state.stack.items;
    verifier_excuse_missing(verifier, type);
    for (uint32_t i = verifier->state.stack.count; i < verifier->depth_before; i++)
        verifier_excuse_missing(verifier, stack[i].type);
    verifier_refuse(verifier, "the stack does not suit %s\n  found:  %s\n  needed: %s",
                    op_info[verifier->current->il.opcode].text,
                    value_describe_stack(verifier, stack, verifier->depth_before), needed);
}

void verification_report(const Verification *verification, bool with_absences,
                         Diagnostics *diagnostics) {
    diagnostics->prints_all |= with_absences;
    uint32_t refusal_count = verification->refusals.count;
    uint32_t count = refusal_count + (with_absences ? verification->absences.count : 0);
    for (uint32_t i = 0; i < count; i++) {
        bool is_refusal = i < refusal_count;
        const Finding *finding = is_refusal ? &verification->refusals.items[i]
                                            : &verification->absences.items[i - refusal_count];
        const char *path = finding->module->image->path;
        Diagnostic error = {.path = path ? path : finding->module->name,
                            .code = is_refusal ? REFUSAL_CODE : ABSENCE_CODE,
                            .message = text_copy(diagnostics->arena, text_of(finding->message))};
        if (verification->locate)
            error.location = verification->locate(verification->locate_context, finding);
        diagnostics_add(diagnostics, error);
    }
}

/* ---- Methods ---- */

static bool load_variables(Verifier *verifier) {
    Method *method = verifier->method;
    TypeList locals;
    if (!resolve_locals(verifier->loader, method, verifier->body.locals, verifier->arena, &locals))
        return false;
    verifier->argument_count = method->parameters.count + !method->is_static;
    verifier->variable_count = verifier->argument_count + locals.count;
    verifier->variables = ARENA_ARRAY(verifier->arena, Variable, verifier->variable_count);
    Variable *variable = verifier->variables;
    if (!method->is_static && !((variable++)->type = method_this_type(verifier->loader, method)))
        return false;
    for (uint32_t i = 0; i < method->parameters.count; i++)
        (variable++)->type = method->parameters.items[i];
    for (uint32_t i = 0; i < locals.count; i++) (variable++)->type = locals.items[i];
    return true;
}

static void record_gaps(Verifier *verifier) {
    VECTOR(Gap) gaps = {0};
    for (uint32_t i = 0; i < verifier->code.count; i++) {
        const Instruction *instruction = &verifier->code.items[i];
        if (instruction->gap)
            VECTOR_PUSH(&verifier->loader->arena, &gaps,
                        (Gap){instruction->start, *instruction->gap});
    }
    verifier->method->gaps = gaps.items;
    verifier->method->gap_count = gaps.count;
}

/* What follows a gap is not verified, but what it lacks is still worth listing. */
static void note_further_absences(Verifier *verifier) {
    Loader *loader = verifier->loader;
    const MethodBody *body = &verifier->body;
    for (IlInstruction il = {0}; il.next < body->code.length && !body_decode(body, il.next, &il);) {
        OperandKind operand = op_info[il.opcode].operand;
        verifier->offset = il.offset;
        if (operand >= OPERAND_METHOD && operand <= OPERAND_TOKEN &&
            !resolve_member(loader, verifier->method, il.token, &(Member){0}) &&
            failure_is_missing(loader->failure))
            verifier_note_absence(verifier);
    }
}

/* A method that cannot be loaded can never run, so it need not stop the rest of the program. */
static void pass_over_method(Verifier *verifier) {
    Loader *loader = verifier->loader;
    Failure failure = loader->failure;
    if (failure_is_missing(failure)) verifier_note_absence(verifier);
    else if (failure.kind != FAILURE_UNSUPPORTED) verifier_refuse(verifier, "%s", failure.message);
    verifier->method->gaps = arena_copy(&loader->arena, &(Gap){0, failure}, sizeof(Gap));
    verifier->method->gap_count = 1;
}

static void verify_method(Verifier *verifier) {
    jmp_buf on_refusal;
    verifier->on_refusal = &on_refusal;
    if (setjmp(on_refusal)) return;
    Method *method = verifier->method;
    if (!body_read(method->module->image, method->token, &verifier->body))
        verifier_refuse(verifier, "the method has no IL");
    if (method_load_signature(verifier->loader, method) && load_variables(verifier)) {
        verifier->is_trusted = method->module->is_core || idiom_inline_helper(verifier, method);
        structure_read(verifier);
        flow_verify(verifier);
        record_gaps(verifier);
    } else {
        pass_over_method(verifier);
    }
    if (method->gap_count) note_further_absences(verifier);
    method->is_verified = true;
}

/* ---- Modules ---- */

static void report_load_failure(Loader *loader, Verification *verification, Module *module,
                                Token token) {
    Finding finding = {module, token, NO_IL_OFFSET, loader->failure.message};
    if (!failure_is_missing(loader->failure))
        VECTOR_PUSH(&loader->arena, &verification->refusals, finding);
    else if (is_new_absence(loader, verification))
        VECTOR_PUSH(&loader->arena, &verification->absences, finding);
}

/* A generic type's layout depends on its arguments, so it is judged when it is first used. */
static bool load_type(Loader *loader, Type *type) {
    return type && type_load_interfaces(loader, type) &&
           (type->is_open || type_lay_out(loader, type));
}

void verify_module(Loader *loader, Module *module, Verification *verification) {
    Arena arena = {0};
    TOKEN_EACH (type_token, image_rows(module->image, TABLE_TYPE_DEF)) {
        Type *type = module_type(loader, module, type_token);
        if (!load_type(loader, type)) {
            report_load_failure(loader, verification, module, type_token);
            if (!failure_is_missing(loader->failure)) continue;
        }
        TOKEN_EACH (token, image_methods(module->image, type_token)) {
            Method *method = module_method(loader, module, token);
            if (!method) report_load_failure(loader, verification, module, token);
            if (!method || method->kind != METHOD_KIND_IL || method->is_verified) continue;
            verify_method(&(Verifier){.loader = loader,
                                      .verification = verification,
                                      .arena = &arena,
                                      .method = method,
                                      .offset = NO_IL_OFFSET});
            arena_reset(&arena);
        }
    }
    arena_free(&arena);
}

bool verify_program(Loader *loader, Verification *verification) {
    for (uint32_t i = 1; i < loader->modules.count; i++) {
        loader_add_libraries(loader, loader->modules.items[i]);
        verify_module(loader, loader->modules.items[i], verification);
    }
    return verification->refusals.count == 0;
}
