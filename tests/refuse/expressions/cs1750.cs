class C { static void F(int x = "a") { } static void Main() { } }
