// The compiler's decimal arithmetic agrees with the library's.
const decimal third = 1m / 3, big = 79228162514264337593543950335m, tiny = 0.0000000000000000000000000001m;
Console.WriteLine($"{third} {third * 3} {2m / 3} {10m / 4} {1.00m / 2} {100m / 0.5m} {big / 7} {big - 0.5m} {tiny / 2} {tiny * 1.5m}");
Console.WriteLine($"{1.10m + 2.205m} {1.10m * 2.20m} {5.5m % 2} {-5.5m % 0.7m} {1m - 1.00m} {-0.0m} {0.1m * 0} {1e10m} {7 % 10.00m} {0m / 5.00m}");
Console.WriteLine($"{(decimal)0.1} {(decimal)0.1f} {(decimal)1e20} {(decimal)123456789.123456789} {(decimal)1e-30} {(decimal)long.MinValue}");
Console.WriteLine($"{(int)-2.9m} {(double)third} {(float)big} {(ulong)18446744073709551615.9m} {(char)65m} {1.0m == 1} {third < 0.34m}");
Console.WriteLine($"{int.MinValue / -2} {unchecked(int.MinValue / -1)} {-2147483648} {unchecked((byte)-1)} {1 << 33} {-8 >>> 28} {-8L >> 65} {5 % -3}");
Console.WriteLine($"{unchecked(ulong.MaxValue * ulong.MaxValue)} {~0u} {(float)0.1 + 0.2f} {1 / 0.0} {0.0 / 0 == 0.0 / 0} {(long)1e18} {'a' + 1} {(float)16777217}");
Console.WriteLine($"{"a" + "b" == "ab"} {(object)("a" + "b") == (object)"ab"} {(string)null + null == ""} {-(-9223372036854775807L)} {-1u}");
