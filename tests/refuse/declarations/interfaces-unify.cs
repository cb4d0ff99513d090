interface I<T> { }
class A<T, U> : I<T>, I<U> { }
