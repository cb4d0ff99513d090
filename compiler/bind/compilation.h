/* The state of one compilation, which every pass takes. */
#ifndef COMPILER_BIND_COMPILATION_H
#define COMPILER_BIND_COMPILATION_H

#include "compiler/bind/options.h"
#include "compiler/bind/symbols.h"

enum { MOST_LAMBDA_TRIALS = 4096 };

struct Compiler {
    Arena *arena;
    Arena *body_arena; /* bound trees and what works on them; emptied once they are emitted */
    Diagnostics *diagnostics;
    CompilerOptions options;
    Names *names;
    VECTOR(Syntax *) units;    /* one for each file */
    struct Importer *importer; /* NULL when compiling the core library itself */
    NamespaceSymbol *global_namespace;
    TypeSymbols types;   /* every definition to emit, nested and synthesized ones included */
    Symbols new_members; /* of those types, since the emitter last looked */
    MethodSymbol *entry_point;
    MethodSymbols module_initializers;
    Attribute *assembly_attributes, *module_attributes;
    VECTOR(Syntax *) top_level_statements;
    TypeSymbol *error_type;
    Name constructor_name, indexer_name;
    Location location; /* of what is being compiled, for errors that have no better place */

    struct LoweringState *lowering_state;

    TypeSymbol *known_types[KNOWN_COUNT];
    Table interned;
    Map known_members;
    TextMap anonymous_types; /* definitions, by their shape */
    uint32_t anonymous_class_count, anonymous_delegate_count;
    Map declared_types;   /* by their syntax */
    Map expanded_queries; /* the calls that each query stands for */
    Map lambda_trials;    /* how often each lambda's body has been bound, by its syntax */
    Syntax *overtried_lambda;
    VECTOR(Imports *) all_imports;
    Imports *global_imports, *top_level_imports;
    TypeSymbol *program_class;
    VECTOR(struct ConstraintCheck) deferred_checks;
    VECTOR(struct ObsoleteUse) obsolete_uses;
    uint32_t base_search_count;
    uint32_t bases_in_progress, signatures_in_progress, constants_in_progress; /* nesting depths */
    bool is_declaring; /* not all members exist yet, so checks that need them are deferred */
    bool is_in_typeof, top_level_awaits;
    bool has_extension_blocks, has_instance_operators; /* without them, nothing looks for any */
};

static inline Name compiler_name(Compiler *compiler, const char *string) {
    return names_of(compiler->names, string);
}

#define REPORT(compiler, ...) diagnostics_error((compiler)->diagnostics, __VA_ARGS__)

/* The states of what is computed on first use and may need itself. */
enum { UNRESOLVED, RESOLVING, RESOLVED };

#endif
