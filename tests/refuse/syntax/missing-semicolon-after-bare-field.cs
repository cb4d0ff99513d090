class A {
int x
public int y;
static void Main() {} }
