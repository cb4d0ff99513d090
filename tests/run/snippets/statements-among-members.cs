class A { public static int N = 1; }
Console.WriteLine(A.N + B.M + Twice(2));
class B { public static int M = 2; }
public static int Twice(int x) => x * 2;
