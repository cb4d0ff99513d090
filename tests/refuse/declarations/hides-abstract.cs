abstract class A { public abstract void M(); }
abstract class B : A { public new void M() { } }
