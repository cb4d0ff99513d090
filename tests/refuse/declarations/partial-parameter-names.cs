partial class A<T> { }
partial class A<U> { }
