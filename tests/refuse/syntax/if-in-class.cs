class A {
if (true) { }
static void Main() {} }
