/* Prints a random C# program, dense with closures, for a seed: `generate SEED`. Each one ends, and
   prints a hash of all that it computed and threw, so any two ways of running it can be compared.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/tools/generate_patterns.h"
#include "vm/base/embed.h"

EMBED_FILE(prelude, "tests/tools/generate_prelude.cs")

enum { MOST_VARIABLES = 256, MOST_PARAMETERS = 7, MOST_FIELDS = 6, DEEPEST = 4 };

/* The first methods, like the classes' overrides, are small enough to be inlined. */
enum { CLASS_COUNT = 3, METHOD_COUNT = 8, SMALL_METHOD_COUNT = 4, SMALL_DEPTH = DEEPEST - 1 };

typedef struct Variable {
    const Kind *kind;
    int number;
    bool is_fixed; /* a loop's counter, or a readonly field */
} Variable;

/* What the place that is being written allows. */
typedef struct Place {
    int depth;
    bool can_return, can_break, can_yield, can_await;
} Place;

typedef struct Generator {
    uint64_t state;
    Variable variables[MOST_VARIABLES];
    int variable_count, next_number;
    const Kind *parameters[METHOD_COUNT][MOST_PARAMETERS + 1]; /* each list ends in NULL */
    int method_count;
    Place place;
} Generator;

static int below(Generator *g, int limit) {
    g->state = g->state * 6364136223846793005U + 1442695040888963407U;
    return (int)((g->state >> 33) % (uint64_t)limit);
}

static const Kind *kind_of(int letter) {
    const Kind *kind = kinds;
    while (kind->letter != letter) kind++;
    return kind;
}

static const Kind *any_kind(Generator *g) {
    for (;;) {
        const Kind *kind = &kinds[below(g, COUNT_OF(kinds))];
        if (below(g, kinds[0].weight) < kind->weight) return kind;
    }
}

static void expand(Generator *g, const char *pattern);

static void one_of(Generator *g, Patterns patterns) {
    expand(g, patterns.items[below(g, patterns.count)]);
}

static int declare(Generator *g, const Kind *kind, int number, bool is_fixed) {
    if (g->variable_count < MOST_VARIABLES)
        g->variables[g->variable_count++] = (Variable){kind, number, is_fixed};
    return number;
}

/* The newer a variable, the likelier. Failing any, there is a static field of each kind. */
static void variable(Generator *g, const Kind *kind, bool is_written) {
    const Variable *chosen = NULL;
    for (int i = 0; i < g->variable_count; i++) {
        const Variable *candidate = &g->variables[i];
        if (candidate->kind == kind && !(is_written && candidate->is_fixed) &&
            (!chosen || below(g, 2)))
            chosen = candidate;
    }
    if (chosen) printf("v%d", chosen->number);
    else printf("shared_%c", kind->letter);
}

static void expression(Generator *g, const Kind *kind) {
    if (g->place.depth > DEEPEST + 1 || below(g, 5) < 2) {
        variable(g, kind, false);
        return;
    }
    g->place.depth++;
    putchar('(');
    one_of(g, kind->expressions);
    putchar(')');
    g->place.depth--;
}

static void declaration(Generator *g) {
    const Kind *kind = any_kind(g);
    int number = g->next_number++;
    printf("%s v%d = ", kind->type, number);
    expression(g, kind);
    declare(g, kind, number, false);
    putchar(';');
}

static void statement(Generator *g) {
    Place place = g->place;
    int choice = below(g, 20);
    if (choice < 5) declaration(g);
    else if (choice < 10 && place.depth < DEEPEST) one_of(g, compound_statements);
    else if (choice == 10 && place.can_break)
        expand(g, below(g, 2) ? "if (%b) break;" : "if (%b) continue;");
    else if (choice == 11 && place.can_return) expand(g, "if (%b && %b) return %i;");
    else if (choice > 14 && place.can_yield) expand(g, "yield return %i;");
    else if (choice > 14 && place.can_await) one_of(g, awaits);
    else one_of(g, simple_statements);
    putchar('\n');
}

static void block(Generator *g, Place place, const char *opening, const char *ending) {
    Place outer = g->place;
    int variable_count = g->variable_count;
    g->place = place;
    printf("{%s\n", opening);
    g->place.depth++;
    for (int count = 1 + below(g, g->place.depth < 2 ? 12 : 3); count; count--) statement(g);
    g->place.depth--;
    expand(g, ending);
    puts("}");
    g->variable_count = variable_count;
    g->place = outer;
}

/* The parameter that came before the body goes out of scope with it. */
static void body(Generator *g, Place place, const char *opening, const char *ending) {
    block(g, place, opening, ending);
    g->variable_count--;
}

static void block_for(Generator *g, char letter) {
    static const char spends_fuel[] = " if (--fuel < 0) return 0;";
    Place place = g->place, inner = {place.depth, .can_return = letter != 'y'};
    inner.can_yield = letter == 'y';
    inner.can_await = letter == 'a';
    if (strchr("rya", letter)) {
        if (inner.can_yield) body(g, inner, "", "yield return %i;\n");
        else body(g, inner, spends_fuel, "return %i;\n");
        return;
    }
    place.can_break |= letter == 'l';
    if (strchr("tfpn", letter)) place.can_yield = false;
    if (strchr("pn", letter)) place.can_await = false;
    if (strchr("fn", letter)) place.can_return = place.can_break = false;
    block(g, place, "", "");
}

static void call(Generator *g, int method) {
    printf("M%d(", method);
    for (const Kind **kind = g->parameters[method]; *kind; kind++) {
        expression(g, *kind);
        if (kind[1]) fputs(", ", stdout);
    }
    putchar(')');
}

static void fill_hole(Generator *g, char letter) {
    switch (letter) {
    case '%': putchar('%'); break;
    case 'b': one_of(g, conditions); break;
    case 'c': one_of(g, constants); break;
    case 'd': one_of(g, divisors); break;
    case 'k': printf("Class%d", below(g, CLASS_COUNT)); break;
    case 'v': printf("int v%d", declare(g, kind_of('i'), g->next_number++, false)); break;
    case 'm':
        if (g->method_count) call(g, below(g, g->method_count));
        else expand(g, "Twice(%i)");
        break;
    default:
        if (isupper(letter)) variable(g, kind_of(tolower(letter)), true);
        else expression(g, kind_of(letter));
    }
}

static void expand(Generator *g, const char *pattern) {
    int variable_count = g->variable_count, number = g->next_number++;
    bool has_counter = false;
    for (; *pattern; pattern++) {
        if (*pattern == '#' && !has_counter) declare(g, kind_of('i'), number, has_counter = true);
        if (*pattern == '#') printf("v%d", number);
        else if (*pattern == '$') printf("t%d", number);
        else if (*pattern == '%') fill_hole(g, *++pattern);
        else if (*pattern == '@') block_for(g, *++pattern);
        else putchar(*pattern);
    }
    g->variable_count = variable_count;
}

/* Classes differ in size, and have different fields at the same offsets. */
static void node_class(Generator *g, int index) {
    if (index && below(g, 3) == 0) printf("class Class%d : Class%d {\n", index, below(g, index));
    else printf("class Class%d : Node {\n", index);
    for (int count = below(g, MOST_FIELDS); count; count--) {
        const Kind *kind = any_kind(g);
        bool is_readonly = below(g, 4) == 0;
        printf("%s%s v%d = shared_%c;\n", is_readonly ? "readonly " : "", kind->type,
               declare(g, kind, g->next_number++, is_readonly), kind->letter);
    }
    printf("public Class%d(int n, Node next) : base(n, next) { }\n", index);
    g->place = (Place){.depth = SMALL_DEPTH};
    expand(g, "public override int Value(%v) @r}\n");
    g->variable_count = 0;
}

static void method(Generator *g) {
    bool is_small = g->method_count < SMALL_METHOD_COUNT;
    const Kind **parameters = g->parameters[g->method_count];
    printf("static int M%d(", g->method_count);
    for (int i = 0, count = is_small ? below(g, 3) : MOST_PARAMETERS - 1; i < count; i++) {
        parameters[i] = any_kind(g);
        printf("%s v%d, ", parameters[i]->type, declare(g, parameters[i], g->next_number++, false));
    }
    parameters[g->variable_count] = kind_of('i');
    g->place = (Place){.depth = is_small ? SMALL_DEPTH : 0};
    expand(g, "%v) @r");
    g->variable_count = 0;
    g->method_count++;
}

static void entry_point(Generator *g) {
    int pass = declare(g, kind_of('i'), g->next_number++, true);
    printf("static void Main() {\nfor (int pass = 0; pass < 24; pass++) {\n"
           "int v%d = pass - 5;\n",
           pass);
    g->place = (Place){.depth = DEEPEST};
    for (int i = 0; i < METHOD_COUNT; i++) {
        fputs("fuel = 200;\ntry { Mix(", stdout);
        call(g, i);
        puts("); }\ncatch (Exception e) { Mix(e.GetType().Name.Length); }");
    }
    puts("if (pass % 8 == 7) Console.WriteLine(hash);\n}\n}");
}

int main(int argument_count, char **arguments) {
    Generator g = {.state = argument_count > 1 ? strtoull(arguments[1], NULL, 10) : 0};
    fwrite(prelude().data, 1, prelude().length, stdout);
    for (const Kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++)
        printf("static %s shared_%c = %s;\n", kind->type, kind->letter, kind->initial_value);
    for (int i = 0; i < CLASS_COUNT; i++) node_class(&g, i);
    while (g.method_count < METHOD_COUNT) method(&g);
    entry_point(&g);
    puts("}");
    return 0;
}
