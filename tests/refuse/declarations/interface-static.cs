interface I { void M(); }
class A : I { public static void M() { } }
