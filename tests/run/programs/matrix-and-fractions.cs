// Compound assignment with user-defined operators in a rectangular array.
using System;
using System.Globalization;
using System.Linq;

readonly struct Fraction : IEquatable<Fraction>, IComparable<Fraction>, IFormattable
{
    public readonly long Num, Den;
    public Fraction(long n, long d = 1) { long g = Gcd(Math.Abs(n), Math.Abs(d)) * Math.Sign(d); (Num, Den) = (n / g, d / g); }
    static long Gcd(long a, long b) => b == 0 ? a : Gcd(b, a % b);
    public static implicit operator Fraction(long n) => new Fraction(n);
    public static explicit operator double(Fraction f) => (double)f.Num / f.Den;
    public static Fraction operator -(Fraction a) => new(-a.Num, a.Den);
    public static Fraction operator +(Fraction a, Fraction b) => new(a.Num * b.Den + b.Num * a.Den, a.Den * b.Den);
    public static Fraction operator -(Fraction a, Fraction b) => a + -b;
    public static Fraction operator *(Fraction a, Fraction b) => new(a.Num * b.Num, a.Den * b.Den);
    public static Fraction operator /(Fraction a, Fraction b) => a * new Fraction(b.Den, b.Num);
    public static bool operator ==(Fraction a, Fraction b) => a.Equals(b);
    public static bool operator !=(Fraction a, Fraction b) => !(a == b);
    public bool Equals(Fraction o) => (Num, Den) == (o.Num, o.Den);
    public override bool Equals(object o) => o is Fraction f && Equals(f);
    public override int GetHashCode() => HashCode.Combine(Num, Den);
    public int CompareTo(Fraction o) => (this - o).Num.CompareTo(0);
    public override string ToString() => Den == 1 ? $"{Num}" : $"{Num}/{Den}";
    public string ToString(string format, IFormatProvider p) => format == null ? ToString() : ((double)this).ToString(format, CultureInfo.InvariantCulture);
}

class Program
{
    static void Main()
    {
        Fraction[,] m = { { 2, 1, -1, 8 }, { -3, 5, 2, -11 }, { -2, 1, 3, -3 } };
        int rows = m.GetLength(0), cols = m.GetUpperBound(1) + 1;
        for (int r = 0; r < rows; r++)
        {
            var pivot = m[r, r];
            for (int c = 0; c < cols; c++) m[r, c] /= pivot;
            for (int o = 0; o < rows; o++)
                if (o != r && m[o, r] != 0)
                    for (int c = cols - 1; c >= r; c--) m[o, c] -= m[o, r] * m[r, c];
        }
        for (int r = 0; r < rows; r++) Console.WriteLine($"x{r} = {m[r, cols - 1],6} ~ {m[r, cols - 1]:F3}");
        Console.WriteLine(m.Cast<Fraction>().Distinct().OrderBy(f => f).Aggregate("", (s, f) => s + f + " ") + m.OfType<Fraction>().Max());
    }
}
