class A { enum E { } internal E P { get; } }
