ulong u = 1; int i = 1; var y = u + i;
