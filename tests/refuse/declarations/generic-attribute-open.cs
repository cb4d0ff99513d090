class X<T> : Attribute { }
[X<T>] class A<T> { }
