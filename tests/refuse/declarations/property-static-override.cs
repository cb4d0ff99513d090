class A { public virtual int P => 0; }
class B : A { public static override int P => 1; }
