interface I { int P { get; set; } }
class A : I { public int P => 0; }
