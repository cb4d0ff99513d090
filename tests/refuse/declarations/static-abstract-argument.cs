interface I { static abstract void M(); } class A<T> where T : I { }
class B { A<I> a; }
