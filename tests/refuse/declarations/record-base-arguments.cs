record A(int X);
record B : A(1);
