class A { public virtual int P => 0; }
class B : A { public override long P => 0; }
