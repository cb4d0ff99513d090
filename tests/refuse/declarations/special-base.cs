class A : Enum { }
