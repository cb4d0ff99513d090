partial class A { }
partial struct A { }
