using System.Nowhere;
class A { }
