switch (args.Length) { case 0: int x = 1; break;
default: Console.WriteLine(x); break; }
