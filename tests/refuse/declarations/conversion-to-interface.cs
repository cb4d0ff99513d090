class A { public static implicit operator IDisposable(A a) => null; }
