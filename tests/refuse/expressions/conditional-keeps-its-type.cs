bool flag = args.Length > 0;
byte small = flag ? 1 : 2;
