var n = string.Foo;
