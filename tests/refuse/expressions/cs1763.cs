class C { static void F(object x = 1) { } static void Main() { } }
