using System.Console;
class A { }
