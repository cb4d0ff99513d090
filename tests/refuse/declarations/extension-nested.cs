static class A { static class B { static void M(this int x) { } } }
