class A { extern void M() { } }
