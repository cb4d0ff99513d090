int F() { return; }
