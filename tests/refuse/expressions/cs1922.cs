var n = new C { 1 }; class C { }
