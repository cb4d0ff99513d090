static class A { void M() { } }
