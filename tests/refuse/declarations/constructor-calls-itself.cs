class A { A() : this() { } }
