class A { public sealed override string ToString() => ""; }
class B : A { public override string ToString() => ""; }
