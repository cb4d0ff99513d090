class X { } class Y { }
class A<T, U> where T : X where U : Y, T { }
