class A { dynamic d; }
