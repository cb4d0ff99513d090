public class A { class B { } public B b; }
