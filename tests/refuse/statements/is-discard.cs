int x = 1;
var any = x is _;
