class A<T> where T : struct { }
class B { A<int?> a; }
