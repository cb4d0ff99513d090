class A { static const int x = 1; }
