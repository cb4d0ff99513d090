// Dates, padding and month names in an old-style report.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace CalendarTable
{
    class Program
    {
        static string Center(string s, int width) { return s.PadLeft((width + s.Length) / 2).PadRight(width); }

        static IEnumerable<string> Month(int year, int month)
        {
            DateTime first = new DateTime(year, month, 1);
            yield return Center(CultureInfo.InvariantCulture.DateTimeFormat.GetMonthName(month), 20);
            yield return string.Join(" ", Enum.GetNames(typeof(DayOfWeek)).Select(d => d.Substring(0, 2)).ToArray());
            var cells = Enumerable.Repeat("  ", (int)first.DayOfWeek)
                .Concat(Enumerable.Range(1, DateTime.DaysInMonth(year, month)).Select(d => d.ToString().PadLeft(2)))
                .Select((text, i) => new { text, week = i / 7 });
            foreach (var week in cells.GroupBy(c => c.week, c => c.text)) yield return string.Join(" ", week).PadRight(20);
        }

        static void Main(string[] args)
        {
            foreach (string line in Month(1969, 7).Zip(Month(1969, 8), (a, b) => a + " | " + b)) Console.WriteLine(line.TrimEnd());
            for (DateTime d = new DateTime(2008, 12, 25); d.Year < 2030; d = d.AddYears(1))
                if (d.DayOfWeek == DayOfWeek.Sunday) Console.WriteLine("{0:dd MMM yyyy} {0:dddd} {1}", d, DateTime.IsLeapYear(d.Year));
        }
    }
}
