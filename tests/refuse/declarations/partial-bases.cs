class B { } class C { }
partial class A : B { }
partial class A : C { }
