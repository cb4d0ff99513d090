class A { int X {
get { if (this == null) return 1; } } static void Main() {} }
