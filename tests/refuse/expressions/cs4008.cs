await F(); void F() { }
