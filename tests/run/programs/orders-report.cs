// A group join over nullable keys, with lifted operators.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Reports
{
    [Flags] enum Status { None = 0, Paid = 1, Shipped = 2, Done = Paid | Shipped }
    class Customer { public int Id { get; set; } public string Name { get; set; } public string City { get; set; } }
    class Order { public int? CustomerId; public decimal Total; public DateTime Date; public Status Status; }

    internal class Program
    {
        private static void Main(string[] args)
        {
            List<Customer> customers = new List<Customer>() { new Customer { Id = 1, Name = "Ann", City = "Oslo" }, new Customer { Id = 2, Name = "Bo", City = "Rome" }, new Customer { Id = 3, Name = "Cy" } };
            Order[] orders =
            {
                new Order { CustomerId = 1, Total = 19.99m, Date = new DateTime(2021, 3, 4), Status = Status.Done },
                new Order { CustomerId = 1, Total = 5, Date = new DateTime(2021, 12, 25), Status = Status.Paid },
                new Order { CustomerId = 2, Total = 120.5m, Date = new DateTime(2022, 1, 1) },
                new Order { Total = 1 },
            };
            var report = from c in customers
                         join o in orders on c.Id equals o.CustomerId into own
                         from o in own.DefaultIfEmpty()
                         orderby c.City ?? "~", o?.Date descending
                         select new { c.Name, Total = o?.Total, When = o == null ? "-" : o.Date.ToString("yyyy-MM-dd"), Paid = (o?.Status & Status.Paid) != 0 };
            foreach (var row in report) Console.WriteLine($"{row.Name,-4}|{row.Total,8:N2}|{row.When}|{row.Paid}");
            Console.WriteLine(report.Sum(r => r.Total) + " " + report.Average(r => r.Total).Value.ToString("F3") + " " + orders.Min(o => o.CustomerId));
            foreach (IGrouping<int, decimal> year in orders.GroupBy(o => o.Date.Year, o => o.Total)) Console.WriteLine(year.Key + ": " + Math.Round(year.Sum() * 1.175m, 2));
            foreach (Status s in Enum.GetValues(typeof(Status))) Console.Write("{0}={1:D}:{2} ", s, s, orders.Count(o => o.Status.HasFlag(s)));
            Console.WriteLine((orders[2].Date - orders[0].Date).TotalDays);
        }
    }
}
