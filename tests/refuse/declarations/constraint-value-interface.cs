class A<T> where T : IDisposable { }
class B : A<int> { }
