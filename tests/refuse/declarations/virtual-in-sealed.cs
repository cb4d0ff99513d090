sealed class A { public virtual void M() { } }
