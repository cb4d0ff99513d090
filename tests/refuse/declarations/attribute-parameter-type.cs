class XAttribute(decimal d) : Attribute { }
[X(1m)] class A { }
