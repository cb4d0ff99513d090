class A { A(this int x) { } }
