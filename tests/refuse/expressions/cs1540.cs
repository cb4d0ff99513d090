class B { protected int X; } class C : B { static void Main() { new B().X = 1; } }
