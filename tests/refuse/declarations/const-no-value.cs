class A { const int X; }
