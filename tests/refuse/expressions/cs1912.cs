var n = new C { X = 1, X = 2 }; class C { public int X; }
