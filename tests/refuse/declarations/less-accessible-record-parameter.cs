class B { }
public record R(B b);
