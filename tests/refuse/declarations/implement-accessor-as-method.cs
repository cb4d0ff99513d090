interface I { int P { get; } }
class A : I { public int get_P() => 0; }
