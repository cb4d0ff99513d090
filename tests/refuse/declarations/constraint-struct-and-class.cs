class X { }
class A<T, U> where T : X where U : struct, T { }
