class C { object o = this; static void Main() { } }
