readonly class A { }
