if ("" is string s { Length: 1 }) { }
