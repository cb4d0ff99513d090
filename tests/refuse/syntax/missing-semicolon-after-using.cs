using System
class A { static void Main() {} }
