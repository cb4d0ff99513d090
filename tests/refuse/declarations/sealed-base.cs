sealed class A { }
class B : A { }
