class C { static void F(DateTime x = DateTime.Now) { } static void Main() { } }
