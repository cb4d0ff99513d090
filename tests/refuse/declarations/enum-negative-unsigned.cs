enum E : uint { A = -1 }
