int x; void G() => F();
G();
void F() => Console.WriteLine(x);
