// Arrays, spans, enums and conversions at their limits, with the messages of their exceptions.
using System.Collections;

T(() => Do(() => Array.Copy(new int[2], new int[1], 2)));
T(() => Do(() => Array.Copy(new int[1], new int[2], 2)));
T(() => Do(() => Array.Copy(new int[1], -1, new int[2], 0, 1)));
T(() => Do(() => Array.Copy(new int[1], new int[2], -1)));
T(() => Do(() => Array.Copy(new int[1], new string[2], 1)));
T(() => Do(() => Array.Copy(new long[1], new int[2], 1)));
T(() => Do(() => Array.Copy(new object[] { 1 }, new string[2], 1)));
T(() => Do(() => Array.Copy(new int[1, 1], new int[2], 1)));
T(() => Copied(new[] { 1, 2 }, new double[2]));
T(() => Copied(new[] { 1, 2 }, new object[2]));
T(() => Copied(new object[] { 1, 2 }, new int[2]));
T(() => Copied(new[] { 'a' }, new long[1]));
T(() => Copied(new[] { 1 }, new int?[1]));
T(() => Copied(new int[,] { { 1, 2 }, { 3, 4 } }, new int[1, 4]));
T(() => Do(() => Array.Clear(new int[1], 1, 1)));
T(() => Do(() => Array.Sort(new object[] { 1, "a" })));
T(() => Do(() => Array.Sort(new[] { new object(), new object() })));
T(() => Do(() => Array.Reverse(new int[1], 1, 1)));
T(() => Do(() => Array.Fill(new int[1], 0, 1, 1)));
T(() => Do(() => new int[1].SetValue("a", 0)));
T(() => Do(() => new int[1].SetValue(1L, 0)));
T(() => Do(() => new string[1].SetValue(1, 0)));
T(() => Do(() => ((IList<int>)new int[1]).Add(1)));
T(() => Do(() => ((IList<int>)new int[1]).Clear()));
T(() => Do(() => ((IList)new int[1]).Add(1)));
T(() => ((IList<int>)new int[1])[1]);
T(() => ((IEnumerable<int>)new int[1]).GetEnumerator().Current);
T(() => new int[1].GetEnumerator().Current);
T(() => new int[1, 1].GetValue(0));
T(() => new int[1].GetLength(1));
T(() => new int[1].GetValue(1));
T(() => Array.IndexOf(new int[1], 0, 2));
T(() => Array.IndexOf(new int[1], 0, 0, 2));
T(() => Array.LastIndexOf(new int[1], 0, 1));
T(() => Array.BinarySearch((Array)new[] { 1, 3 }, (object)2));
T(() => Array.CreateInstance(typeof(string), new[] { 2 }, new[] { 5 }).GetType() + " " + Array.CreateInstance(typeof(int), 2, 3).GetUpperBound(1));
T(() => Array.CreateInstance(typeof(int), -1));
T(() => (new int[3])[2..1]);
T(() => new int[3].AsSpan(4).Length);
T(() => new int[3].AsSpan().ToString() + new ReadOnlyMemory<int>() + "abc".AsMemory(1));
T(() => new Span<object>(new string[1]).Length);
T(() => new ArraySegment<int>(new[] { 1, 2, 3 }, 1, 2).Sum() + " " + (1..^2));
T(() => new object[] { 1, "a" }.Contains("a") + " " + new[] { DayOfWeek.Monday }.Contains(DayOfWeek.Monday) + " " + new[] { 1 }.SequenceEqual(new[] { 1 }));
T(() => new[] { new object() }.Contains(1) + " " + new int?[] { null }.Contains(null) + " " + new[] { DayOfWeek.Monday }.IndexOf(DayOfWeek.Monday));
T(() => (Access)7 + " " + (Access)8 + " " + (Access)0 + " " + (Access)3 + " " + ((Access)5).ToString("X") + " " + ((DayOfWeek)9).ToString("F"));
T(() => Access.Read.ToString("Q"));
T(() => Enum.Parse<Access>("Read, run", true) + " " + Enum.Parse<Access>(" 6 ") + " " + Enum.TryParse("", out Access _));
T(() => Enum.Parse<Access>("Nope"));
T(() => Enum.Parse<Access>("300"));
T(() => Enum.Parse<Access>(""));
T(() => Enum.GetValues<Signed>());
T(() => Enum.GetNames(typeof(int)));
T(() => Enum.IsDefined(typeof(Access), 1));
T(() => Access.Read.CompareTo(Access.Run) + " " + DayOfWeek.Monday.CompareTo(DayOfWeek.Friday) + " " + Signed.Low.GetHashCode() + " " + Access.Run.GetTypeCode());
T(() => Access.Read.CompareTo(1));
T(() => Access.Read.HasFlag(Signed.Low));
T(() => Convert.ToInt32(Access.Run) + " " + Convert.ChangeType(Signed.Low, typeof(double)) + " " + Convert.ToString(Access.Run));
T(() => Convert.ChangeType(1, typeof(Access)));
T(() => Convert.ChangeType(1, typeof(int?)));
T(() => Convert.ChangeType(null, typeof(int)));
T(() => Convert.ToInt32(new object()));
T(() => Convert.ToDouble('a'));
T(() => Convert.ToChar((object)1.5));
T(() => Convert.ToChar(-1));
T(() => Convert.ToByte(255.5));
T(() => Convert.ToInt64(1e19));
T(() => Convert.ToUInt32(-1));
T(() => Convert.ToInt32(2.5m) + " " + Convert.ToInt32("-ff".Substring(1), 16) + " " + Convert.ToInt32("0xFFFFFFFF", 16) + " " + Convert.ToString(-1, 8) + " " + Convert.ToString((short)-1, 2));
T(() => Convert.ToInt32("100000000", 16));
T(() => Convert.ToInt32("12", 2));
T(() => Convert.ToInt32("", 2));
T(() => Convert.ToInt32("1", 3));
T(() => Convert.ToByte("256", 10));
T(() => Convert.FromBase64String("QQ="));
T(() => Convert.FromBase64String("QU JD\nRA=="));
T(() => Convert.FromHexString("0aF"));
T(() => BitConverter.ToInt32(new byte[3], 0));
T(() => 1.CompareTo("a"));
T(() => ((int?)null).Value);
T(() => (string)(object)1);
T(() => (int)(object)1L);
T(() => (Box<int>.Inner)(object)new Box<string>[0]);
T(() => (1, "a", 2.5, 4, 5, 6, 7, 8, (9, 10)) + " " + Tuple.Create(1, (string)null) + " " + Tuple.Create(1, 2, 3, 4, 5, 6, 7, 8).Equals(Tuple.Create(1, 2, 3, 4, 5, 6, 7, 8)));
T(() => ((IComparable)(1, 2)).CompareTo((1L, 2)));
T(() => ((IComparable)Tuple.Create(1)).CompareTo(1));
T(() => ((System.Runtime.CompilerServices.ITuple)(1, 2, 3, 4, 5, 6, 7, 8, 9))[8]);
T(() => typeof(Box<int>.Inner) + " " + typeof(Box<>) + " " + typeof(int[][,]) + " " + typeof(int?).Name + " " + typeof(Box<>.Inner).FullName);
T(() => typeof(List<string>).FullName);
T(() => typeof(int).IsPrimitive + " " + typeof(Enum).IsValueType + " " + typeof(int[]).BaseType + " " + typeof(IList).IsAssignableFrom(typeof(int[])) + " " + typeof(Box<>).GetGenericArguments()[0]);
T(() => Activator.CreateInstance(typeof(Box<>).MakeGenericType(typeof(long))) + " " + Activator.CreateInstance(typeof(int)));
T(() => Activator.CreateInstance(typeof(string)));
T(() => Activator.CreateInstance(typeof(IList)));
T(() => Activator.CreateInstance(typeof(Box<>)));
T(() => Activator.CreateInstance<Hidden>());
T(() => Activator.CreateInstance<Fails>());
T(() => new Func<int, string, object>((a, b) => a).Method.ToString().Split(' ')[0] + new Func<string, int>(int.Parse).Method);
T(() => Delegate.Combine(new Action(() => { }), new Func<int>(() => 1)));
T(() => new Exception().Message + new ArgumentException().Message + new ArgumentNullException("p").Message + new ObjectDisposedException("o").Message);
T(() => new InvalidOperationException("a", new FormatException()) + " " + new Exception("").ToString() + new OverflowException().HResult);
T(() => Do(() => ArgumentOutOfRangeException.ThrowIfGreaterThan(2, 1)));
T(() => Do(() => ArgumentOutOfRangeException.ThrowIfNegative(-1.5)));
T(() => Do(() => ArgumentException.ThrowIfNullOrEmpty("")));
T(() => Do(() => { var list = new List<int> { 1 }; foreach (int x in list) list.Add(x); }));
T(() => new List<int>()[0]);
T(() => new Random(1).Next(5, 1));
T(() => Math.Abs(int.MinValue + Environment.ExitCode));
T(() => Math.Round(1.0, 16));
T(() => Math.Clamp(1, 3, 2));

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

static object Do(Action action)
{
    action();
    return "done";
}

static Array Copied(Array source, Array target)
{
    Array.Copy(source, target, source.Length);
    return target;
}

[Flags] enum Access : byte { None, Read, Write, Both, Run }
enum Signed : short { Low = -1, Zero, High }
class Box<T> { public class Inner { } }
class Hidden { Hidden() { } }
class Fails { public Fails() => throw new FormatException(); }
