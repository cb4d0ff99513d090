string s = "a"; s++;
