var n = new C(); class C { public C(int x) { } }
