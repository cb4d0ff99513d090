// A `T?` reaches `T` only by unwrapping, so operators on it are lifted.
using System.Numerics;

Console.WriteLine($"[{Add<int>(1, null)}] [{Add<int>(1, 2)}] [{Add<double>(null, 2)}]");
Console.WriteLine($"{Less<int>(1, null)} {Less<int>(1, 2)} {Unwrap<int>(5)}");
try { Unwrap<int>(null); } catch (InvalidOperationException e) { Console.WriteLine(e.Message); }

static T? Add<T>(T? a, T? b) where T : struct, INumber<T> => a + b;
static bool Less<T>(T? a, T? b) where T : struct, INumber<T> => a < b;
static T Unwrap<T>(T? value) where T : struct => (T)value;
