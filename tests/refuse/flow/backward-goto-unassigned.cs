int x; if (args.Length > 0) goto b; x = 1;
a: Console.WriteLine(x); return;
b: goto a;
