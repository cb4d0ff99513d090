int y = 1; class C { int F() => y; }
