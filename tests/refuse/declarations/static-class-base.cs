class B { }
static class A : B { }
