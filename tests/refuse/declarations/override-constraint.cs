class A { public virtual void M<T>() where T : A { } }
class B : A { public override void M<T>() where T : A { } }
