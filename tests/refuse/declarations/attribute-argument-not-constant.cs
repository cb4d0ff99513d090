class XAttribute(string s) : Attribute { }
[X(string.Empty)] class A { }
