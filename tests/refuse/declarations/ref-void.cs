class A { ref void M() { } }
