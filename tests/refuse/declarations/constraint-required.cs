class R { public required int X; } class A<T> where T : new() { }
class B { A<R> a; }
