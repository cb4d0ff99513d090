Console.WriteLine(typeof(int).GetMethods().Length);
