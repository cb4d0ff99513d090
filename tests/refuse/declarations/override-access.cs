class A { protected virtual void M() { } }
class B : A { public override void M() { } }
