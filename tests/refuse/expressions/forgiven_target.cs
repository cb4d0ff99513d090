string x;
x! = "a";
