class A { int this[int i] => 0; string this[int j] => ""; }
