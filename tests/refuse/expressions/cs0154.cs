var n = new C().X; class C { public int X { set { } } }
