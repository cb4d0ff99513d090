class A { void M<T>(T a) { } void M<U>(U b) { } }
