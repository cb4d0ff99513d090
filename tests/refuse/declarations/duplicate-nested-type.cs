class A { class B { } struct B { } }
