class A<T> where T : new(), IDisposable { }
