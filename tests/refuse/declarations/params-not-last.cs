class A { void M(params int[] a, int b) { } }
