void Outer() => Inner();
Outer();
int x = 1;
void Inner() => System.Console.WriteLine(x);
