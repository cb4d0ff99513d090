class A { ~A() { } void Finalize() { } }
