partial class A<T> where T : class { }
partial class A<T> where T : struct { }
