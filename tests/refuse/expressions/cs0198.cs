class C { static readonly int X; static void Main() { X = 1; } }
