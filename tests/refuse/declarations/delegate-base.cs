delegate void D();
class A : D { }
