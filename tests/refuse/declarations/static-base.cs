static class A { }
class B : A { }
