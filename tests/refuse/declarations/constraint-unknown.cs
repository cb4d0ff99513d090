class A<T> where U : class { }
