class A { int P { get; public set; } }
