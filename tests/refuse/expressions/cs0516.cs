class C { C() : this() { } static void Main() { } }
