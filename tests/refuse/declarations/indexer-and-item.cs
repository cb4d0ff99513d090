class A { int this[int i] => 0; int Item; }
