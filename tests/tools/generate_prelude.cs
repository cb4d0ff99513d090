using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
interface IValue { int Value(int x); int Double(int x) => Value(x) * 2; }
class Node : IValue {
    public int N; public byte B; public Node Next; public Func<int, int> F; public Pair P;
    public readonly Node Fixed;
    public Node(int n, Node next) { N = n; Fixed = next; }
    public virtual int Value(int x) { return N + x; }
    public virtual T Either<T>(T a, T b) => a;
}
sealed class Leaf : Node {
    public long Wide; public Node Other; public sbyte Small;
    public Leaf(int n) : base(n, null) { Wide = n; }
    public override int Value(int x) { Next = null; Other = Fixed; return N ^ x + Small++; }
    public override T Either<T>(T a, T b) => (Wide++ & 1) == 0 ? b : a;
}
class Tiny : IValue, IDisposable {
    public short S;
    public int Value(int x) => S += (short)x;
    public void Dispose() => Program.Mix(S);
}
class Cell<T> { public T Item; public Cell(T item) { Item = item; } }
struct Pair : IValue {
    public int A; public short S; public Node N;
    public int Value(int x) { return A += x; }
}
struct Big : IValue {
    public Pair P, Q; public double R; public object O;
    public int Value(int x) { (P, Q) = (Q, P); return P.Value(x); }
}
struct Huge { public Big A, B, C; }
// Awaiting an odd number waits for Program.Finish.
struct Later(int n) : INotifyCompletion {
    public static readonly Queue<Action> Waiting = new Queue<Action>();
    public Later GetAwaiter() => this;
    public bool IsCompleted => (n & 1) == 0;
    public void OnCompleted(Action next) => Waiting.Enqueue(next);
    public int GetResult() => n;
}
class Program {
static long hash; static int fuel; static Node root;
static readonly Func<int, int>[] kept = new Func<int, int>[4];
static readonly int[,] grid = new int[4, 3];
public static int Mix(long x) { hash = hash * 31 + x; return (int)(hash >> 7) & 15; }
static T Same<T>(T x) => x;
static T Pick<T>(int n, Func<T> a, T b) { return (n & 1) == 0 ? a() : b; }
static T Cast<T>(object o, T otherwise) => o is T found ? found : otherwise;
static int Ask<T>(T asked, int x) where T : IValue => asked.Value(x) + asked.Value(1);
static int Twice(int x) { return x * 2; }
static int Risk(int x) => (x & 31) == 9 ? throw new ArgumentException() : x;
static Node Leak(Node n, int x) { if ((x & 7) == 5) root = n; return n; }
static void Swap<T>(ref T a, ref T b) { T t = a; a = b; b = t; }
static ref int Slot(Node n, int[] a) { return ref (n != null ? ref n.N : ref a[0]); }
static int Sum(ReadOnlySpan<int> items) { int sum = 0; foreach (int x in items) sum += x; return sum; }
static int Finish(Task<int> task) {
    while (Later.Waiting.TryDequeue(out Action next)) next();
    return task.GetAwaiter().GetResult();
}
