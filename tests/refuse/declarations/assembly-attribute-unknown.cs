[assembly: Nothing]
class A { }
