class A<T> { T.X x; }
