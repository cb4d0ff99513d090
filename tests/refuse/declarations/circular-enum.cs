enum E { A = B, B }
