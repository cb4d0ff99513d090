class Program
{
    enum Wide : ulong { Low = 1, High = ulong.MaxValue }
    static int Dense(int x) { switch (x) { case -2: return 1; case -1: case 0: return 2; case 2: goto case -2; case 3: goto default; case 1000: return 5; case int.MinValue: return 6; case int.MaxValue: return 7; default: return 0; } }
    static int Long(long x) => x switch { 1 => 1, 2 => 2, 3 => 3, 5 => 5, 1L << 32 | 1 => 9, _ => 0 };
    static int Long4(long x) => x switch { 1 => 1, 2 => 2, 3 => 3, 5 => 5, _ => 0 };
    static int Unsigned(uint x) => x switch { 0 => 1, 1 => 2, 4000000000 => 3, 4000000001 => 4, 4000000002 => 5, 4000000003 => 6, uint.MaxValue => 7, _ => 0 };
    static int Huge(Wide x) => x switch { Wide.Low => 1, Wide.High => 2, (Wide)2 => 3, (Wide)3 => 4, 0 => 5, _ => 0 };
    static int Letter(char c) => c switch { 'a' or 'e' or 'i' or 'o' or 'u' => 1, >= 'a' and <= 'z' => 2, _ => 0 };
    static int Word(string s) => s switch { "" => 1, "a" => 2, "cat" => 3, "car" => 4, "cot" => 5, "dog" => 6, "bat" => 7, "horse" => 8, null => 9, _ => 0 };
    static int Span(ReadOnlySpan<char> s) => s switch { "ab" => 1, ['x', ..] => 2, _ => 0 };
    static int Maybe(byte? b) { switch (b) { case 1: case 2: case 3: case 200: return 1; case null: return 2; } return 0; }
    static void Main()
    {
        Console.WriteLine(string.Join("", new[] { -3, -2, -1, 0, 1, 2, 3, 1000, int.MinValue, int.MaxValue }.Select(Dense)));
        Console.WriteLine(string.Join("", new[] { 0, 1, 4, 5, 1L << 32 | 1, 1L << 32 | 2, long.MinValue }.Select(x => Long(x) * 10 + Long4(x))));
        Console.WriteLine(string.Join("", new uint[] { 0, 1, 2, 4000000000, 4000000003, 4000000004, uint.MaxValue }.Select(Unsigned)));
        Console.WriteLine(string.Join("", new[] { Wide.Low, Wide.High, (Wide)3, (Wide)4, default }.Select(Huge)));
        Console.WriteLine(string.Join("", "abuZ".Select(Letter)));
        Console.WriteLine(string.Join("", new[] { "", "a", "b", "cat", "car", "cot", "cut", "dog", "bat", "horse", "house", null }.Select(Word)));
        Console.WriteLine($"{Span("ab")}{Span("xy")}{Span("")}{Maybe(200)}{Maybe(null)}{Maybe(0)}");
    }
}
