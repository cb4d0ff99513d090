abstract class A { public abstract int P { get; set; } }
class B : A { public override int P => 1; }
