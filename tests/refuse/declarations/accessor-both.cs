class A { public int P { private get; private set; } }
