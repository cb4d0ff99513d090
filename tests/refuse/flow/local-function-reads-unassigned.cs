int x; void F() => Console.WriteLine(x);
F();
