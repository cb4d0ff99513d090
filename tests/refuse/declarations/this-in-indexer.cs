class A { int this[this int i] => 0; }
