interface I { int P { get; } }
class A : I { int I.P { get => 0; set { } } }
