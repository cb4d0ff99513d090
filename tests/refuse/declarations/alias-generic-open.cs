using L = System.Collections.Generic.List<T>;
class A { }
