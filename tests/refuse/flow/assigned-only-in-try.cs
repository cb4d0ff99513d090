int x; try { x = 1; } catch { }
Console.WriteLine(x);
