class A<T> where T : IDisposable { }
class B<U> { void M(A<U> a) { } }
