Func<int> a = F; void F() { }
