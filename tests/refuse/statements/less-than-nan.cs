double x = 1;
var less = x is < double.NaN;
