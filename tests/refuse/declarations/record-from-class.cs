class A { }
record R : A;
