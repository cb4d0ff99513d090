/* Prints a random C# program, dense with closures, for a seed: `generate SEED`. Each one ends, and
   prints a hash of all that it computed and threw, so any two ways of running it can be compared.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { METHOD_COUNT = 6, MOST_VARIABLES = 256, DEEPEST = 4 };

typedef enum Kind { INT, LONG, REAL, NODE, FUNC, PAIR, ARRAY, OBJECT, KIND_COUNT } Kind;

typedef struct Variable {
    Kind kind;
    int number;
    bool is_fixed; /* a loop's own */
} Variable;

/* What the place that is being written allows. */
typedef struct Place {
    int depth;
    bool can_return, can_break, can_yield;
} Place;

typedef struct Generator {
    uint64_t state;
    Variable variables[MOST_VARIABLES];
    int variable_count, next_number, method;
    Place place;
} Generator;

static const char *const type_names[] = {"int",  "long",  "double", "Node", "Func<int, int>",
                                         "Pair", "int[]", "object"};

static const char prelude[] =
    "using System;\nusing System.Collections.Generic;\n"
    "interface IValue { int Value(int x); }\n"
    "class Node : IValue {\n"
    "    public int N; public byte B; public Node Next; public Func<int, int> F; public Pair P;\n"
    "    public readonly Node Fixed;\n"
    "    public Node(int n, Node next) { N = n; Fixed = next; }\n"
    "    public virtual int Value(int x) { return N + x; }\n}\n"
    "class Leaf : Node {\n"
    "    public Leaf(int n) : base(n, null) { }\n"
    "    public override int Value(int x) { Next = null; return N ^ x; }\n}\n"
    "struct Pair : IValue {\n"
    "    public int A; public short S; public Node N;\n"
    "    public int Value(int x) { return A += x; }\n}\n"
    "class Program {\n"
    "static long hash; static int fuel; static Node root; static Func<int, int>[] kept = new "
    "Func<int, int>[4];\n"
    "static int Mix(long x) { hash = hash * 31 + x; return (int)(hash >> 7) & 15; }\n"
    "static T Pick<T>(int n, Func<T> a, T b) { return (n & 1) == 0 ? a() : b; }\n"
    "static int Twice(int x) { return x * 2; }\n"
    "static void Swap<T>(ref T a, ref T b) { T t = a; a = b; b = t; }\n"
    "static ref int Slot(Node n, int[] a) { return ref (n != null ? ref n.N : ref a[0]); }\n";

static int below(Generator *g, int limit) {
    g->state = g->state * 6364136223846793005U + 1442695040888963407U;
    return (int)((g->state >> 33) % (uint64_t)limit);
}

#define ONE_OF(g, list) ((list)[below(g, (int)(sizeof(list) / sizeof((list)[0])))])

static void expand(Generator *g, const char *pattern);

static int declare(Generator *g, Kind kind, bool is_fixed) {
    int number = g->next_number++;
    if (g->variable_count < MOST_VARIABLES)
        g->variables[g->variable_count++] = (Variable){kind, number, is_fixed};
    return number;
}

/* Every method has a parameter of each kind, so there is always one. */
static void variable(Generator *g, Kind kind, bool is_written) {
    for (;;) {
        int a = below(g, g->variable_count), b = below(g, g->variable_count);
        Variable chosen = g->variables[a > b ? a : b];
        if (chosen.kind != kind || (is_written && chosen.is_fixed)) continue;
        printf("v%d", chosen.number);
        return;
    }
}

static void expression(Generator *g, Kind kind) {
    static const char *const ints[] = {"(%i + %i)",
                                       "(%i - %c)",
                                       "(%i * %i)",
                                       "(%i ^ %i)",
                                       "(%i & %c)",
                                       "(%i >> %i)",
                                       "(%i / %d)",
                                       "(%i %% %d)",
                                       "(%i / (%i | 1))",
                                       "(%i %% (%i & 31))",
                                       "(int)((uint)%i / %d)",
                                       "(int)((uint)%i >> %c)",
                                       "(int)%l",
                                       "(sbyte)%i",
                                       "(ushort)%i",
                                       "(int)%r",
                                       "(%b ? %i : %i)",
                                       "Math.Min(%i, %i)",
                                       "%f(%i)",
                                       "%f(%i)",
                                       "%n.N",
                                       "%n.B",
                                       "%n.Value(%i)",
                                       "%P.A",
                                       "%P.S",
                                       "%P.Value(%i)",
                                       "%a[%i & 3]",
                                       "%a.Length",
                                       "(%I++)",
                                       "(%I += %i)",
                                       "Mix(%l)",
                                       "checked(%i + %i)",
                                       "(%o is Node ? 1 : %o is int ? 2 : 3)",
                                       "((%o as IValue)?.Value(%i) ?? 5)",
                                       "Pick(%i, () => %i, %i)",
                                       "(Slot(%n, %a) += %i)",
                                       "%m"};
    static const char *const longs[] = {
        "(%l + %i)",  "(%l * %l)",      "(%l / %d)", "(%l %% %d)", "(long)((ulong)%l / %d)",
        "(%l << %i)", "(long)(uint)%i", "(long)%r"};
    static const char *const reals[] = {"(%r + %i)",         "(%r * 0.75)", "(%r / %i)",
                                        "(double)(float)%r", "(double)%l",  "(-%r)"};
    static const char *const nodes[] = {"new Node(%i, %n)",   "new Node(%i, %N) { Next = %n }",
                                        "(Node)new Leaf(%i)", "(%n.Next ?? %n)",
                                        "(%n.Fixed ?? %N)",   "(root ?? %n)",
                                        "(%b ? %n : %n)",     "(%P.N ?? %n)",
                                        "(%o as Node ?? %n)", "Pick(%i, () => %n, %n)"};
    static const char *const funcs[] = {"%L",
                                        "%L",
                                        "%L",
                                        "(kept[%i & 3] ?? %f)",
                                        "(%n.F ?? %f)",
                                        "new Func<int, int>(%n.Value)",
                                        "new Func<int, int>(%p.Value)",
                                        "new Func<int, int>(Twice)",
                                        "(%b ? %f : %f)",
                                        "(%L + %L)"};
    static const char *const pairs[] = {"new Pair { A = %i, N = %n }", "new Pair { S = (short)%i }",
                                        "%n.P", "(%b ? %p : %p)", "Pick(%i, () => %p, %p)"};
    static const char *const arrays[] = {"new[] { %i, %i, 3, %i }", "new int[(%i & 7) + 3]",
                                         "(%b ? %a : %a)"};
    static const char *const objects[] = {"(object)%i", "(object)%n", "(object)%p", "(object)%f"};
    if (g->place.depth > DEEPEST + 1 || below(g, 5) < 2) {
        variable(g, kind, false);
        return;
    }
    g->place.depth++;
    putchar('(');
    if (kind == INT) expand(g, ONE_OF(g, ints));
    else if (kind == LONG) expand(g, ONE_OF(g, longs));
    else if (kind == REAL) expand(g, ONE_OF(g, reals));
    else if (kind == NODE) expand(g, ONE_OF(g, nodes));
    else if (kind == FUNC) expand(g, ONE_OF(g, funcs));
    else if (kind == PAIR) expand(g, ONE_OF(g, pairs));
    else expand(g, kind == ARRAY ? ONE_OF(g, arrays) : ONE_OF(g, objects));
    putchar(')');
    g->place.depth--;
}

static void statement(Generator *g);

static void statements(Generator *g) {
    g->place.depth++;
    for (int count = 1 + below(g, g->place.depth < 2 ? 10 : 4); count; count--) statement(g);
    g->place.depth--;
}

static void block(Generator *g, Place place, const char *ending) {
    Place outer = g->place;
    int variable_count = g->variable_count;
    g->place = place;
    puts("{");
    if (!place.can_yield && ending[0]) puts("if (--fuel < 0) return 0;");
    statements(g);
    expand(g, ending);
    puts("}");
    g->variable_count = variable_count;
    g->place = outer;
}

/* Prints the header, in which %d is a new variable, and then a block in its scope. */
static void scope(Generator *g, const char *header, bool is_fixed, Place place,
                  const char *ending) {
    int variable_count = g->variable_count, number = declare(g, INT, is_fixed);
    for (; *header; header++)
        if (*header == '#') printf("v%d", number);
        else putchar(*header);
    block(g, place, ending);
    g->variable_count = variable_count;
}

static void local_function(Generator *g) {
    int number = g->next_number++;
    bool is_iterator = below(g, 3) == 0;
    printf("%s f%d", is_iterator ? "IEnumerable<int>" : "int", number);
    scope(g, "(int #)", false, (Place){g->place.depth, !is_iterator, false, is_iterator},
          is_iterator ? "yield return %i;\n" : "return %i;\n");
    if (is_iterator) {
        printf("foreach (int item%d in f%d(3)) if (Mix(item%d) == 0) break;\n", number, number,
               number);
    } else if (below(g, 2)) {
        printf("Mix(f%d(2) + f%d(hash > 0 ? 1 : 0));\n", number, number);
    } else {
        printf("kept[1] = f%d;\n", number);
    }
}

static void compound_statement(Generator *g) {
    Place place = g->place, loop = place, guarded = place,
          final = {place.depth, false, false, false};
    loop.can_break = true;
    guarded.can_yield = false;
    int label = g->next_number++;
    switch (below(g, 9)) {
    case 0: expand(g, "if (%b) %B"); break;
    case 1: expand(g, "if (%b) %B else %B"); break;
    case 2: scope(g, "for (int # = 0; # < 4; #++) ", true, loop, ""); break;
    case 3: scope(g, "foreach (int # in new List<int> { 5, -2, 9 }) ", true, loop, ""); break;
    case 4: expand(g, "switch (%i & 3) { case 0: %B break; case 1: case 3: %B break; }\n"); break;
    case 5:
        printf("int left%d = 2;\nagain%d: ", label, label);
        block(g, place, "");
        printf("if (--left%d > 0) goto again%d;\n", label, label);
        break;
    case 6:
        fputs("try ", stdout), block(g, guarded, "");
        expand(g, below(g, 3) ? "catch (SystemException) " : "catch when (Mix(%I) < 11) "),
            block(g, guarded, "");
        break;
    case 7:
        fputs("try ", stdout), block(g, place, "");
        fputs("finally ", stdout), block(g, final, "");
        break;
    default: local_function(g);
    }
}

static void statement(Generator *g) {
    static const char *const simple[] = {
        "Mix(%i);",
        "Mix(%i);",
        "Mix(%l);",
        "%I = %i;",
        "%I ^= %i;",
        "%N = %n;",
        "%F = %f;",
        "%P = %p;",
        "%P.N = %n;",
        "%n.Next = %n;",
        "%n.Next = null;",
        "%n.F = %f;",
        "%n.P = %p;",
        "%n.N += %i;",
        "%n.B = (byte)%i;",
        "%a[%i & 3] = %i;",
        "kept[%i & 3] = %f;",
        "root = %n;",
        "root = null;",
        "Swap(ref %N, ref root); root = root ?? %n; %N = %N ?? new Leaf(1);",
        "Swap(ref %P, ref %n.P);",
        "Swap(ref %I, ref %I);",
        "if (%b && %b && %b) throw new ArgumentException();"};
    int choice = below(g, 20);
    if (choice < 5) {
        Kind kind = (Kind)below(g, KIND_COUNT);
        int number = g->next_number++;
        printf("%s v%d = ", type_names[kind], number);
        expression(g, kind);
        g->variables[g->variable_count] = (Variable){kind, number, false};
        g->variable_count += g->variable_count < MOST_VARIABLES - 1;
        putchar(';');
    } else if (choice < 10 && g->place.depth < DEEPEST) {
        compound_statement(g);
    } else if (choice == 10 && g->place.can_break) {
        expand(g, below(g, 2) ? "if (%b) break;" : "if (%b) continue;");
    } else if (choice == 11 && (g->place.can_return || g->place.can_yield)) {
        expand(g, g->place.can_yield ? "yield return %i;" : "if (%b && %b) return %i;");
    } else {
        expand(g, ONE_OF(g, simple));
    }
    putchar('\n');
}

static void call_earlier_method(Generator *g) {
    if (!g->method) {
        expand(g, "Twice(%i)");
        return;
    }
    printf("M%d", below(g, g->method));
    expand(g, "(%i, %l, %r, %N, %f, %P, %a, %o)");
}

static void lambda(Generator *g) {
    fputs("new Func<int, int>(", stdout);
    scope(g, "# => ", false, (Place){g->place.depth, true, false, false}, "return %i;\n");
    putchar(')');
}

/* %i, %l, %r, %n, %f, %p, %a and %o are expressions of each kind, and %I, %N, %F and %P variables.
 */
static void expand(Generator *g, const char *pattern) {
    static const char *const conditions[] = {
        "%i < %i",     "%i == %c", "(uint)%i >= (uint)%i", "%l > %i",
        "!(%r <= %r)", "%n == %n", "%n.Next != null",      "(%i & 1) == 0"};
    static const char *const constants[] = {
        "0", "1", "2", "7", "31", "255", "(-1)", "65536", "int.MaxValue", "int.MinValue"};
    static const char *const divisors[] = {"1", "2", "3", "7", "8", "10", "641", "1000000007"};
    static const char letters[] = "ilrnfpao", places[] = "I..NFP";
    for (; *pattern; pattern++) {
        if (*pattern != '%' || *++pattern == '%') putchar(*pattern);
        else if (*pattern == 'b') expand(g, ONE_OF(g, conditions));
        else if (*pattern == 'c') fputs(ONE_OF(g, constants), stdout);
        else if (*pattern == 'd') fputs(ONE_OF(g, divisors), stdout);
        else if (*pattern == 'm') call_earlier_method(g);
        else if (*pattern == 'L') lambda(g);
        else if (*pattern == 'B') block(g, g->place, "");
        else if (strchr(letters, *pattern))
            expression(g, (Kind)(strchr(letters, *pattern) - letters));
        else variable(g, (Kind)(strchr(places, *pattern) - places), true);
    }
}

static void method(Generator *g) {
    g->variable_count = 0;
    printf("static int M%d(", g->method);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        printf("%s%s v%d", kind ? ", " : "", type_names[kind], declare(g, (Kind)kind, false));
    fputs(") ", stdout);
    block(g, (Place){0, true, false, false}, "return %i;\n");
}

int main(int argument_count, char **arguments) {
    Generator g = {.state = argument_count > 1 ? strtoull(arguments[1], NULL, 10) : 0};
    fputs(prelude, stdout);
    for (; g.method < METHOD_COUNT; g.method++) method(&g);
    puts("static void Main() {\nfor (int i = 0; i < 24; i++) {");
    for (int i = 0; i < METHOD_COUNT; i++)
        printf("fuel = 200;\ntry { Mix(M%d(i - 5, hash, i / 3.0, new Node(i, root), x => x + i, "
               "new Pair(), new[] { i, 1, 2, 3 }, i)); }\n"
               "catch (Exception e) { Mix(e.GetType().Name.Length); }\n",
               i);
    puts("if (i % 8 == 7) Console.WriteLine(hash);\n}\n}\n}");
    return 0;
}
