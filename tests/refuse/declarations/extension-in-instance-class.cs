class A { static void M(this int x) { } }
