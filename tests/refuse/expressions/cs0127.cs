void F() { return 1; }
