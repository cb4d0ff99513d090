class A<A> { }
