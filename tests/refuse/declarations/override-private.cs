class A { void M() { } }
class B : A { public override void M() { } }
