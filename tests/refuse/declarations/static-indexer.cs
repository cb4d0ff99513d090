class A { static int this[int i] => 0; }
