var p = new { X = 1 };
int count = 0;
var q = p with { count++ = 1 };
