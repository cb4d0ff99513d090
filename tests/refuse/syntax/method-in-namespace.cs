namespace N {
void F() {}
class A { static void Main() {} } }
