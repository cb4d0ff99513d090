// In an enum member's value, the members of every enum count as their underlying type.
Console.WriteLine($"{(int)First.A} {(long)Second.Sum}");
enum First { A = B + 1, B = 5 }
enum Second : long { Sum = First.A + First.B }
