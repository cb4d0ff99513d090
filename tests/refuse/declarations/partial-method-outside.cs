class A { partial void M(); }
