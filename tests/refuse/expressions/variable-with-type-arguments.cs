int a = 1;
Console.Write(a<int>(1));
