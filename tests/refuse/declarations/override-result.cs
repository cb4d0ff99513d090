class A { public virtual int M() => 0; }
class B : A { public override long M() => 0; }
