class A {
static void Main() {
if (true) {
}
public void B() { }
}
