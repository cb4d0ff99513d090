string s = "a"; var n = s.Empty;
