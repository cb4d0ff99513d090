class B { }
public class A { protected void M(B[] b) { } }
