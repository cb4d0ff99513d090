class A<T> where T : string { }
