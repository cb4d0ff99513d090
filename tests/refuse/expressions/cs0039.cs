var y = 1 as string;
