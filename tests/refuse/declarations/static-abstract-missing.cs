interface I { static abstract int Zero { get; } }
class A : I { }
