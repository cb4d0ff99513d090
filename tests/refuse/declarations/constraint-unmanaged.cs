struct S { string s; } class A<T> where T : unmanaged { }
class B { A<S> a; }
