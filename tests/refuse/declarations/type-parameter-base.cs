class A<T> : T { }
