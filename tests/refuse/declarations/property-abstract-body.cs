abstract class A { public abstract int P { get => 1; } }
