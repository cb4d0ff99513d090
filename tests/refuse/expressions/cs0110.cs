class C { const int A = B, B = A; static void Main() { } }
