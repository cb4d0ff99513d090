class C(int x) { static int F() => x; static void Main() { } }
