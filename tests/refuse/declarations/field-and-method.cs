class A { int M; void M() { } }
