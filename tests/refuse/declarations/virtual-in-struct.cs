struct A { public virtual void M() { } }
