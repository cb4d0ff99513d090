class A { public static A operator +(ref A a, A b) => b; }
