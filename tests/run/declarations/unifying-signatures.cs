interface I<T> { string M(T x); }
class A<T> { public string M(T x) => "T"; public string M(int x) => "int"; public virtual string V(T a, int b) => "V1"; public virtual string V(int a, T b) => "V2"; public string Both(T t) => M(t) + V(t, 1) + V(1, t); }
class B<T> : A<T>, I<T> { public override string V(T a, int b) => "B1"; }
class Base<U> : I<U> { string I<U>.M(U u) => "base"; } class Derived<U, V> : Base<U>, I<V> { string I<V>.M(V v) => "derived"; }
class Program { static void Main() => Console.WriteLine(new B<int>().Both(1) + new A<int>().M(1) + ((I<string>)new B<string>()).M("") + ((I<int>)new Derived<int, int>()).M(1) + ((I<int>)new Derived<int, string>()).M(1)); }
