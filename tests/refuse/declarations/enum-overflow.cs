enum E : byte { A = 255, B }
