class A { int x;
x = 5;
static void Main() {} }
