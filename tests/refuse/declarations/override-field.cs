class A { public int M; }
class B : A { public override int M() => 0; }
