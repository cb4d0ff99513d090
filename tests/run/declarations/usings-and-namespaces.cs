global using Numbers = System.Collections.Generic.List<int>;
using System.IO;
using System.Text.RegularExpressions;
using static System.Math;
using static Shapes.Flat.Kind;
using static Shapes.Flat.Tools;
using Point = (int X, int Y);
using F = Shapes.Flat;

namespace Shapes.Flat
{
    enum Kind { Square, Circle }
    static class Tools
    {
        public class Ruler { public override string ToString() => "ruler"; }
        public static int Twice(this int x) => x * 2;
        public const string Unit = "cm";
    }
    class List<T> { public override string ToString() => "own list"; }
    namespace Deep
    {
        using Text = System.String;
        class User { public static Text Show() => new List<int>() + " " + Kind.Circle + " " + Solid.Cube.Sides; }
    }
}
namespace Shapes.Solid { class Cube { public const int Sides = 6; } }
namespace App
{
    class System { }
    file class Hidden { public static int Value = 3; }
    class Program
    {
        static void Main()
        {
            Point p = (3, 4);
            global::System.Console.WriteLine(Sqrt(p.X * p.X + p.Y * p.Y) + Unit);
            Console.WriteLine(new Numbers { 1, 2 }.Count.Twice() + " " + Circle + " " + new Ruler());
            Console.WriteLine(F::Deep.User.Show() + " " + typeof(F.Kind).FullName + Hidden.Value);
        }
    }
}
