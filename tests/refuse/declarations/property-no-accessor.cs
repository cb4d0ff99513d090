class A { int P { } }
