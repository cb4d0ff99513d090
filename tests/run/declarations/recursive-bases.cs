class Widget<T> : Container<Widget<T>.Part> where T : Widget<T>.Part, new() { public class Part : Widget<T>.IPart { } public interface IPart { } }
class Container<T> { public string Name => typeof(T).Name; }
class Mine : Widget<Mine>.Part { }
interface IGraph<N, E> where N : INode<N, E> where E : IEdge<N, E> { } interface INode<N, E> where N : INode<N, E> where E : IEdge<N, E> { E Out { get; } } interface IEdge<N, E> where N : INode<N, E> where E : IEdge<N, E> { N To { get; } }
class Node : INode<Node, Edge> { public Edge Out => new(); } struct Edge : IEdge<Node, Edge> { public Node To => null; }
class A : B.I { public class X { } } class B { public interface I { } public class C : A { public X x = new X(); } }
class Outer : Outer.IInner { interface IInner { } public class Sub : Outer, IInner { } }
struct Self : IEquatable<Self>, IComparable<Self?> { public bool Equals(Self o) => true; public int CompareTo(Self? o) => 0; static Self[] all; static Self one; List<Self> list; }
class Program { static bool End<N, E>(N n) where N : INode<N, E> where E : IEdge<N, E> => n.Out.To == null; static void Main() => Console.WriteLine(new Widget<Mine>().Name + End<Node, Edge>(new Node()) + new B.C().x + new Outer.Sub() + new Self().CompareTo(null)); }
