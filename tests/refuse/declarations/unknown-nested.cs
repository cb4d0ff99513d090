class A { string.Inner x; }
