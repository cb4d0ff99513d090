class A { public virtual int P => 0; }
class B : A { public override int P { get => 0; set { } } }
