class A<T> { public virtual void M(T x) { } public virtual void M(int x) { } }
class B : A<int> { public override void M(int x) { } }
