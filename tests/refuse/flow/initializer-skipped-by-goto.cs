goto after;
int x = 1;
after: Console.WriteLine(x);
