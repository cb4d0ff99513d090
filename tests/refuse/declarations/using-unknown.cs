using Nowhere;
class A { }
