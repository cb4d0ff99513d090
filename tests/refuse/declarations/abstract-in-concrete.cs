class A { public abstract void M(); }
