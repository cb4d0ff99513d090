static class A { int this[int i] => 0; }
