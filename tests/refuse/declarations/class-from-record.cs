record R;
class A : R { }
