class XAttribute : Attribute { }
[X, X] class A { }
