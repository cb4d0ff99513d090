// Interpolation, parsing, searching and replacing.
using System;
using System.Collections.Generic;
using System.Text;

class Program
{
    static void Main()
    {
        long total = 0;
        var lines = new List<string>();
        for (int round = 0; round < 150; round++)
        {
            lines.Clear();
            for (int i = 0; i < 5000; i++) lines.Add($"id={i * 37 % 1000};name=user{i % 97};score={(i + round) / 8.0:F2}");
            var summary = new StringBuilder();
            foreach (string line in lines)
            {
                string[] parts = line.Split(';');
                total += int.Parse(parts[0].Substring(3)) + (long)double.Parse(parts[2].Substring(parts[2].IndexOf('=') + 1));
                if (parts[1].EndsWith("7", StringComparison.Ordinal)) summary.Append(parts[1].Replace("user", "u").ToUpperInvariant()).Append(',');
                foreach (char c in line)
                    if (char.IsDigit(c)) total++;
            }
            total += summary.ToString().Trim(',').Length;
        }
        Console.WriteLine(total);
    }
}
