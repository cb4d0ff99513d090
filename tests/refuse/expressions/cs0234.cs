var n = System.Foo;
