Console.WriteLine("a" "b");
