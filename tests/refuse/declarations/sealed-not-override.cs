class A { public sealed void M() { } }
