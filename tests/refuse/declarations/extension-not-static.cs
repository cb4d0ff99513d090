static class A { void M(this int x) { } }
