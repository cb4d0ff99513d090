class A<T> { T M() => new T(); }
