// Members that programs use now and then, across the library.
using System.Collections;
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;

T(() => double.CreateChecked(3) + " " + int.CreateSaturating(1e20) + " " + byte.CreateTruncating(257) + " " + decimal.CreateChecked(2.5));
T(() => int.CreateChecked(long.MaxValue));
T(() => 1.GetHashCode() + " " + 1L.GetHashCode() + " " + (-1L).GetHashCode() + " " + 1.5.GetHashCode() + " " + 'a'.GetHashCode() + " " + true.GetHashCode() + " " + ((short)-1).GetHashCode() + " " + ((sbyte)-1).GetHashCode() + " " + 1.5f.GetHashCode() + " " + 1.5m.GetHashCode());
T(() => double.NaN.CompareTo(1) + " " + 0.0.Equals(-0.0) + " " + double.NaN.Equals(double.NaN) + " " + ((byte)1).CompareTo((byte)9) + " " + 'a'.CompareTo('z') + " " + Math.Max(0.0, -0.0) + Math.Min(0.0, -0.0));
T(() => Math.Round(2.675, 2) + " " + Math.Round(-2.5, MidpointRounding.AwayFromZero) + " " + Math.Round(0.49999999999999994, MidpointRounding.AwayFromZero) + " " + Math.Round(1234.5678m, 2) + " " + Math.Log(8, 2) + " " + Math.Pow(-8, 1.0 / 3));
T(() => (decimal)0.1f + " " + (double)1.1m + " " + 1m / 3 + " " + 10m / 4 + " " + decimal.Parse("1.10") * 2 + " " + Math.Sqrt((double)2m));
T(() => (int)(decimal.MaxValue + Environment.ExitCode));
T(() => (char)(-1m + Environment.ExitCode));
T(() => int.Parse(null));
T(() => int.Parse("2147483648"));
T(() => uint.Parse("-1"));
T(() => double.Parse("abc"));
T(() => new IntPtr(5).ToString() + IntPtr.Size + IntPtr.Zero + nint.MaxValue + (IntPtr.Zero == (IntPtr)0));
T(() => new Hashtable { [1] = "a", [2] = "b", [3] = "c", [10] = "d" }.Keys.Cast<object>().ToArray());
T(() => new ArrayList { 1 }[1]);
T(() => { var list = new ArrayList { 1, 2, 3 }; list.SetRange(1, new[] { 8, 9 }); return list.ToArray(); });
T(() => new Stack().Pop());
T(() => new Queue().Dequeue());
T(() => new Hashtable { { 1, 1 }, { 1, 2 } });
T(() => new Dictionary<string, int> { { "a", 1 }, { "a", 2 } });
T(() => new Dictionary<string, int>()["x"]);
T(() => new KeyValuePair<int, string>(1, null) + " " + new DictionaryEntry(1, 2) + " " + new List<int>() + new int[0] + new object() + (Func<int>)(() => 1));
T(() => new[] { 1 }.Where(x => x > 1).GetType().IsClass);
T(() => new int[0].Max());
T(() => new int[0].First());
T(() => new[] { 1, 2 }.Single());
T(() => new Lazy<int>(() => 1).ToString());
T(() => TimeSpan.FromMinutes(90.5) + " " + TimeSpan.Parse("1.02:03:04.5") + " " + TimeSpan.FromTicks(-1).ToString("g") + TimeSpan.FromSeconds(61).ToString(@"mm\:ss"));
T(() => new DateTime(2024, 2, 30));
T(() => new DateTime(2000, 1, 2, 15, 4, 5).ToString("ddd d MMM yy h:mm tt") + DateTime.Parse("March 7 2009 7:30pm") + (new DateTime(2000, 3, 1) - new DateTime(2000, 2, 1)));
T(() => new Random(5).GetItems("abc".AsSpan(), 4));
T(() => BigInteger.Pow(2, 100) + " " + BigInteger.Parse("-123456789012345678901234567890") / 7 + " " + BigInteger.ModPow(4, 13, 497) + " " + new BigInteger(1e20).ToString("N0"));
T(() => new Version(1, 2, 3) + " " + (new Version("1.10") > new Version(1, 9)));
T(() => Environment.Version.Major);
T(() => new InvalidCastException("m", 5).HResult);
T(() => new MissingMethodException("C", "M").Message);
T(() => new AggregateException(new Exception("a"), new Exception("b")).Message);
T(() => new Exception { Data = { ["k"] = 1 } }.Data.Count);
T(() => { try { throw new Exception(); } catch (Exception e) { return e.StackTrace != null; } });
T(() => { try { return Broken.Value; } catch (TypeInitializationException e) { return e.Message + e.InnerException.Message; } });
T(() => { try { return Outer<int>.Broken.Value; } catch (TypeInitializationException e) { return e.Message; } });
T(() => new Pair(1, "a").Equals(new Pair(1, "a")) + " " + new Pair(1, "a").Equals(new Pair(1, "b")) + " " + new Pair(1, null) + (new Pair(1, "a").GetHashCode() == new Pair(1, "a").GetHashCode()));
T(() => typeof(Pair).Assembly == typeof(Broken).Assembly);
T(() => Type.GetTypeCode(typeof(DayOfWeek)) + " " + typeof(int?).IsGenericType + typeof(Dictionary<,>).Name + typeof(Outer<>.Broken).IsNested + typeof(string).IsSealed + typeof(void));
T(() => typeof(Pair).GetInterfaces().Length + " " + (typeof(List<int>).GetInterface("IList") != null));
T(() => 1234.5.ToString("N", new NumberFormatInfo { NumberGroupSeparator = ".", NumberDecimalSeparator = "," }));
T(() => string.Create(3, 'x', (span, c) => span.Fill(c)));
T(() => { Span<char> buffer = stackalloc char[8]; return 12.TryFormat(buffer, out int n, "D4") + buffer[..n].ToString(); });
T(() => { var text = ""; foreach (Range part in "a,b".AsSpan().Split(',')) text += part; return text; });
T(() => { var text = ""; foreach (var line in "a\r\nb".AsSpan().EnumerateLines()) text += "<" + line.ToString() + ">"; return text; });
T(() => Convert.DBNull + "|" + Convert.ToBoolean("true") + Convert.ToString(null as object) + Convert.ToDecimal("1.5") + Convert.ToChar(65));
T(() => Path.Combine("a", "b/", "", "c.txt") + Path.Combine("a", "/b"));
T(() => new[] { "/a//b.c/d.e.f", "a.", "/", "x", "/x", ".y", "a/b/" }.Select(p => $"{Path.GetDirectoryName(p)},{Path.GetFileNameWithoutExtension(p)},{Path.GetExtension(p)},{Path.ChangeExtension(p, "z")}").ToArray());

static void T(Func<object> f, [System.Runtime.CompilerServices.CallerLineNumber] int line = 0)
{
    string text;
    try
    {
        object value = f();
        text = value is Array array ? "[" + string.Join("|", array.Cast<object>()) + "]" : value?.ToString() ?? "null";
    }
    catch (Exception e)
    {
        text = e.GetType().Name + ": " + e.Message.Replace("\n", " / ");
    }
    Console.WriteLine($"{line}: {text}");
}

struct Pair(int number, string name) { public int Number = number; public string Name = name; }
class Broken { public static int Value; static Broken() => throw new Exception("inner"); }
class Outer<T> { public class Broken { public static int Value; static Broken() => throw new Exception(); } }
