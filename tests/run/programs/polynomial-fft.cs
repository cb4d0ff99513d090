// Complex numbers, ranges and extension members.
using System.Numerics;
double[] p = [1, 2, 3], q = [4, 0, -1];
var product = Transform([.. Transform(p.Padded(8)).Zip(Transform(q.Padded(8)), Complex.Multiply)], inverse: true).Select(c => Math.Round(c.Real / 8) + 0.0).ToArray()[..5];
Console.WriteLine($"{product.Text} = {product.At(2)}; degree {product.Degree}; {(p + q).Text}; {Polynomials.Monomial(3).Text}");
static Complex[] Transform(Complex[] a, bool inverse = false)
{
    if (a is [_]) return a;
    var (even, odd) = (Transform(a.Where((_, i) => i % 2 == 0).ToArray(), inverse), Transform(a.Where((_, i) => i % 2 == 1).ToArray(), inverse));
    var turned = odd.Select((x, k) => x * Complex.FromPolarCoordinates(1, (inverse ? 2 : -2) * Math.PI * k / a.Length)).ToList();
    return [.. even.Zip(turned, (e, t) => e + t), .. even.Zip(turned, (e, t) => e - t)];
}
static class Polynomials
{
    extension(double[] p)
    {
        public int Degree => Array.FindLastIndex(p, c => c != 0);
        public string Text => string.Join(" ", p.Select((c, i) => (c, i)).Where(t => t.c != 0).Reverse().Select(t => $"{t.c:+0;-0}" + t.i switch { 0 => "", 1 => "x", var n => $"x^{n}" }));
        public double At(double x) => p.Reverse().Aggregate((sum, c) => sum * x + c);
        public Complex[] Padded(int size) => [.. p, .. new Complex[size - p.Length]];
        public static double[] operator +(double[] a, double[] b) => [.. a.Zip(b, (x, y) => x + y)];
        public static double[] Monomial(int degree) => [.. new double[degree], 1];
    }
}
