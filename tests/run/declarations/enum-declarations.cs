enum Small : sbyte { Min = sbyte.MinValue, Next, Max = sbyte.MaxValue }
enum Huge : ulong { Top = ulong.MaxValue, Below = Top - 1, }
enum Chars : ushort { A = 'a', B }
[Flags] enum Bits : uint { None = 0, Low = 1, High = 1u << 31, Both = Low | High, Rest = ~Both }
enum Empty { }
enum Alias { One = 1, Uno = One, Two = Later - 1, Later = 3, Cast = (int)Small.Max }
static class Program
{
    static string Describe<T>(this T e) where T : struct, Enum => typeof(T).Name + "." + e + "=" + e.ToString("D");
    static void Main()
    {
        Small s = Small.Max; s++; Huge h = Huge.Below; Bits b = Bits.Both; b &= ~Bits.Low;
        Console.WriteLine($"{s.Describe()} {(h + 1).Describe()} {Huge.Top - h} {Chars.B.Describe()} {b} {b > Bits.Low} {default(Empty)} {(int)Alias.Two} {Alias.Cast}");
        Console.WriteLine($"{b.HasFlag(Bits.High)} {sizeof(Huge)} {(double)h} {s.CompareTo(Small.Next)} {s.Equals(Small.Min)} {s.GetHashCode()} {(object)s is Small}");
        switch (h) { case Huge.Top: Console.WriteLine("top"); break; case Huge.Below: Console.WriteLine("below"); break; }
    }
}
