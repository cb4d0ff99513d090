string s = "a"; int n = s.ToUpper;
