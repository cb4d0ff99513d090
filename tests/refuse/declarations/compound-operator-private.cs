class A { void operator +=(int x) { } }
