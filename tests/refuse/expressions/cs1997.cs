async Task F() { return 1; }
