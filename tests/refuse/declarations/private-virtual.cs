class A { virtual void M() { } }
