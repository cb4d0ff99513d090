string s = "a"; var n = s.ToUpper.Length;
