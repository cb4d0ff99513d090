// A method group or lambda is compared with a value that converts to a delegate type.
// A conditional in parentheses is a constant pattern.
static void M() { }
static void N() { }
Holder holder = new(M);
Action action = M;
Console.WriteLine(holder == action);
Console.WriteLine(holder == M);
Console.WriteLine(M == holder);
Console.WriteLine(holder != N);
Console.WriteLine(holder == (() => { }));
Console.WriteLine($"{M == M} {M == null} {((Wrapper)M).Action == M}");
const int K = 1;
for (int i = 0; i < 4; i++) Console.WriteLine(i is (K == 1 ? 1 : 2) or (K > 1 ? 0 : (K | 2)));
record Wrapper(Action Action) { public static implicit operator Wrapper(Action action) => new(action); }
class Holder(Action action) { public Action A = action; public static implicit operator Action(Holder h) => h.A; }
