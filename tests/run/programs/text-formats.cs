// Regular expressions, encodings and string helpers.
using System.Text;
using System.Text.RegularExpressions;
string input = "WWWWBBBWWXYYZ";
string packed = Regex.Replace(input, @"(.)\1*", m => m.Length + m.Groups[1].Value);
string unpacked = string.Concat(Regex.Matches(packed, @"(?<n>\d+)(?<c>\D)").Select(m => new string(m.Groups["c"].Value[0], int.Parse(m.Groups["n"].Value))));
Console.WriteLine($"{packed} {unpacked == input} {Regex.IsMatch(input, "^w+", RegexOptions.IgnoreCase)} {string.Join("|", Regex.Split("a1b22c", "[0-9]+"))}");
foreach (string s in new[] { "A", "ö", "€", "\U0001D11E" })
    Console.WriteLine("U+{0:X4} {1,-12} {2}", char.ConvertToUtf32(s, 0), BitConverter.ToString(Encoding.UTF8.GetBytes(s)), s.Length);
string line = "  the Quick,brown;;fox  ";
Console.WriteLine($"[{line.Trim().ToUpperInvariant()}] [{line.TrimStart(' ', 't')}] {line.Split(',', ';').Length} {line.LastIndexOf('o')} {line.Remove(2, 4).Insert(0, ">")}");
Console.WriteLine(System.Globalization.CultureInfo.CurrentCulture.TextInfo.ToTitleCase(line.Trim()));
