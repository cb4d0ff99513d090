/* The grammar of generate.c's programs. A pattern is C# with these holes:

   %i  an expression of the kind with that letter     %I  a variable of that kind, to be written
   %b  a condition       %c  a constant       %d  a divisor
   %k  a generated class       %m  a call of an earlier method
   %v  declares a parameter    #   a counter, which the first one declares    $  a private name

   @b  a block           @l  a loop's body    @t  a block that cannot yield   @f  a `finally` block
   @p  a block that neither yields nor awaits, so that a `ref` can live across it
   @n  a block that nothing leaves early
   @r  the body of a function       @y  of an iterator       @a  of an async function */
#ifndef TESTS_TOOLS_GENERATE_PATTERNS_H
#define TESTS_TOOLS_GENERATE_PATTERNS_H

#include "vm/base/memory.h"

typedef struct Patterns {
    const char *const *items;
    int count;
} Patterns;

#define PATTERNS(...) \
    { (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})) }

typedef struct Kind {
    char letter;
    int weight; /* how often a variable has this kind */
    const char *type, *initial_value;
    Patterns expressions;
} Kind;

// clang-format off
static const Kind kinds[] = {
    {'i', 5, "int", "3", PATTERNS(
        "%i + %i", "%i - %c", "%i * %i", "%i ^ %i", "%i & %c", "%i >> %i", "%i / %d", "%i %% %d",
        "%i / (%i | 1)", "%i %% (%i & 127 ^ 77)", "(int)((uint)%i / %d)", "(int)((uint)%i >> %c)",
        "(int)%l", "+(sbyte)%i", "+(ushort)%i", "(int)%r", "%b ? %i : %i", "Math.Min(%i, %i)",
        "Same(%c)", "%I++", "%I += %i", "Mix(%l)", "checked((%i >> 1) + %i)", "Risk(%i)",
        "%f(%i)", "%f(%i)", "%f(%i)", "Pick(%i, () => %i, %i)", "%m", "%m", "%m",
        "%n.N", "%n.B", "%n.Value(%i)", "%n.Value(%i)", "%n.Value(%i)", "%n.Next?.N ?? %i",
        "%n is Leaf $ ? $.Small++ + (int)$.Wide : %i", "%n is %k ? %i : %i",
        "%x.Value(%i)", "%x.Value(%i)", "%x.Double(%i)", "%x is Tiny $ ? $.S : %i",
        "Ask(%p, %i)", "Ask(%g, %i)", "Ask(%x, %i)", "Ask(%n, %i)",
        "%P.A", "%P.S", "%P.Value(%i)", "%G.Q.Value(%i)", "%G.Value(%i)", "%q[%i & 1].Value(%i)",
        "%a[%i & 3]", "%a.Length", "grid[%i & 3, %i & 1] += %i", "Slot(%n, %a) += %i",
        "Sum(%a.AsSpan(%i & 3))", "Sum([%i, %i])", "%u ?? %i", "Cast(%o, %i)",
        "%o switch { int $ => $, Node $ => $.N, Pair $ => $.A, int[] $ => $.Length, _ => %i }",
        "(%o as IValue)?.Value(%i) ?? 5", "new Cell<int>(%i).Item")},
    {'l', 1, "long", "-7", PATTERNS(
        "%l + %i", "%l * %l", "%l / %d", "%l %% %d", "(long)((ulong)%l / %d)", "%l << %i",
        "(long)(uint)%i", "(long)%r", "%n is Leaf $ ? $.Wide += %l : %l")},
    {'r', 1, "double", "0.5", PATTERNS(
        "%r + %i", "%r * 0.75", "%r / %i", "(double)(float)%r", "(double)%l", "-%r", "%g.R")},
    {'n', 5, "Node", "new Leaf(2)", PATTERNS(
        "new Node(%i, %n)", "new Node(%i, %N) { Next = %n }", "(Node)new Leaf(%i)",
        "(Node)new %k(%i, %n)", "(Node)new %k(%i, %n)", "(Node)new %k(%i, %n)", "Leak(%n, %i)",
        "Leak(new %k(%i, %n), %i)", "%n.Next ?? %n", "%n.Fixed ?? %N", "root ?? %n",
        "%b ? %n : %n", "%P.N ?? %n", "%g.Q.N ?? %n", "%o as Node ?? %n", "%e[%i & 1]",
        "(%n as Leaf)?.Other ?? %n", "Pick(%i, () => %n, %n)", "%n.Either(%n, %n)",
        "new Cell<Node>(%n).Item")},
    {'f', 4, "Func<int, int>", "Twice", PATTERNS(
        "new Func<int, int>((%v) => @r)", "new Func<int, int>((%v) => @r)",
        "new Func<int, int>((%v) => --fuel < 0 ? 0 : %i)",
        "new Func<int, int>((%v) => --fuel < 0 ? 0 : %i)", "new Func<int, int>((%v) => %I++)",
        "kept[%i & 3] ?? %f", "%n.F ?? %f", "new Func<int, int>(%n.Value)",
        "new Func<int, int>(%p.Value)", "new Func<int, int>(%x.Value)",
        "Same<Func<int, int>>(Twice)", "%b ? %f : %f", "Cast(%o, %f)",
        "%f + ((%v) => --fuel < 0 ? 0 : %i)")},
    {'p', 2, "Pair", "default", PATTERNS(
        "new Pair { A = %i, N = %n }", "new Pair { S = (short)%i }", "%n.P", "%g.P", "%q[%i & 1]",
        "%b ? %p : %p", "Pick(%i, () => %p, %p)", "Cast(%o, %p)", "%n.Either(%p, %p)",
        "Same(%p) with { N = %n }", "new Cell<Pair>(%p).Item")},
    {'g', 1, "Big", "default", PATTERNS(
        "new Big { P = %p, O = %o }", "Same(%g) with { Q = %p, R = %r }", "Same(%g)", "Cast(%o, %g)",
        "%b ? %g : %g", "Same(new Huge { A = %g, C = %g }).C")},
    {'x', 2, "IValue", "new Tiny()", PATTERNS(
        "(IValue)%n", "(IValue)%n", "(IValue)%p", "(IValue)%g", "(IValue)new Tiny()",
        "%b ? %x : %x", "%o as IValue ?? %x")},
    {'a', 2, "int[]", "new int[5]", PATTERNS(
        "new[] { %i, %i, 3, %i }", "new int[(%i & 7) + 3]", "%b ? %a : %a", "Cast(%o, %a)")},
    {'e', 1, "Node[]", "[new Leaf(4), new Node(5, null)]", PATTERNS(
        "new Node[] { %n, %n }", "new Node[] { %n, %n, %n }",
        "%b && %b ? new Leaf[] { new Leaf(%i), new Leaf(6) } : %e")},
    {'q', 1, "Pair[]", "new Pair[2]", PATTERNS("new[] { %p, %p }", "new Pair[(%i & 3) + 2]")},
    {'u', 1, "int?", "null", PATTERNS("(int?)%i", "%o as int?", "%u + %i", "%n.Next?.N")},
    {'o', 2, "object", "1", PATTERNS(
        "(object)%i", "(object)%n", "(object)%p", "(object)%f", "(object)%a", "(object)%u",
        "(object)%x", "%g.O")},
};

static const Patterns conditions = PATTERNS(
    "%i < %i", "%i == %c", "(uint)%i >= (uint)%i", "%l > %i", "!(%r <= %r)", "%n == %n",
    "%n.Next != null", "(%i & 1) == 0", "(%i & 7) == 3", "%I >= 0", "%u > %i", "%o is %k");

static const Patterns constants = PATTERNS(
    "0", "1", "2", "7", "31", "255", "(-1)", "65536", "int.MaxValue", "int.MinValue");

static const Patterns divisors = PATTERNS("1", "2", "3", "7", "8", "10", "641", "1000000007");

static const Patterns simple_statements = PATTERNS(
    "Mix(%i);", "Mix(%i);", "Mix(%i);", "Mix(%l);", "%I = %i;", "%I ^= %i;", "%N = %n;", "%F = %f;",
    "%P = %p;", "%G = %g;", "%X = %x;", "%A = %a;", "%O = %o;", "%U = %u;", "%P.N = %n;",
    "%G.P = %p;", "%n.Next = %n;", "%n.Next = null;", "%n.F = %f;", "%n.P = %p;", "%n.N += %i;",
    "%n.B = (byte)%i;", "%a[%i & 3] = %i;", "%e[%i & 1] = %n;", "%q[%i & 1] = %p;",
    "%q[%i & 1].N = %n;", "kept[%i & 3] = %f;", "root = %n;", "root = null;",
    "if ((%i & 7) == 1) root = %N;", "if ((%i & 7) == 2) kept[2] = %F;",
    "if (%n is Leaf $) $.Other = %n;", "Swap(ref %N, ref %N);", "Swap(ref %P, ref %n.P);",
    "Swap(ref %I, ref %I);", "(%N, %N) = (%n, %n);",
    "{ Node $ = new %k(%i, %n); Mix($.Value(%i)); Leak($, %i); $.N++; Mix($.Value(%i)); }",
    "{ IValue $ = %x; Mix($.Value(%i)); if ((%i & 7) == 4) %X = $; Mix($.Value(%i)); }",
    "if (%b && %b && %b) throw new ArgumentException();",
    "try { Mix(%i + %n.Next.Value(%i) + %a[%i & 7]); } catch (SystemException) { %I++; }",
    "try { %I += (int)%o + ((%k)%n).Value(%i); } catch (SystemException) { %N = %n; }");

static const Patterns compound_statements = PATTERNS(
    "if (%b) @b", "if (%b) @b else @b", "if ((%i & 7) == 6) @b",
    "switch (%i & 3) { case 0: @b break; case 1: case 3: @b break; }",
    "for (int # = 0; # < 4; #++) @l", "for (int # = int.MaxValue - 1; # > 0; #++) @l",
    "foreach (int # in new List<int> { 5, -2, 9 }) @l",
    "{ int $ = 2; again$: @b if (--$ > 0) goto again$; }",
    "{ int $ = 3; if (%b) goto second$; first$: @b second$: @b if (--$ > 0) goto first$; }",
    "{ if (%b) goto past$; @b past$: ; }",
    ("{ int[] $ = %a; int first$ = %i & 3;\n"
     "for (int # = first$; # < $.Length; #++) { $[#] += %i; if (%b) $ = %a; } }"),
    "{ int[] $ = %a; for (int # = $.Length - 1; # > 0; #--) $[# - 1] ^= $[#] + %I; }",
    ("try { int[] $ = %a; int first$ = (%i & 3) - 1;\n"
     "for (int # = first$; # <= (%I & 7); #++) %I += $[#] + %N.N; } catch (SystemException) { }"),
    "{ Node $ = %n; for (int # = 0; # < 5 && $ != null; #++, $ = $.Next ?? $.Fixed) %I += $.Value(#); }",
    "try @t catch (SystemException) @t", "try @t catch (SystemException) @t",
    "try @t catch (ArithmeticException) { Mix(%i); throw; }",
    "try @t catch when (Mix(%I) < 11) @t", "try @b finally @f",
    "using (Tiny $ = new Tiny()) { $.Value(%i); @b }",
    "{ ref int $ = ref Slot(%n, %a); @p Mix($ += %i); }",
    "{ ref Pair $ = ref %b ? ref %n.P : ref %P; @p $.N = %n; Mix($.Value(%i)); }",
    "{ Span<int> $ = %a.AsSpan(1); @p $[%i & 1] += %i; Mix(Sum($)); }",
    "{ Span<Pair> $ = %q; @p $[0] = $[1]; $[1].N = %n; }",
    "{ int $(%v) @r Mix($(2) + $(hash > 0 ? 1 : 0)); }", "{ int $(%v) @r kept[1] = $; }",
    "{ T $<T>(T a$, %v) { @n return a$; } %N = $(%N, 1); %P = $(%P, 2); }",
    "{ IEnumerable<int> $(%v) @y foreach (int item$ in $(3)) if (Mix(item$) == 0) break; }",
    "{ async Task<int> $(%v) @a Task<int> task$ = $(1); Mix(hash); Mix(Finish(task$)); }");

static const Patterns awaits = PATTERNS(
    "%I = %i + await new Later(%i);", "%a[%i & 3] += await new Later(%i);",
    "Mix(%n.Value(await new Later(%i)));", "%N = new %k(await new Later(%i), %n);",
    "%I ^= await new Func<int, Task<int>>(async (%v) => @a)(5);");
// clang-format on

#endif
