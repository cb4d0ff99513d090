class A<T> where T : object { }
