class A { int X { get; set } static void Main() {} }
