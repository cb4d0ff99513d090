// Complex arithmetic, and a Guid's text, bytes and order.
using System.Numerics;
Complex a = new(1.5, -2), b = new(-0.25, 7), i = Complex.ImaginaryOne;
Console.WriteLine($"{a + b} {a - 1} {2 * a} {a * b} {a / b} {b / a} {1 / b} {a / 4} {-a} {i * i == -1} {Complex.Conjugate(a)} {Complex.Reciprocal(a)}");
Console.WriteLine($"{a.Magnitude} {b.Magnitude} {new Complex(3e200, 4e200).Magnitude} {a.Phase:F9} {Complex.Sqrt(-4)} {Complex.Sqrt(a):F9} {Complex.Sqrt(b):F9}");
Console.WriteLine($"{Complex.Exp(i * Math.PI):F9} {Complex.Log(a):F9} {Complex.Pow(a, b):E6} {Complex.Pow(a, 3):F6} {Complex.Sin(a):F9} {Complex.Cos(a):F9}");
var guid = new Guid("{F9168C5E-CEB2-4faa-B6BF-329BF39FA1E4}");
Console.WriteLine($"{guid} {guid:N} {guid:B} {guid:X} {Convert.ToHexString(guid.ToByteArray())} {guid.GetHashCode()} {new Guid(guid.ToByteArray()) == guid}");
Guid fresh = Guid.NewGuid();
Console.WriteLine($"{fresh != Guid.NewGuid()} {fresh.ToString()[14]} {Guid.Parse(fresh.ToString("N")) == fresh} {Guid.Empty} {guid.CompareTo(default)} {Guid.TryParse("1-2", out _)}");
