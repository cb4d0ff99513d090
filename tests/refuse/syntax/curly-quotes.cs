Console.WriteLine(“hi”);
