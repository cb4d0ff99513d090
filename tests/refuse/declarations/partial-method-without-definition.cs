partial class A { partial void M() { } }
