/* The syntax tree of C#, and the parser that makes it.

   Every node is a Syntax; nodes.def lists the kinds and says which view holds each one's children.
   A child with a plural name is the head of a list linked by `next`. An absent child is NULL.

   A tree is at most SYNTAX_DEEPEST nodes deep, so passes may recurse, with two exceptions along
   which they must loop: the `left` of a BINARY or BINARY_PATTERN, and the `when_false` of an IF. */
#ifndef COMPILER_SYNTAX_SYNTAX_H
#define COMPILER_SYNTAX_SYNTAX_H

#include "compiler/syntax/names.h"
#include "vm/base/diagnostics.h"

enum { SYNTAX_DEEPEST = 1000 };

typedef enum __attribute__((packed)) TokenKind {
#define TOKEN(id, text) TOKEN_##id,
#include "compiler/syntax/tokens.def"
#undef TOKEN
    TOKEN_KIND_COUNT
} TokenKind;

typedef enum __attribute__((packed)) SyntaxKind {
#define NODE(kind, view) SYNTAX_##kind,
#include "compiler/syntax/nodes.def"
#undef NODE
    SYNTAX_KIND_COUNT
} SyntaxKind;

typedef enum Modifier {
    MODIFIER_PUBLIC = 1 << 0,
    MODIFIER_PRIVATE = 1 << 1,
    MODIFIER_PROTECTED = 1 << 2,
    MODIFIER_INTERNAL = 1 << 3,
    MODIFIER_FILE = 1 << 4,
    MODIFIER_STATIC = 1 << 5,
    MODIFIER_ABSTRACT = 1 << 6,
    MODIFIER_VIRTUAL = 1 << 7,
    MODIFIER_OVERRIDE = 1 << 8,
    MODIFIER_SEALED = 1 << 9,
    MODIFIER_NEW = 1 << 10,
    MODIFIER_READONLY = 1 << 11,
    MODIFIER_CONST = 1 << 12,
    MODIFIER_VOLATILE = 1 << 13,
    MODIFIER_EXTERN = 1 << 14,
    MODIFIER_PARTIAL = 1 << 15,
    MODIFIER_ASYNC = 1 << 16,
    MODIFIER_REQUIRED = 1 << 17,
    MODIFIER_REF = 1 << 18,          /* also a ref struct, and a ref return, local or field */
    MODIFIER_REF_READONLY = 1 << 19, /* `ref readonly`; MODIFIER_REF is set as well */
    MODIFIER_OUT = 1 << 20,
    MODIFIER_IN = 1 << 21,
    MODIFIER_PARAMS = 1 << 22,
    MODIFIER_THIS = 1 << 23,
    MODIFIER_SCOPED = 1 << 24,
    MODIFIER_USING = 1 << 25,
    MODIFIER_AWAIT = 1 << 26,
    MODIFIER_CHECKED = 1 << 27,
    MODIFIER_RECORD = 1 << 28,
    MODIFIER_HAS_PARAMETER_LIST = 1 << 29,
    MODIFIER_IS_ITERATOR = 1 << 30, /* a function whose own body has a yield statement */
    /* These share bits with modifiers that their nodes cannot have. */
    MODIFIER_GLOBAL = MODIFIER_PUBLIC,
    MODIFIER_DESCENDING = MODIFIER_OUT,
    MODIFIER_USES_FIELD = MODIFIER_USING,
    MODIFIER_USES_AWAIT = MODIFIER_AWAIT, /* a UNIT whose top-level statements await */
} Modifier;

enum {
    MODIFIERS_ACCESS = MODIFIER_PUBLIC | MODIFIER_PRIVATE | MODIFIER_PROTECTED | MODIFIER_INTERNAL,
    MODIFIERS_OF_MEMBERS = MODIFIER_REF - 1, /* all from `public` to `required` */
    MODIFIERS_OF_RESULTS = MODIFIER_REF | MODIFIER_REF_READONLY,
    MODIFIERS_OF_PARAMETERS = MODIFIERS_OF_RESULTS | MODIFIER_OUT | MODIFIER_IN | MODIFIER_PARAMS |
                              MODIFIER_THIS | MODIFIER_SCOPED,
};

/* A number has the type that its suffix and size give it, so 2147483648 is a UINT. */
typedef enum LiteralKind {
    LITERAL_NULL,
    LITERAL_BOOL,
    LITERAL_CHAR,
    LITERAL_INT,
    LITERAL_UINT,
    LITERAL_LONG,
    LITERAL_ULONG,
    LITERAL_FLOAT,
    LITERAL_DOUBLE,
    LITERAL_DECIMAL,
    LITERAL_STRING,
    LITERAL_UTF8, /* "text"u8; the value is in `string` */
} LiteralKind;

typedef struct Literal {
    LiteralKind kind;
    bool negates_to_minimum; /* after a minus it is the least int (if UINT) or long (if ULONG) */
    union {
        uint64_t integer; /* also BOOL and CHAR */
        double real;      /* already rounded for a FLOAT */
        struct {
            uint32_t low, middle, high, scale;
        } decimal;
        Utf16 string;
    };
} Literal;

typedef struct Syntax Syntax;

/* A node is allocated only as large as its view: never copy one by value. */
struct Syntax {
    SyntaxKind kind;
    TokenKind token;
    uint8_t rank;
    bool is_synthetic; /* the compiler wrote it: its offsets only say where it belongs */
    uint32_t modifiers;
    uint32_t start, end;   /* byte offsets of its first token and past its last one */
    uint32_t focus;        /* offset of its name or operator; `start` if it has neither */
    uint16_t height;       /* of the tree below it, as SYNTAX_DEEPEST counts */
    bool declares_nothing; /* known to be no SINGLE_DESIGNATION, and to have none below it */
    const Source *source;
    Name name;
    Syntax *next;
    // clang-format off
    union {
        Syntax *children[8]; /* the view as an array: syntax_child_count of them */
        Literal literal;
        struct { Syntax *target, *type_arguments; } member;
        struct { Syntax *type; } element;
        struct { Syntax *items; } list;
        struct { Syntax *operand; } unary;
        struct { Syntax *left, *right; } binary;
        struct { Syntax *condition, *when_true, *when_false; } conditional;
        struct { Syntax *type, *operand; } typed;
        struct { Syntax *operand, *pattern; } is;
        struct { Syntax *target, *arguments; } call;
        struct { Syntax *type, *arguments, *initializer; } creation;
        struct { Syntax *value, *alignment, *format; /* a string LITERAL */ } interpolation;
        struct { Syntax *type, *designation; } declaration;
        struct { Syntax *type, *value, *key, *inner_key, *into; /* an INTO_CLAUSE */ } clause;
        struct { Syntax *type, *positional, *properties, *designation; } recursive;
        struct { Syntax *value, *cases; } selection;
        struct { Syntax *labels, *statements; } section;
        struct { Syntax *pattern, *guard, *value; } arm;
        struct { Syntax *initializers, *condition, *steps, *body; } loop;
        struct { Syntax *variable, /* a DECLARATION or a TUPLE of them */ *collection, *body; } foreach;
        struct { Syntax *body, *catches, *finally; } attempt;
        struct { Syntax *type, *filter, *body; } handler;
        struct { Syntax *resource, *body; } guarded;
        struct { Syntax *attributes, *type, *variables; } variables;
        struct { Syntax *attributes, *type, *value; } variable;
        struct { Syntax *path, /* NAME or MEMBER */ *usings, *attributes, *members, *defines; } unit;
        struct {
            Syntax *attributes, *type_parameters, *parameters, *bases;
            Syntax *base_call; /* CONSTRUCTOR_CALL, for the arguments in `: Base(x)` */
            Syntax *constraints, *members;
        } type;
        struct {
            Syntax *attributes, *type, *explicit_interface, *type_parameters, *parameters;
            Syntax *constraints, *constructor_call;
            Syntax *body; /* a BLOCK, the expression after =>, or NULL */
        } function;
        struct {
            Syntax *attributes, *type, *explicit_interface, *parameters, *accessors, *value;
        } property;
    };
    // clang-format on
};

/* Returns the file's UNIT, which is whole even after errors. `debug` defines DEBUG rather than
   RELEASE. Do not bind a tree that had errors: they would only cascade. */
Syntax *syntax_parse(Arena *arena, Names *names, Diagnostics *diagnostics, const Source *source,
                     bool debug);

/* Whether the preprocessor symbol is defined in that file, for [Conditional]. */
bool syntax_defines(const Syntax *unit, Name symbol);

/* A node with no children, at the place of `origin`, for code that the compiler writes. */
Syntax *syntax_new(Arena *arena, SyntaxKind kind, const Syntax *origin);

/* A copy that shares the node's children and is in no list. */
Syntax *syntax_copy(Arena *arena, const Syntax *node);

#define SYNTAX_EACH(item, head) for (Syntax *item = (head); item; item = item->next)

uint32_t syntax_count(const Syntax *head);

extern const uint8_t syntax_view_sizes[SYNTAX_KIND_COUNT];

static inline size_t syntax_size(SyntaxKind kind) {
    return offsetof(Syntax, children) + syntax_view_sizes[kind];
}

static inline uint32_t syntax_child_count(SyntaxKind kind) {
    return kind == SYNTAX_LITERAL ? 0 : syntax_view_sizes[kind] / sizeof(Syntax *);
}

/* Calls `visit` on the node and, if that returns true, on all below it, parents first. It does
   not recurse along the two long chains. NULL is fine. */
typedef bool SyntaxVisitor(Syntax *node, void *context);
void syntax_walk(Syntax *node, SyntaxVisitor *visit, void *context);

static inline bool syntax_is_statement(const Syntax *node) {
    return node->kind >= SYNTAX_BLOCK && node->kind <= SYNTAX_USING;
}

static inline Syntax *syntax_skip_parentheses(Syntax *node) {
    while (node->kind == SYNTAX_PARENTHESIZED) node = node->unary.operand;
    return node;
}

/* Whether a type is spelled `var`. */
static inline bool syntax_is_var(const Syntax *type) {
    return type->kind == SYNTAX_NAME && type->token == TOKEN_VAR && !type->member.type_arguments;
}

static inline Text syntax_text(const Syntax *node) {
    return (Text){node->source->text.chars + node->start, node->end - node->start};
}

/* Errors are reported as diagnostics_error(diagnostics, syntax_location(node), "CS0103", ...).
   Roslyn points at the focus of declarations and member accesses, and at the start of the rest. */
static inline Location syntax_location(const Syntax *node) {
    return (Location){node->source, node->start};
}

static inline Location syntax_focus(const Syntax *node) {
    return (Location){node->source, node->focus};
}

const char *token_text(TokenKind kind);

/* The word for one of the modifiers up to MODIFIER_SCOPED. */
const char *modifier_text(Modifier modifier);

/* PLUS for PLUS_EQUAL, and so on. */
static inline TokenKind token_compound_operator(TokenKind assignment) {
    return (TokenKind)(assignment - TOKEN_PLUS_EQUAL + TOKEN_PLUS);
}

#endif
