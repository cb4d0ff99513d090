class A { public static implicit operator object(A a) => null; }
