class C { int x; int y = x; static void Main() { } }
