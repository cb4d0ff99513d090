class A { public virtual void M<T>() { } }
class B : A { public override void M() { } }
