foreach (const char c in "a") { }
