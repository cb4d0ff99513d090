using A = System.Int32;
class A { } class B { A a; }
