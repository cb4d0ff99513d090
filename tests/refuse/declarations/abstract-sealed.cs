abstract sealed class A { }
