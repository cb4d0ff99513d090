Console.WriteLine();
class Program { }
