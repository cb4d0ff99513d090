Console.WriteLine("café");
