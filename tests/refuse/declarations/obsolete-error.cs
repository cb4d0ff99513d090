[Obsolete("gone", true)] class A { }
class B { A a; }
