class A {
Console.WriteLine("x");
static void Main() {} }
