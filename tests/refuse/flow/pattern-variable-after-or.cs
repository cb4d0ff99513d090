object o = 1; if (o is int n || o == null)
Console.WriteLine(n);
