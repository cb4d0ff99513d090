goto a;
b: int y = 1;
a: Console.WriteLine(y); goto b;
