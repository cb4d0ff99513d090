class A(int x) : Attribute;
[A(in 5)] class B;
