// A sales report: grouping, ordering, joining and projecting with LINQ.
using System;
using System.Collections.Generic;
using System.Linq;

class Sale
{
    public int Shop, Product, Units;
    public double Price;
}

class Program
{
    static void Main()
    {
        List<Sale> sales = Enumerable.Range(0, 2000)
            .Select(i => new Sale { Shop = i * 7 % 20, Product = i * 13 % 50, Units = 1 + i % 9, Price = 2.5 + i % 31 }).ToList();
        string[] shops = Enumerable.Range(0, 20).Select(i => "shop" + i).ToArray();
        long total = 0;
        for (int round = 0; round < 6000; round++)
        {
            int least = round % 5;
            var best = sales.Where(sale => sale.Units > least)
                .GroupBy(sale => sale.Shop)
                .Select(shop => new { Name = shops[shop.Key], Revenue = shop.Sum(sale => sale.Units * sale.Price), Largest = shop.Max(sale => sale.Units) })
                .OrderByDescending(row => row.Revenue).ThenBy(row => row.Largest)
                .Take(5).ToList();
            total += (long)best.Sum(row => row.Revenue) + best[0].Name.Length;
            total += sales.Select(sale => sale.Product + least).Distinct().Count(product => product % 3 == 0);
            total += sales.Skip(round % 100).Take(200).Zip(sales, (a, b) => a.Units * b.Units).Aggregate(0, (sum, n) => sum + n);
        }
        Console.WriteLine(total);
    }
}
