static class A { A() { } }
