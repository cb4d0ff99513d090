class A { void F(int params) {}
static void Main() {} }
