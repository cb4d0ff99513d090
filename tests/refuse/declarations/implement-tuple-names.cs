interface I { (int a, int b) M(); }
class A : I { public (int c, int d) M() => default; }
