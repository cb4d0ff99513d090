class A { public virtual (int a, int b) M() => default; }
class B : A { public override (int c, int d) M() => default; }
