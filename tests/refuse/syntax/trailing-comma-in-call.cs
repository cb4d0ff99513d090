Console.WriteLine("a",);
