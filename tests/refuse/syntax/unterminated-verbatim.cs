var s = @"abc;
int y;
