class A {
static void Main() {
int x;
public int y;
}
