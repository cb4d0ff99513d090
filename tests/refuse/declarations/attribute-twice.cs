[Obsolete, Obsolete] class A { }
