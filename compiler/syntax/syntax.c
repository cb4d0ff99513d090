/* Making and walking syntax nodes. */
#include "compiler/syntax/syntax.h"

#define VIEW_SIZE(view) sizeof(((Syntax *)0)->view)

/* Leaves have room for one child, which stays NULL. */
#define leaf unary
const uint8_t syntax_view_sizes[SYNTAX_KIND_COUNT] = {
#define NODE(kind, view) VIEW_SIZE(view),
#include "compiler/syntax/nodes.def"
#undef NODE
};
#undef leaf

Syntax *syntax_new(Arena *arena, SyntaxKind kind, const Syntax *origin) {
    Syntax *node = arena_allocate(arena, syntax_size(kind));
    node->kind = kind;
    node->is_synthetic = true;
    node->source = origin->source;
    node->start = origin->start;
    node->end = origin->end;
    node->focus = origin->focus;
    return node;
}

Syntax *syntax_copy(Arena *arena, const Syntax *node) {
    Syntax *copy = arena_copy(arena, node, syntax_size(node->kind));
    copy->next = NULL;
    copy->declares_nothing = false; /* it may get other children */
    return copy;
}

uint32_t syntax_count(const Syntax *head) {
    uint32_t count = 0;
    for (; head; head = head->next) count++;
    return count;
}

bool syntax_defines(const Syntax *unit, Name symbol) {
    SYNTAX_EACH (define, unit->unit.defines)
        if (define->name == symbol) return true;
    return false;
}

static bool is_left_chain(const Syntax *node) {
    return node->kind == SYNTAX_BINARY || node->kind == SYNTAX_BINARY_PATTERN;
}

/* Walks what is below `chain`, which has been visited. */
static void walk_left_chain(Syntax *chain, SyntaxVisitor *visit, void *context) {
    Buffer pending = {0};
    Syntax *left = chain;
    do {
        buffer_append(&pending, (const void *)&left->binary.right, sizeof(Syntax *));
        left = left->binary.left;
    } while (is_left_chain(left) && visit(left, context));
    if (!is_left_chain(left)) syntax_walk(left, visit, context);
    for (size_t i = pending.length / sizeof(Syntax *); i-- > 0;)
        syntax_walk(((Syntax **)pending.chars)[i], visit, context);
    buffer_free(&pending);
}

void syntax_walk(Syntax *node, SyntaxVisitor *visit, void *context) {
    for (; node && visit(node, context); node = node->conditional.when_false) {
        if (is_left_chain(node) && is_left_chain(node->binary.left)) {
            walk_left_chain(node, visit, context);
            return;
        }
        bool is_if = node->kind == SYNTAX_IF;
        for (uint32_t i = 0; i < syntax_child_count(node->kind) - is_if; i++)
            SYNTAX_EACH (child, node->children[i]) syntax_walk(child, visit, context);
        if (!is_if) return;
    }
}

const char *token_text(TokenKind kind) {
    static const char texts[TOKEN_KIND_COUNT][20] = {
#define TOKEN(id, text) text,
#include "compiler/syntax/tokens.def"
#undef TOKEN
    };
    return texts[kind];
}

const char *modifier_text(Modifier modifier) {
    static const char texts[][13] = {"public",  "private",  "protected", "internal", "file",
                                     "static",  "abstract", "virtual",   "override", "sealed",
                                     "new",     "readonly", "const",     "volatile", "extern",
                                     "partial", "async",    "required",  "ref",      "ref readonly",
                                     "out",     "in",       "params",    "this",     "scoped"};
    return texts[__builtin_ctz(modifier)];
}
