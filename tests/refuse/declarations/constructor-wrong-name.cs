class A { B() { } }
