/* Chooses the operator that applies to its operands: user-defined or predefined, perhaps lifted. */
#include "compiler/bind/expressions.h"

/* In the order of Operator. */
static const TokenKind tokens[] = {
    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_STAR,
    TOKEN_SLASH,
    TOKEN_PERCENT,
    TOKEN_AMPERSAND,
    TOKEN_BAR,
    TOKEN_CARET,
    TOKEN_SHIFT_LEFT,
    TOKEN_SHIFT_RIGHT,
    TOKEN_SHIFT_RIGHT_UNSIGNED,
    TOKEN_EQUAL_EQUAL,
    TOKEN_BANG_EQUAL,
    TOKEN_LESS,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER,
    TOKEN_GREATER_EQUAL,
    TOKEN_AMPERSAND_AMPERSAND,
    TOKEN_BAR_BAR,
    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_BANG,
    TOKEN_TILDE,
    TOKEN_PLUS_PLUS,
    TOKEN_MINUS_MINUS,
};

const char *operator_text(Operator op) {
    return token_text(tokens[op]);
}

const char *operator_name(Operator op) {
    static const struct {
        TokenKind token;
        uint8_t operand_count;
        char name[29];
    } rows[] = {
#define OPERATOR_NAME(token, operands, name, checked) {TOKEN_##token, operands, name},
#include "compiler/bind/operator_names.def"
#undef OPERATOR_NAME
    };
    if (op == OPERATOR_LOGICAL_AND) op = OPERATOR_AND;
    if (op == OPERATOR_LOGICAL_OR) op = OPERATOR_OR;
    size_t i = 0;
    while (rows[i].token != tokens[op] || rows[i].operand_count != (op < OPERATOR_PLUS ? 2 : 1))
        i++;
    return rows[i].name;
}

Operator operator_of_token(TokenKind token) {
    Operator op = OPERATOR_ADD;
    while (tokens[op] != token) op++;
    return op;
}

MethodSymbol *operator_checked_form(Binder *binder, MethodSymbol *method) {
    if (binder->overflow != OVERFLOW_CHECKED) return method;
    Compiler *compiler = binder->compiler;
    Name name = names_format(compiler->names, "op_Checked%s", method->symbol.name + strlen("op_"));
    for (Symbol *member = symbol_members_named(compiler, method->symbol.container, name); member;
         member = member->next_named)
        if (as_method(member) && symbol_same_type(member->type, method->symbol.type) &&
            symbol_same_signature(compiler, as_method(member), method))
            return as_method(member);
    return method;
}

/* ---- Candidates ---- */

typedef struct Applicable {
    OperatorSignature signature;
    Match matches[2];
} Applicable;

typedef struct Search {
    Binder *binder;
    Operator op;
    Bound *operands[2];
    int count;
    VECTOR(Applicable) found;
} Search;

static bool try_signature(Search *search, OperatorSignature signature) {
    Applicable candidate = {.signature = signature};
    for (int i = 0; i < search->count; i++) {
        Match *match = &candidate.matches[i];
        match->type = signature.is_lifted ? bind_nullable_of(search->binder, signature.operands[i])
                                          : signature.operands[i];
        match->conversion =
            conversion_classify(search->binder, search->operands[i], match->type, false);
        if (!match->conversion.kind) return false;
    }
    VECTOR_PUSH(search->binder->arena, &search->found, candidate);
    return true;
}

static bool can_lift(const Search *search, OperatorSignature signature) {
    bool may_be_null = false;
    for (int i = 0; i < search->count; i++) {
        TypeSymbol *type = search->operands[i]->type;
        if (!bind_is_liftable(search->binder, signature.operands[i])) return false;
        may_be_null |=
            !type || type->known == KNOWN_NULLABLE ||
            (type->known == KNOWN_NONE && type->kind != TYPE_SYMBOL_ENUM &&
             (!signature.method || conversion_is_declared_by(search->binder->compiler, type)));
    }
    if (!may_be_null || search->op == OPERATOR_LOGICAL_AND || search->op == OPERATOR_LOGICAL_OR)
        return false;
    return operator_compares(search->op) ? signature.result->known == KNOWN_BOOLEAN
                                         : bind_is_liftable(search->binder, signature.result);
}

static void offer(Search *search, OperatorSignature signature) {
    for (uint32_t i = 0; i < search->found.count; i++) {
        OperatorSignature *earlier = &search->found.items[i].signature;
        if (earlier->method == signature.method && earlier->operands[0] == signature.operands[0] &&
            earlier->operands[1] == signature.operands[1])
            return;
    }
    if (try_signature(search, signature) || !can_lift(search, signature)) return;
    signature.is_lifted = true;
    try_signature(search, signature);
}

/* ---- User-defined operators ---- */

static OperatorSignature signature_of_method(MethodSymbol *method) {
    OperatorSignature signature = {.result = method->symbol.type, .method = method};
    for (uint32_t i = 0; i < method->parameters.count; i++)
        signature.operands[i] = method->parameters.items[i]->symbol.type;
    return signature;
}

static void offer_extensions(Search *search, const char *operator) {
    Binder *binder = search->binder;
    if (!binder->compiler->has_extension_blocks) return;
    Name name = names_format(binder->compiler->names, "op_%s", operator);
    BoundList operands = {search->operands, (uint32_t)search->count, 2};
    ExtensionSearch blocks = {.imports = binder->names.imports};
    MethodSymbols methods;
    while (!search->found.count &&
           extension_next_operators(binder, &blocks, name, operands, &methods))
        for (uint32_t i = 0; i < methods.count; i++)
            offer(search, signature_of_method(methods.items[i]));
}

static void offer_declared(Search *search, TypeSymbol *type, Name name, TypeSymbol *constrained) {
    for (Symbol *member = symbol_members_named(search->binder->compiler, &type->symbol, name);
         member; member = member->next_named) {
        MethodSymbol *method = as_method(member);
        if (!method || method->kind != METHOD_SYMBOL_OPERATOR ||
            (int)method->parameters.count != search->count)
            continue;
        OperatorSignature signature = signature_of_method(method);
        if (SYMBOL_IS(member, SYMBOL_ABSTRACT | SYMBOL_VIRTUAL))
            signature.constrained = constrained;
        if (signature.constrained || !SYMBOL_IS(member, SYMBOL_ABSTRACT)) offer(search, signature);
    }
}

/* The operators of numbers, strings and delegates are the language's own. */
static bool declares_operators(const TypeSymbol *type) {
    return type && (type->known == KNOWN_NONE || type->known > KNOWN_MULTICAST_DELEGATE) &&
           type->kind != TYPE_SYMBOL_ARRAY && type->kind != TYPE_SYMBOL_ENUM &&
           type->kind != TYPE_SYMBOL_DELEGATE;
}

static void offer_user_defined(Search *search, TypeSymbol *type, const char *operator) {
    if (!declares_operators(type)) return;
    Compiler *compiler = search->binder->compiler;
    Name name = names_format(compiler->names, "op_%s", operator);
    uint32_t before = search->found.count;
    bool is_parameter = type->kind == TYPE_SYMBOL_PARAMETER;
    for (TypeSymbol *owner = is_parameter ? symbol_base_type(compiler, type) : type;
         declares_operators(owner) && search->found.count == before;
         owner = symbol_base_type(compiler, owner))
        offer_declared(search, owner, name, NULL);
    if (search->found.count > before || (!is_parameter && type->kind != TYPE_SYMBOL_INTERFACE))
        return;
    TypeSymbols interfaces = symbol_all_interfaces(compiler, type);
    for (uint32_t i = 0; i < interfaces.count; i++)
        offer_declared(search, interfaces.items[i], name, is_parameter ? type : NULL);
}

/* ---- Predefined operators ---- */

/* Each is before all that it converts to. */
static const KnownType promoted_types[] = {KNOWN_INT32,   KNOWN_UINT32, KNOWN_INTPTR,
                                           KNOWN_UINTPTR, KNOWN_INT64,  KNOWN_UINT64,
                                           KNOWN_SINGLE,  KNOWN_DOUBLE, KNOWN_DECIMAL};

static bool is_bitwise(Operator op) {
    return op == OPERATOR_AND || op == OPERATOR_OR || op == OPERATOR_XOR ||
           op == OPERATOR_COMPLEMENT;
}

static bool tests_equality(Operator op) {
    return op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL;
}

static bool is_only_boolean(Operator op) {
    return op == OPERATOR_NOT || op == OPERATOR_LOGICAL_AND || op == OPERATOR_LOGICAL_OR;
}

static bool applies_to_number(Operator op, KnownType known) {
    if (is_bitwise(op) || operator_shifts(op)) return known_is_integral(known);
    return !is_only_boolean(op) && (op != OPERATOR_NEGATE || !known_is_unsigned(known));
}

/* The operator whose operands, a shift count aside, have this type. */
static OperatorSignature signature_on(const Search *search, TypeSymbol *type) {
    TypeSymbol *right =
        operator_shifts(search->op) ? bind_known(search->binder, KNOWN_INT32) : type;
    return (OperatorSignature){
        .operands = {type, search->count == 2 ? right : NULL},
        .result = operator_compares(search->op) ? bind_known(search->binder, KNOWN_BOOLEAN) : type};
}

static KnownType known_of(const Bound *value) {
    return value->type ? bind_strip_nullable(value->type)->known : KNOWN_NONE;
}

static bool widens(const Bound *value, KnownType to) {
    return conversion_widens(known_of(value), value->constant, to);
}

static bool applies_to_bool(Operator op) {
    return is_only_boolean(op) || tests_equality(op) ||
           (is_bitwise(op) && op != OPERATOR_COMPLEMENT);
}

/* What resolution gives for numbers and bools, without running it; KNOWN_NONE for the rest. */
static KnownType promote(const Search *search) {
    const Bound *left = search->operands[0], *right = search->operands[search->count - 1];
    if (known_of(left) == KNOWN_BOOLEAN && known_of(right) == KNOWN_BOOLEAN)
        return applies_to_bool(search->op) ? KNOWN_BOOLEAN : KNOWN_NONE;
    if (search->op >= OPERATOR_INCREMENT)
        return known_is_numeric(known_of(left)) ? known_of(left) : KNOWN_NONE;
    bool are_integers = known_is_integral(known_of(left)) && known_is_integral(known_of(right));
    for (size_t i = 0; i < COUNT_OF(promoted_types); i++) {
        KnownType type = promoted_types[i];
        if (!applies_to_number(search->op, type) || !widens(left, type) ||
            !widens(right, operator_shifts(search->op) ? KNOWN_INT32 : type))
            continue;
        return are_integers && !known_is_integral(type) ? KNOWN_NONE : type;
    }
    return KNOWN_NONE;
}

static void offer_mixed(Search *search, TypeSymbol *left, TypeSymbol *right, TypeSymbol *result) {
    offer(search, (OperatorSignature){.operands = {left, right}, .result = result});
}

static void offer_for_enum(Search *search, TypeSymbol *type) {
    Operator op = search->op;
    if (operator_compares(op) || is_bitwise(op) || op >= OPERATOR_INCREMENT)
        offer(search, signature_on(search, type));
    if (op != OPERATOR_ADD && op != OPERATOR_SUBTRACT) return;
    if (op == OPERATOR_SUBTRACT) offer_mixed(search, type, type, type->element);
    offer_mixed(search, type, type->element, type);
    offer_mixed(search, type->element, type, type);
}

static TypeSymbol *class_known_of(Compiler *compiler, TypeSymbol *type) {
    return type->kind == TYPE_SYMBOL_PARAMETER ? symbol_base_type(compiler, type) : type;
}

static bool may_compare_references(Search *search) {
    Compiler *compiler = search->binder->compiler;
    Bound *left = search->operands[0], *right = search->operands[1];
    if (bound_is_null_literal(left) || bound_is_null_literal(right)) {
        Bound *other = bound_is_null_literal(left) ? right : left;
        return other->type && !symbol_is_value_type(compiler, other->type);
    }
    if (!left->type || !right->type || !symbol_is_reference_type(compiler, left->type) ||
        !symbol_is_reference_type(compiler, right->type))
        return false;
    TypeSymbol *first = class_known_of(compiler, left->type),
               *second = class_known_of(compiler, right->type);
    return conversion_builtin(compiler, first, second).kind ||
           conversion_builtin(compiler, second, first).kind;
}

static void offer_for_operand(Search *search, TypeSymbol *type) {
    Operator op = search->op;
    bool is_any_delegate = type->known == KNOWN_DELEGATE || type->known == KNOWN_MULTICAST_DELEGATE;
    if (type->kind == TYPE_SYMBOL_ENUM) offer_for_enum(search, type);
    else if (type->kind == TYPE_SYMBOL_DELEGATE ? tests_equality(op) || op <= OPERATOR_SUBTRACT
                                                : is_any_delegate && tests_equality(op))
        offer(search, signature_on(search, type));
    else if (op >= OPERATOR_INCREMENT && known_is_numeric(type->known))
        offer(search, signature_on(search, type));
}

/* Only a user-defined conversion could make a number or bool of anything else. */
static bool may_become_primitive(const Search *search) {
    for (int i = 0; i < search->count; i++) {
        TypeSymbol *type = bind_strip_nullable(search->operands[i]->type);
        if (type && !known_is_numeric(type->known) && type->known != KNOWN_BOOLEAN &&
            !conversion_is_declared_by(search->binder->compiler, type))
            return false;
    }
    return true;
}

/* With no delegate type to convert to, a lambda or method group is compared as a Delegate. */
static bool compares_bare_function(const Search *search) {
    if (!tests_equality(search->op)) return false;
    for (int i = 0; i < search->count; i++) {
        const TypeSymbol *other = search->operands[1 - i]->type;
        if (bound_is_function(search->operands[i])) return !other || declares_operators(other);
    }
    return false;
}

static void offer_predefined(Search *search) {
    Binder *binder = search->binder;
    Operator op = search->op;
    TypeSymbol *string = bind_known(binder, KNOWN_STRING),
               *object = bind_known(binder, KNOWN_OBJECT);
    if (compares_bare_function(search))
        offer(search, signature_on(search, bind_known(binder, KNOWN_DELEGATE)));
    if (tests_equality(op) && may_compare_references(search)) {
        offer(search, signature_on(search, object));
        if (!search->operands[0]->type || !search->operands[1]->type) return;
    }
    for (int i = 0; i < search->count; i++)
        if (search->operands[i]->type)
            offer_for_operand(search, bind_strip_nullable(search->operands[i]->type));
    if (tests_equality(op) || op == OPERATOR_ADD) offer(search, signature_on(search, string));
    if (op == OPERATOR_ADD) {
        offer_mixed(search, string, object, string);
        offer_mixed(search, object, string, string);
    }
    if (!may_become_primitive(search)) return;
    for (size_t i = 0; i < COUNT_OF(promoted_types); i++)
        if (applies_to_number(op, promoted_types[i]))
            offer(search, signature_on(search, bind_known(binder, promoted_types[i])));
    if (applies_to_bool(op)) offer(search, signature_on(search, bind_known(binder, KNOWN_BOOLEAN)));
}

/* ---- Choosing ---- */

static bool is_better(const Search *search, const Applicable *first, const Applicable *second) {
    bool wins = false;
    for (int i = 0; i < search->count; i++) {
        int order = betterness_of_conversions(search->binder, search->operands[i],
                                              first->matches[i], second->matches[i]);
        if (order < 0) return false;
        wins |= order > 0;
    }
    MethodSymbol *a = first->signature.method, *b = second->signature.method;
    if (wins) return true;
    if (first->signature.is_lifted != second->signature.is_lifted)
        return second->signature.is_lifted;
    if (a && b)
        return lookup_inherits(search->binder->compiler, as_type(a->symbol.container),
                               as_type(b->symbol.container));
    /* `e - 0` fits several of an enum's operators, which are offered best first. */
    return first < second && first->signature.operands[0]->kind == TYPE_SYMBOL_ENUM;
}

static OperatorSignature choose(const Search *search) {
    for (uint32_t i = 0; i < search->found.count; i++) {
        bool is_best = true;
        for (uint32_t j = 0; is_best && j < search->found.count; j++)
            is_best = i == j || is_better(search, &search->found.items[i], &search->found.items[j]);
        if (is_best) return search->found.items[i].signature;
    }
    return (OperatorSignature){.is_ambiguous = search->found.count > 0};
}

OperatorSignature operator_resolve_own(Binder *binder, Operator op, Bound *left, Bound *right) {
    Search search = {binder, op, {left, right}, right ? 2 : 1, {0}};
    KnownType promoted = promote(&search);
    if (promoted) {
        OperatorSignature signature = signature_on(&search, bind_known(binder, promoted));
        signature.is_lifted =
            left->type->known == KNOWN_NULLABLE || (right && right->type->known == KNOWN_NULLABLE);
        if (!signature.is_lifted || can_lift(&search, signature)) return signature;
    }
    for (int i = 0; i < search.count; i++)
        offer_user_defined(&search, bind_strip_nullable(search.operands[i]->type),
                           operator_name(op));
    if (search.found.count == 0) offer_predefined(&search);
    return choose(&search);
}

OperatorSignature operator_resolve(Binder *binder, Operator op, Bound *left, Bound *right) {
    OperatorSignature own = operator_resolve_own(binder, op, left, right);
    if (own.result) return own;
    Search search = {binder, op, {left, right}, right ? 2 : 1, {0}};
    offer_extensions(&search, operator_name(op));
    return search.found.count ? choose(&search) : own;
}

OperatorSignature operator_resolve_truth(Binder *binder, const char *name, Bound *value) {
    Search search = {binder, OPERATOR_LOGICAL_AND, {value, NULL}, 1, {0}};
    offer_user_defined(&search, bind_strip_nullable(value->type), name);
    offer_extensions(&search, name);
    return choose(&search);
}
