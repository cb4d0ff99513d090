Console.Write(nameof("a".Length));
