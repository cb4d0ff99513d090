/* The state of the C# printer. Private to this folder.

   A survey of the bound trees and their closure plans attaches facts to syntax nodes. Printing then
   copies the user's text, and writes something else only for nodes that have such facts. */
#ifndef COMPILER_PRINT_PRINTER_H
#define COMPILER_PRINT_PRINTER_H

#include "compiler/bind/names.h"
#include "compiler/lower/closures.h"
#include "compiler/print/print.h"

enum { INDENT = 4 };

/* Where, relative to a syntax node, an environment is made. */
typedef enum Anchor {
    ANCHOR_BEFORE,    /* before a statement */
    ANCHOR_INSIDE,    /* first in a block, or in the body of a function, foreach or catch */
    ANCHOR_EXPRESSION /* before a loop's condition or steps, a catch's filter or an initializer */
} Anchor;

/* A member of the user's class through which moved code reaches `base.Member`. */
typedef struct BaseAccess {
    Symbol *member;
    Name name;
} BaseAccess;

/* What is added at the end of one declaration of a type. */
typedef struct Additions {
    TypeSymbol *type;
    NameScope scope;
    Environments environments;
    Closures closures; /* those that are not on an environment */
    Name singleton_name;
    VECTOR(BaseAccess) base_accesses;
    VECTOR(FieldSymbol *) primary_captures; /* parameters that moved code reads as fields */
    ClosurePlan *primary_plan;              /* if the primary constructor must be written out */
    Environments primary_environments;      /* or else those that become its first parameters */
} Additions;

/* How the lines of copied text are indented: `removed` characters go and `added` spaces come. */
typedef struct Shift {
    uint32_t removed, added;
} Shift;

typedef VECTOR(const char *) Lines;

typedef struct Printer {
    Compiler *compiler;
    Arena *arena;
    PrintedNames style;
    Buffer *out;
    PrintedOrigins *origins; /* or NULL */
    Shift shift;
    NameScope scope;   /* in which types are spelled */
    Closure *function; /* whose code is being printed; NULL for a member's own */
    Additions *host;   /* of the type being printed */
    Additions top_level;

    /* Facts, by syntax node. */
    Map parents, constants_of; /* a block's const declarations */
    Map references;            /* the Reference of a name, `this`, `base`, call or `new { }` */
    Map closures, declared, anchors, additions;
    Map backing_fields; /* of the properties whose `field` a closure uses */
    Map function_plans; /* of a function or primary constructor that has closures */

    Map plans;                /* of each Environment and Closure */
    Map residents;            /* the Closures on each Environment */
    Map names;                /* given to environments, closures, captures and types */
    Map name_counts, numbers; /* how often the program declares a name; how often it was given */
    TypeSymbols unspeakable;  /* anonymous classes and delegate types that must be declared */
    Map copied_types;         /* those of them that `with` is used on */
} Printer;

typedef struct Reference {
    Bound *node;
    ClosurePlan *plan; /* NULL in a member with no closures */
} Reference;

/* ---- survey.c ---- */

void survey_program(Printer *printer);

/* The environments that are made at this place, outer ones first. */
Environments survey_environments_at(const Printer *printer, const Syntax *syntax, Anchor anchor);

/* The calls that stand for a query; any other node itself. */
Syntax *survey_expanded(const Printer *printer, Syntax *syntax);

static inline Syntax *survey_parent(const Printer *printer, const Syntax *syntax) {
    return map_get(&printer->parents, map_key(syntax));
}

static inline ClosurePlan *survey_plan_of(const Printer *printer,
                                          const void *environment_or_closure) {
    return map_get(&printer->plans, map_key(environment_or_closure));
}

/* The capture of the variable that this VARIABLE, designation or CATCH declares, or NULL. */
static inline Capture *survey_declared(const Printer *printer, const Syntax *syntax) {
    return map_get(&printer->declared, map_key(syntax));
}

static inline Syntax *closure_syntax(const Closure *closure) {
    return closure->node->method->symbol.syntax;
}

/* ---- naming.c ---- */

void naming_count_declarations(Printer *printer);

/* Gives names to all that the plan makes. */
void naming_plan(Printer *printer, ClosurePlan *plan);

/* `stem` with the next number that makes it new to the program. */
Name naming_numbered(Printer *printer, const char *stem);

/* `wanted`, unless the program has or was given that name. */
Name naming_unique(Printer *printer, const char *wanted);

/* With an @ if it is a keyword, and readable if the compiler made it up. */
const char *naming_identifier(Printer *printer, Name name);
const char *naming_parameter(Printer *printer, const MethodSymbol *method, uint32_t index);

static inline Name naming_of(const Printer *printer, const void *thing) {
    return map_get(&printer->names, map_key(thing));
}

static inline void naming_set(Printer *printer, const void *thing, Name name) {
    map_put(printer->arena, &printer->names, map_key(thing), (void *)name);
}

/* The local that holds an environment, and its field that leads outwards. */
Name naming_variable(const Printer *printer, const Environment *environment);
Name naming_link(const Printer *printer, const Environment *environment);
Name naming_cache(const Printer *printer, const Closure *closure);

/* ---- spelling.c: types and signatures, as C# writes them in `printer->scope` ---- */

const char *spell_type(Printer *printer, TypeSymbol *type);

/* "<A, B>", or nothing. */
const char *spell_type_list(Printer *printer, TypeSymbols types);

/* " where T : ...", or nothing. */
const char *spell_constraints(Printer *printer, TypeSymbols type_parameters);

const char *spell_environment(Printer *printer, const Environment *environment);

/* "int a, ref string b", with `params` and default values; and "a, ref b". */
const char *spell_parameters(Printer *printer, MethodSymbol *method);
const char *spell_arguments(Printer *printer, const MethodSymbol *method);

/* "a, b", where either may be empty. */
const char *spell_joined(Printer *printer, const char *first, const char *second);

/* ---- writer.c ---- */

void write_format(Printer *printer, const char *format, ...) PRINTF_LIKE(2, 3);
void write_source(Printer *printer, const Source *source, uint32_t start, uint32_t end);

/* The white space that the current line of output starts with. */
const char *writer_indentation(Printer *printer);

/* Starts a line with `indentation` and `extra` more spaces. */
void write_new_line(Printer *printer, const char *indentation, uint32_t extra);

/* Makes text copied from the line of `syntax` line up with the current line of output. Returns the
   shift to put back. */
Shift writer_align(Printer *printer, const Syntax *syntax);
bool writer_starts_line(const Syntax *syntax);

/* Takes back the white space at the end of the output. */
void writer_trim(Printer *printer);

/* Says where the text that is written next comes from. */
void writer_note_origin(Printer *printer, Location location);

/* ---- expressions.c ---- */

/* Prints any node, rewritten where closures touch it. */
void print_node(Printer *printer, Syntax *node);

/* Copies a node's text from `start` to `end`, with the children in that range rewritten. */
void print_range(Printer *printer, Syntax *node, uint32_t start, uint32_t end);

/* The expression for a captured variable, from the code being printed. */
const char *print_captured(Printer *printer, const Capture *capture);

/* `new Environment { ... }`, with its link and the parameters that it holds. */
const char *print_creation(Printer *printer, const Environment *environment, bool has_this);

/* Assignments that copy a pattern's captured variables to their environments. */
Lines print_pattern_copies(Printer *printer, Syntax *pattern);

/* `(copy) is var _` for each, joined by &&: a condition that is always true. */
void print_copies_as_condition(Printer *printer, Lines copies);

/* A pattern and guard, after `case` or in a switch expression. */
void print_alternative(Printer *printer, Syntax *node, bool copies_in_guard);

/* ---- statements.c ---- */

bool statement_is_rewritten(Printer *printer, Syntax *node);
void print_statement(Printer *printer, Syntax *node);

/* Statements that make the environments of an anchor. */
Lines print_prologue(Printer *printer, const Syntax *syntax, Anchor anchor);

/* A block or other statement, with `first` in front of what it holds. */
void print_body_with(Printer *printer, Syntax *body, Lines first);

/* An expression, with the environments that are anchored at it. */
void print_anchored(Printer *printer, Syntax *expression, bool is_condition);

/* ---- functions.c ---- */

bool member_is_rewritten(Printer *printer, Syntax *node);
void print_member(Printer *printer, Syntax *node);

/* The method that a lambda or local function becomes. */
void print_closure_method(Printer *printer, Closure *closure);

/* Whether its struct environments are its first parameters rather than its last. */
bool closure_takes_environments_first(const Closure *closure);

/* ---- constructors.c ---- */

/* Whether an initializer, or the call of another constructor, uses an environment. NULL does not.
 */
bool constructor_needs_environment(Printer *printer, Syntax *code);

/* The one initializer that uses a primary constructor's environments, which can then be made
   there; NULL if they are shared or need `this`. */
Syntax *constructor_sole_user(Printer *printer, const MethodSymbol *primary);
Lines constructor_instance_stores(Printer *printer, Environments environments);
void constructor_print_forwarding(Printer *printer, MethodSymbol *constructor,
                                  Environments environments);

/* "Env1 env1, Env2 env2", with `qualifier` before each type. */
const char *constructor_environment_parameters(Printer *printer, const char *qualifier,
                                               Environments environments);

/* Whether the initializers cannot move into a constructor without changing when they run. */
bool constructor_must_stay_primary(Printer *printer, TypeSymbol *type);

/* The public constructor of a type whose primary one has been given environments. */
void print_primary_forwarder(Printer *printer);
void print_primary_constructor(Printer *printer, Syntax *type, const char *indentation);

/* ---- classes.c ---- */

/* All generated members, each on new lines that start with `indentation` and one step more. */
void print_additions(Printer *printer, Additions *additions, Syntax *type, const char *indentation);
void print_type_declaration(Printer *printer, Syntax *type);
void print_unspeakable_types(Printer *printer);

/* The class of a closure that lives on a singleton. */
const char *print_singleton(Printer *printer, const Closure *closure);

/* ---- print.c ---- */

void print_refuse(Printer *printer, const Syntax *syntax, const char *what);

#endif
