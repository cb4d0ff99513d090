class A { (int Item2, int b) x; }
