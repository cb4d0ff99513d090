class A { List x; }
