int x; for (int i = 0; i < 1; i++) x = 1;
Console.WriteLine(x);
