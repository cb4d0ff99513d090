class A { event Action E { add { } } }
