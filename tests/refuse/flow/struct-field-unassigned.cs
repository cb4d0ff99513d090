S s; s.a = 1;
Console.WriteLine(s.b);
struct S { public int a, b; }
