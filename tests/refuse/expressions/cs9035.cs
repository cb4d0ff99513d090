var n = new C(); class C { public required int X; }
