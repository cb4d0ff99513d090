class B { }
public class A { public List<B> M() => null; }
