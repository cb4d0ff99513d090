enum E { A = "x".Length }
