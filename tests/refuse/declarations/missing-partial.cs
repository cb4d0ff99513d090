partial class A { }
class A { }
