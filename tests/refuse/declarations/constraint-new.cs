class A<T> where T : new() { }
class B { A<string> a; }
