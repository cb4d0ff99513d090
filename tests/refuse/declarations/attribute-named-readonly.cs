class XAttribute : Attribute { public readonly int F; }
[X(F = 1)] class A { }
