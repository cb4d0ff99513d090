using X = int;
using X = long;
class A { }
