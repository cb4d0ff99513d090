// Every form of literal, with the values at the edges of their types.
#define ALPHA
#undef TRACE
#region outer
#pragma warning disable
#nullable enable
Console.WriteLine($"{0x7FFF_FFFF} {0xFFFFFFFF} {0b_1010} {-2147483648} {-9223372036854775808} {18446744073709551615} {1uL} {1Lu} {007}");
Console.WriteLine($"{(-2147483648).GetType().Name} {2147483648.GetType().Name} {4294967296.GetType().Name} {(-(2147483648)).GetType().Name}");
Console.WriteLine($"{1e3} {1.5e-3f} {1_0.2_5} {3d} {16777217f} {4.9e-324} {0.1f} {1E+2}");
Console.WriteLine($"{1.50m} {1e2m} {1.5e-3m} {79228162514264337593543950335m} {0.00000000000000000000000000015m} {0.00000000000000000000000000025m} {7.92281625142643375935439503355m} {0.000m} {1e-40m} {123456789012345678901234567.8951m}");
Console.WriteLine(string.Join(",", (int)'\x41', (int)'\u00e9', (int)'\e', (int)'\0', (int)'\'', "\U0001F600".Length, "\x41BC".Length, "é中".Length, "ab"u8.Length));
Console.WriteLine(@"a""b\n" + $@"{1}""\{{" + @$"{2}");
Console.WriteLine("""say "hi" """ + """"a"""b"""");
int n = 3;
Console.WriteLine($$"""
    {
      "n": {{n}}, {{{n + 1:D2}}}

    }
    """);
Console.WriteLine($"{n switch {
    3 => "three", // comment
    _ => "other" }}|{n,-3}|{n:0\\#}|{'}'}");
int \u0061b = 1, zażółć = 2, 变量 = 3, @class = 4;
Console.WriteLine(ab + zażółć + 变量 + @class);
#if ALPHA && !(TRACE || DEBUG) && ALPHA == true
Console.WriteLine("taken");
#elif ALPHA
  #if X
  not "code
  #else
  #endif
#else
Console.WriteLine("not taken");
#endif
#endregion
