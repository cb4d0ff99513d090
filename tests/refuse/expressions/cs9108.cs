void F(Span<int> s) { Action a = () => s[0] = 1; }
