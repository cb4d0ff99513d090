class A : A.B { public class B { } }
