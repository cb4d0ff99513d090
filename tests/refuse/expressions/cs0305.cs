F<int, int>(); void F<T>() { }
