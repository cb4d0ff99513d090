interface I { void M<T>() where T : class; }
class A : I { public void M<T>() { } }
