S s; s.a = 1;
Console.WriteLine(s);
struct S { public int a, b; }
