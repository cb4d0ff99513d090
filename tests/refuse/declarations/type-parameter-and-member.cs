class A<T> { int T; }
