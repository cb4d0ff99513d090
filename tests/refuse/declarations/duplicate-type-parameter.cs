class A<T, T> { }
