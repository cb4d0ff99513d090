class A { void M(string a = string.Empty) { } }
