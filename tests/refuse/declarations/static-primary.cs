static class A(int x) { }
