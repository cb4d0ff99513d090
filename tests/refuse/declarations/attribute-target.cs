[Flags] class A { }
