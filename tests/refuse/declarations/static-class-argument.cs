class A { List<Console> c; }
