F<int>(); void F() { }
