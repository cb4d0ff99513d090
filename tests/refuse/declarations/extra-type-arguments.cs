class A { Exception<int> x; }
