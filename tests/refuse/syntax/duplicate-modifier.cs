class A { public public int x; static void Main() {} }
