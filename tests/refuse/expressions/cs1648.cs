struct S { public int X; } class C { readonly S s; void M() { s.X = 1; } static void Main() { } }
