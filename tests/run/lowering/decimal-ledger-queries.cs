record Entry(string Account, decimal Amount, DateTime Day, string Note = null);
class Program
{
    static void Main()
    {
        Entry[] entries = [new("food", -12.50m, new(2024, 1, 5)), new("pay", 2000m, new(2024, 1, 31), "january"), new("food", -7.255m, new(2024, 2, 2)), new("rent", -800m, new(2024, 2, 1))];
        var budgets = new[] { new { Account = "food", Limit = (decimal?)15m }, new { Account = "rent", Limit = (decimal?)null } };
        decimal running = 0;
        var rows = from e in entries
                   orderby e.Day
                   join b in budgets on e.Account equals b.Account into found
                   from b in found.DefaultIfEmpty()
                   let balance = running += e.Amount
                   select new { e.Day.Month, e.Account, Balance = balance, Left = b?.Limit + e.Amount, Note = e.Note ?? "-" };
        foreach (var month in rows.GroupBy(r => r.Month, (key, all) => (key, Rows: all.ToList())))
            month.Rows.ForEach(r => Console.WriteLine($"{month.key} {r.Account,-5} {r.Balance,10:N2} {r.Left:0.0;(0.0)} {r.Note} {r.Left is > 5m and < 10m}"));
        Console.WriteLine(rows.Last() + " " + running);
    }
}
