/* Preprocessor directives. #line, #pragma and #nullable are read and have no effect. */
#include "compiler/syntax/lexer.h"

void preprocessor_define(Lexer *lexer, Name symbol) {
    map_put_number(lexer->arena, &lexer->symbol_states, map_key(symbol), SYMBOL_DEFINED);
    VECTOR_PUSH(lexer->arena, &lexer->symbols, symbol);
}

/* What a .NET 10 project defines for its target framework. */
static bool is_framework_symbol(Name symbol) {
    static const char symbols[][25] = {"NET",
                                       "NET10_0",
                                       "NETCOREAPP",
                                       "NET5_0_OR_GREATER",
                                       "NET6_0_OR_GREATER",
                                       "NET7_0_OR_GREATER",
                                       "NET8_0_OR_GREATER",
                                       "NET9_0_OR_GREATER",
                                       "NET10_0_OR_GREATER",
                                       "NETCOREAPP1_0_OR_GREATER",
                                       "NETCOREAPP1_1_OR_GREATER",
                                       "NETCOREAPP2_0_OR_GREATER",
                                       "NETCOREAPP2_1_OR_GREATER",
                                       "NETCOREAPP2_2_OR_GREATER",
                                       "NETCOREAPP3_0_OR_GREATER",
                                       "NETCOREAPP3_1_OR_GREATER"};
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        if (string_equal(symbols[i], symbol)) return true;
    return false;
}

static void skip_spaces(Lexer *lexer) {
    while (lexer_space_at(lexer, lexer->offset))
        lexer->offset += lexer_space_at(lexer, lexer->offset);
}

static bool accept(Lexer *lexer, const char *symbol) {
    skip_spaces(lexer);
    if (strncmp(lexer->chars + lexer->offset, symbol, strlen(symbol)) != 0) return false;
    lexer->offset += (uint32_t)strlen(symbol);
    return true;
}

static Name read_word(Lexer *lexer) {
    skip_spaces(lexer);
    Name word = lexer_read_name(lexer);
    return word ? word : "";
}

static void expect_line_end(Lexer *lexer) {
    if (!accept(lexer, "//") && lexer->offset != lexer_line_end(lexer, lexer->offset))
        lexer_error(lexer, lexer->offset, "CS1025", "only a // comment may follow this directive");
}

static bool read_disjunction(Lexer *lexer, uint32_t depth);

static bool read_operand(Lexer *lexer, uint32_t depth) {
    bool is_negated = false;
    while (accept(lexer, "!")) is_negated = !is_negated;
    if (depth < SYNTAX_DEEPEST && accept(lexer, "(")) {
        bool value = read_disjunction(lexer, depth + 1);
        if (!accept(lexer, ")")) lexer_error(lexer, lexer->offset, "CS1026", "')' expected");
        return value != is_negated;
    }
    Name symbol = read_word(lexer);
    if (!*symbol) lexer_error(lexer, lexer->offset, "CS1517", "this condition is not valid");
    SymbolState state = (SymbolState)map_get_number(&lexer->symbol_states, map_key(symbol));
    if (state == SYMBOL_NOT_MENTIONED)
        return (string_equal(symbol, "true") || is_framework_symbol(symbol)) != is_negated;
    return (state == SYMBOL_DEFINED) != is_negated;
}

static bool read_comparison(Lexer *lexer, uint32_t depth) {
    for (bool value = read_operand(lexer, depth);;) {
        if (accept(lexer, "==")) value = value == read_operand(lexer, depth);
        else if (accept(lexer, "!=")) value = value != read_operand(lexer, depth);
        else return value;
    }
}

static bool read_disjunction(Lexer *lexer, uint32_t depth) {
    bool any = false;
    do {
        bool all = read_comparison(lexer, depth);
        while (accept(lexer, "&&")) all = read_comparison(lexer, depth) && all;
        any = any || all;
    } while (accept(lexer, "||"));
    return any;
}

/* Steps to the # of the #elif, #else or #endif that ends the branch. */
static void skip_branch(Lexer *lexer) {
    for (uint32_t depth = 0;;) {
        lexer->offset = lexer_line_end(lexer, lexer->offset);
        if (lexer_is_at_end(lexer)) return;
        lexer->offset += lexer_line_break_at(lexer, lexer->offset);
        if (!accept(lexer, "#")) continue;
        uint32_t start = lexer->offset - 1;
        Name word = read_word(lexer);
        bool ends = string_equal(word, "endif");
        if (depth == 0 && (ends || string_equal(word, "elif") || string_equal(word, "else"))) {
            lexer->offset = start;
            return;
        }
        depth = depth + string_equal(word, "if") - ends;
    }
}

static Section *open_section(Lexer *lexer, uint32_t start, bool is_region) {
    Section *section = lexer->sections.count ? &VECTOR_LAST(&lexer->sections) : NULL;
    if (section && section->is_region == is_region) return section;
    if (!section) lexer_error(lexer, start, "CS1028", "this directive has nothing to close");
    else if (is_region) lexer_error(lexer, start, "CS1027", "#endif expected");
    else lexer_error(lexer, start, "CS1038", "#endregion expected");
    return NULL;
}

/* Reads #if, #elif or #else, and says whether the lines after it are compiled. */
static bool read_branch(Lexer *lexer, uint32_t start, Name word) {
    if (string_equal(word, "if")) VECTOR_PUSH(lexer->arena, &lexer->sections, (Section){0});
    Section *section = open_section(lexer, start, false);
    if (!section) return true;
    if (section->has_else) lexer_error(lexer, start, "CS1027", "#endif expected");
    section->has_else = string_equal(word, "else");
    bool is_taken = (section->has_else || read_disjunction(lexer, 0)) && !section->was_taken;
    section->was_taken = section->was_taken || is_taken;
    expect_line_end(lexer);
    return is_taken;
}

static void read_definition(Lexer *lexer, uint32_t start, bool defines) {
    if (lexer->token_count > 0)
        lexer_error(lexer, start + 1, "CS1032", "#define and #undef must come before all code");
    Name symbol = read_word(lexer);
    if (!*symbol) lexer_error(lexer, lexer->offset, "CS1001", "identifier expected");
    else if (defines) preprocessor_define(lexer, symbol);
    else map_put_number(lexer->arena, &lexer->symbol_states, map_key(symbol), SYMBOL_UNDEFINED);
    expect_line_end(lexer);
}

static bool has_no_effect(Lexer *lexer, Name word) {
    if (!*word) return accept(lexer, "!") || accept(lexer, ":");
    return string_equal(word, "pragma") || string_equal(word, "nullable") ||
           string_equal(word, "line") || string_equal(word, "warning");
}

void preprocessor_read_directive(Lexer *lexer) {
    uint32_t start = lexer->offset++, end = lexer_line_end(lexer, start);
    Name word = read_word(lexer);
    if (string_equal(word, "if") || string_equal(word, "elif") || string_equal(word, "else")) {
        if (!read_branch(lexer, start, word)) {
            skip_branch(lexer);
            return;
        }
    } else if (string_equal(word, "endif") || string_equal(word, "endregion")) {
        bool is_region = string_equal(word, "endregion");
        if (open_section(lexer, start, is_region)) lexer->sections.count--;
        if (!is_region) expect_line_end(lexer);
    } else if (string_equal(word, "region")) {
        VECTOR_PUSH(lexer->arena, &lexer->sections, (Section){.is_region = true});
    } else if (string_equal(word, "define") || string_equal(word, "undef")) {
        read_definition(lexer, start, string_equal(word, "define"));
    } else if (string_equal(word, "error")) {
        skip_spaces(lexer);
        lexer_error(lexer, lexer->offset, "CS1029", "#error stops the compilation here");
    } else if (!has_no_effect(lexer, word)) {
        lexer_error(lexer, start, "CS1024", "C# has no such preprocessor directive");
    }
    lexer->offset = end;
}

void preprocessor_finish(Lexer *lexer) {
    if (lexer->sections.count == 0) return;
    bool is_region = VECTOR_LAST(&lexer->sections).is_region;
    lexer_error(lexer, lexer->offset, is_region ? "CS1038" : "CS1027", "%s expected",
                is_region ? "#endregion" : "#endif");
}
