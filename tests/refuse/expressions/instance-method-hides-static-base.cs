Derived.Run(1);
class Base { public static void Run(int x) { } }
class Derived : Base { public void Run(long x) { } }
