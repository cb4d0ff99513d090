class A { int this[int value] { set { } } }
