class A { A() { } A() { } }
