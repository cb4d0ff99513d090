class A { public static virtual void M() { } }
