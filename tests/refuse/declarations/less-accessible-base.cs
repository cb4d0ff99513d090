class A { }
public class B : A { }
