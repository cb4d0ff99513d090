class A { [System.Runtime.CompilerServices.IndexerName("X")] int this[int i] => 0; int this[long i] => 0; }
