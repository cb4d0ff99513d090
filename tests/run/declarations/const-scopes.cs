class A { public const int X = B.Z + 1, Y = 10; public const string S = $"{T}!" + "?"; const string T = nameof(A); public const E V = E.B | (E)8; public const long L = int.MaxValue + 1L; public const bool Z = X > 1 && S != null; public const A Null = null; }
class B { public const int Z = A.Y + 1; public const double D = Z / 2 + Z / 2.0; public const char C = (char)(Z + 'a'); public const uint U = unchecked((uint)-1) >> 1; public const int Size = sizeof(long); }
enum E : short { A = B2, B = A + 1, B2 = global::B.Z, C = (short)global::A.X }
class G<T> { public const int N = 3; public const int M = G<int>.N + G<G<T>>.N; }
class Program { static void Main() { const int Local = G<string>.M * 2; Console.WriteLine($"{A.X} {A.S} {(int)A.V} {A.L} {A.Z} {A.Null == null} {B.D} {B.C} {B.U} {B.Size} {(int)E.C} {Local}"); } }
