// Enum operators work on the underlying type and convert back, lifted or not.
Small s = Small.B;
Big big = Big.Top;
Console.WriteLine($"{s + 1} {1 + s} {s - Small.A} {s - 1} {~s} {s & Small.A} {s ^ Small.B} {s - 0}");
Console.WriteLine($"{(s - Small.A).GetType()} {big > Big.Low} {~big} {big | Big.Low} {s == 0} {0 != s}");
s++; s += 2; s -= 1; s |= Small.A; s &= ~Small.B;
Console.WriteLine(s);
Small? n = null, m = Small.A;
Console.WriteLine($"{n + 1} {m + 1} {m - Small.A} {n == m} {n < m} {m >= Small.A} {~m} {(n & m) == null} {m == 0}");
m++; n--;
Console.WriteLine($"{m} {n} {(int?)m} {(Small?)(long?)2} {(Big)Small.B} {(decimal)Small.B} {(Small)1m} {(char)Small.Z}");
Small last = (Small)255;
last++;
Console.WriteLine(last);
try { last = (Small)255; checked { last++; } } catch (OverflowException) { Console.WriteLine("overflow"); }
const Small both = Small.A | Small.B;
const int distance = Small.Z - Small.A;
Console.WriteLine($"{both} {distance} {default(Small)} {new Small()} {sizeof(Big)}");
enum Small : byte { A = 1, B = A << 1, C = A | B, Z = (byte)'z' }
enum Big : ulong { Low = 1, Top = 1UL << 63 }
