#include "vm/ir/facts.h"

#include "vm/image/attribute.h"
#include "vm/image/generated.h"
#include "vm/ir/flow.h"
#include "vm/ir/translate.h"

enum { MOST_WRITERS = 4, LARGEST_STUDIED_WRITER = 8000 /* bytes of IL */ };

/* The bits of Field.facts. */
enum { STABILITY_KNOWN = 1, IS_STABLE = 2, WEAKNESS_KNOWN = 4, IS_WEAK = 8 };

/* What the program's IL does with one field definition. */
typedef struct FieldUse {
    Token writers[MOST_WRITERS];
    uint32_t writer_count; /* may exceed MOST_WRITERS */
    uint32_t store_count;
    bool stores_new_closure;
    bool is_exposed; /* its address is taken, another assembly writes it, or see trusts_cache */
} FieldUse;

typedef struct FieldFacts {
    bool is_scanned;
    Map uses;    /* by module and token */
    Map writers; /* by Field: an instance of a method that writes it */
} FieldFacts;

static FieldFacts *facts_of(Runtime *runtime) {
    if (!runtime->shared->facts) runtime->shared->facts = ARENA_NEW(&runtime->arena, FieldFacts);
    return runtime->shared->facts;
}

static FieldUse *use_in(Runtime *runtime, const Module *module, Token field) {
    Map *uses = &facts_of(runtime)->uses;
    uint64_t key = map_key(module) << 16 ^ field;
    if (!map_get(uses, key))
        map_put(&runtime->arena, uses, key, ARENA_NEW(&runtime->arena, FieldUse));
    return map_get(uses, key);
}

static FieldUse *use_named(Runtime *runtime, Module *module, Token method, Token token) {
    if (token_table(token) == TABLE_FIELD) return use_in(runtime, module, token);
    Method *context = module_method(&runtime->loader, module, method);
    Field *field = context ? resolve_field(&runtime->loader, context, token) : NULL;
    if (!field) return NULL;
    FieldUse *use = use_in(runtime, field->owner->module, field->token);
    use->is_exposed |= field->owner->module != module;
    return use;
}

static bool names_delegate_cache(const char *name) {
    return generated_name(text_of(name)).kind == GENERATED_DELEGATE_CACHE;
}

/* Compilers load a cache, keep a copy and test it. Any other reader may count on it being filled.
 */
static bool trusts_cache(const Module *module, const MethodBody *body, const IlInstruction *load) {
    if (load->canonical != OP_LDFLD ||
        !names_delegate_cache(image_name(module->image, load->token)))
        return false;
    IlInstruction next = *load;
    for (int i = 0; i < 3; i++) {
        if (next.next >= body->code.length || body_decode(body, next.next, &next)) break;
        Opcode opcode = next.canonical;
        if (opcode == OP_BRTRUE || opcode == OP_BRFALSE) return i == 0;
        if (opcode != OP_DUP && opcode != OP_STLOC && opcode != OP_LDLOC) break;
    }
    return true;
}

static void scan_method(Runtime *runtime, Module *module, Token method) {
    MethodBody body;
    if (!body_read(module->image, method, &body)) return;
    Opcode last = OP_NOP, second_last = OP_NOP;
    IlInstruction instruction = {0};
    while (instruction.next < body.code.length &&
           !body_decode(&body, instruction.next, &instruction)) {
        Opcode opcode = instruction.canonical;
        bool stores = opcode == OP_STFLD || opcode == OP_STSFLD;
        bool exposes = opcode == OP_LDFLDA || opcode == OP_LDSFLDA ||
                       trusts_cache(module, &body, &instruction);
        FieldUse *use =
            stores || exposes ? use_named(runtime, module, method, instruction.token) : NULL;
        if (use && exposes) use->is_exposed = true;
        if (use && stores) {
            use->store_count++;
            use->stores_new_closure =
                last == OP_NEWOBJ || (last == OP_DUP && second_last == OP_NEWOBJ);
            bool is_new = !use->writer_count ||
                          use->writers[(use->writer_count - 1) % MOST_WRITERS] != method;
            if (is_new) use->writers[use->writer_count++ % MOST_WRITERS] = method;
        }
        second_last = last, last = opcode;
    }
}

static const FieldUse *use_of(Runtime *runtime, const Field *field) {
    FieldFacts *facts = facts_of(runtime);
    for (uint32_t i = 1; !facts->is_scanned && i < runtime->loader.modules.count; i++) {
        Module *module = runtime->loader.modules.items[i];
        TokenRange methods = image_rows(module->image, TABLE_METHOD);
        for (Token method = methods.first; method < methods.end; method++)
            scan_method(runtime, module, method);
    }
    facts->is_scanned = true;
    return use_in(runtime, field->owner->module, field->token);
}

void facts_note_writer(Runtime *runtime, Field *field, Method *writer) {
    if (writer->definition != writer)
        map_put(&runtime->arena, &facts_of(runtime)->writers, map_key(field), writer);
}

static bool is_delegate_cache(const Field *field) {
    return field->type->is_delegate && names_delegate_cache(field->name);
}

bool facts_is_weak_cache(Runtime *runtime, Field *field) {
    if (!(field->facts & WEAKNESS_KNOWN)) {
        /* A delegate that died would be made, and counted, again. */
        const CodeOptions *options = &runtime->options;
        bool is_weak = !options->counts_allocated && !options->keeps_locals && !options->observes &&
                       !field->is_static && field->owner->is_environment &&
                       !type_is_value(field->owner) && is_delegate_cache(field) &&
                       (field->owner->module->is_core || !use_of(runtime, field)->is_exposed);
        field->facts |= WEAKNESS_KNOWN | (is_weak ? IS_WEAK : 0);
    }
    return field->facts & IS_WEAK;
}

bool facts_has_one_store(Runtime *runtime, Field *field) {
    return field->owner->module->is_core || use_of(runtime, field)->store_count == 1;
}

bool facts_is_constant(Runtime *runtime, Field *field) {
    if (field->owner->initialization != INITIALIZATION_DONE || field->is_thread_static)
        return false;
    const Module *module = field->owner->module;
    bool is_filled = type_is_reference(field->type) &&
                     *(Object **)loader_address(&runtime->loader, field->offset);
    bool is_filled_cache = is_filled && is_delegate_cache(field);
    if (module->is_core)
        return field->is_init_only || is_filled_cache ||
               (is_filled && attribute_find(module->image, field->token, "Hoist.SetOnceAttribute"));
    const FieldUse *use = use_of(runtime, field);
    if (use->is_exposed || use->writer_count != 1) return false;
    const Method *initializer = type_initializer(&runtime->loader, field->owner);
    /* Other instances of a generic type could write this one's field. */
    if (initializer && initializer->token == use->writers[0])
        return field->is_init_only || !field->owner->arguments.count;
    return is_filled_cache && use->store_count == 1 && use->stores_new_closure;
}

/* ---- Stability: no object has the field stored into again after a store of something ---- */

/* Any instance of a generic class will do: for other type arguments, it may be this one. */
static bool stores_to(const IrFunction *function, const IrValue *value, const Field *field) {
    const Field *stored = ir_is_store(value) ? ir_field_of(function, value) : NULL;
    return stored && stored->token == field->token && stored->owner->module == field->owner->module;
}

static bool can_store_again(IrFunction *function, const IrValue *store, const Field *field) {
    Bitset seen = bitset_new(function->arena, function->blocks.count);
    IrValues pending = {0};
    VECTOR_PUSH(function->arena, &pending, store->next);
    while (pending.count) {
        IrValue *value = VECTOR_POP(&pending);
        IrBlock *block = value->block;
        /* Past its definition, the holder is a new object. */
        for (; value && value != store->operands[0]; value = value->next)
            if (stores_to(function, value, field)) return true;
        if (value) continue;
        IR_EACH_BLOCK (successor, block->successors) {
            if (!bitset_has(seen, successor->id))
                VECTOR_PUSH(function->arena, &pending, successor->first);
            bitset_add(seen, successor->id);
        }
    }
    return false;
}

static bool is_receiver(const IrValue *value) {
    return value->op == IR_PARAM && value->index == 0;
}

/* A constructor may write its own object; a sole writer, the objects that it has just made. */
static bool writes_once(IrFunction *function, const Field *field, bool is_sole_writer) {
    bool is_own_constructor =
        function->method->is_constructor && function->method->owner == field->owner;
    if (!is_own_constructor && !is_sole_writer) return false;
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH (value, block) {
            if (is_own_constructor && value->op == IR_CALL && value->method->is_constructor &&
                value->method->owner == field->owner && !ir_is_new(value->operands[0]))
                return false;
            if (!stores_to(function, value, field)) continue;
            if (is_own_constructor ? !is_receiver(value->operands[0])
                                   : !ir_is_new(value->operands[0]))
                return false;
            if (!ir_is_constant(value->operands[1], 0) && can_store_again(function, value, field))
                return false;
        }
    }
    return true;
}

static Method *writer_instance(Runtime *runtime, Field *field, Token token) {
    Method *noted = map_get(&facts_of(runtime)->writers, map_key(field));
    if (noted && noted->token == token) return noted;
    Method *method = module_method(&runtime->loader, field->owner->module, token);
    return method && !method->is_open && method_load_signature(&runtime->loader, method) ? method
                                                                                         : NULL;
}

static bool is_tame_writer(Runtime *runtime, Field *field, Token token, bool is_sole_writer) {
    Method *method = writer_instance(runtime, field, token);
    const Flow *flow = method ? flow_of(runtime, method) : NULL;
    if (!flow || flow->has_filter || flow->has_tail_call ||
        flow->body.code.length > LARGEST_STUDIED_WRITER)
        return false;
    Arena arena = {0};
    IrFunction function = {.runtime = runtime,
                           .arena = &arena,
                           .scratch = &arena,
                           .method = method,
                           .keeps_all_branches = true};
    translate_function(&function);
    ssa_construct(&function);
    bool is_tame = writes_once(&function, field, is_sole_writer);
    arena_free(&arena);
    return is_tame;
}

static bool find_stability(Runtime *runtime, Field *field) {
    const Type *owner = field->owner;
    if (type_is_value(owner) || (owner->flags & TYPE_LAYOUT_MASK) == TYPE_FLAG_EXPLICIT ||
        is_delegate_cache(field))
        return false;
    if (owner->module->is_core) return field->is_init_only;
    const FieldUse *use = use_of(runtime, field);
    if (use->is_exposed || use->writer_count > MOST_WRITERS) return false;
    for (uint32_t i = 0; i < use->writer_count; i++)
        if (!is_tame_writer(runtime, field, use->writers[i], use->writer_count == 1)) return false;
    return true;
}

bool facts_is_stable(Runtime *runtime, Field *field) {
    if (!(field->facts & STABILITY_KNOWN)) {
        bool is_stable = find_stability(runtime, field);
        field->facts |= STABILITY_KNOWN | (is_stable ? IS_STABLE : 0);
    }
    return field->facts & IS_STABLE;
}
