string text = "";
var same = text!!;
