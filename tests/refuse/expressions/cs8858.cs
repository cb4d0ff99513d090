var n = new C() with { }; class C { }
