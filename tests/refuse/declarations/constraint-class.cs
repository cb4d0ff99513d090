class A<T> where T : class { }
class B { A<int> a; }
