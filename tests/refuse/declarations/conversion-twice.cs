class A { public static implicit operator int(A a) => 0; public static explicit operator int(A a) => 0; }
