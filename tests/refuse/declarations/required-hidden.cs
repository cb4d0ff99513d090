class A { public required int X; }
class B : A { public new int X; }
