/* The IR of a whole program, for `hoist dis --ir`. */
#include "vm/ir/compile.h"
#include "vm/ir/flow.h"

void ir_print_program(Runtime *runtime, const char *filter, Buffer *out) {
    Loader *loader = &runtime->loader;
    Module *program = loader->modules.items[1];
    Tier tier = runtime->options.tiering == TIERING_OPTIMIZED ? TIER_OPTIMIZED : TIER_BASELINE;
    TokenRange tokens = image_rows(program->image, TABLE_METHOD);
    Arena arena = {0};
    for (Token token = tokens.first; token < tokens.end; token++) {
        Method *method = module_method(loader, program, token);
        if (!method || method->kind != METHOD_KIND_IL) continue;
        const char *name = method_describe(loader, method);
        if (filter && !strstr(name, filter)) continue;
        if (out->length) buffer_byte(out, '\n');
        if (method->is_open)
            buffer_format(out, "method %s\n  generic: each instance has its own IR\n", name);
        else ir_print(ir_compile(runtime, &arena, method, tier, true), out);
        arena_reset(&arena);
    }
    arena_free(&arena);
}
