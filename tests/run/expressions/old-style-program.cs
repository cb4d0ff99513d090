// C# 1 and 2: events, indexers, nested types, boxing, constants and anonymous methods.
using System;
using System.Collections;

namespace Shop.Model
{
    public delegate void PriceHandler(object sender, PriceArgs e);
    public class PriceArgs : EventArgs { public readonly decimal Old, New; public PriceArgs(decimal o, decimal n) { Old = o; New = n; } }
    public abstract class Item : IComparable
    {
        public const decimal Tax = 0.20m;
        private static int count;
        protected decimal price;
        private PriceHandler handlers;
        static Item() { count = 100; }
        protected Item(decimal price) { this.price = price; Id = ++count; }
        ~Item() { count--; }
        public readonly int Id;
        public virtual event PriceHandler Changed { add { handlers += value; } remove { handlers -= value; } }
        public virtual decimal Price { get { return price; } set { if (handlers != null) handlers(this, new PriceArgs(price, value)); price = value; } }
        int IComparable.CompareTo(object other) { return price.CompareTo(((Item)other).price); }
        public virtual Item Copy() { return (Item)MemberwiseClone(); }
    }
    public sealed class Book : Item
    {
        public Book() : this(10) { }
        public Book(decimal price) : base(price) { }
        public override decimal Price { get { return base.Price * (1 + Tax); } }
        public override event PriceHandler Changed { add { Console.WriteLine("add"); base.Changed += value; } remove { } }
        public override Book Copy() { return new Book(price + 1); }
        public override string ToString() { return "Book #" + Id + " at " + Price; }
    }
}

namespace Shop
{
    using Model;
    class App
    {
        [System.Diagnostics.Conditional("DEBUG")] static void Trace(int x) { Console.WriteLine("trace"); }
        static int Main(string[] args)
        {
            Book book = new Book();
            book.Changed += delegate(object sender, PriceArgs e) { Console.WriteLine("{0}: {1} -> {2}", sender, e.Old, e.New); };
            book.Price += 3;
            ArrayList list = new ArrayList();
            list.Add(book); list.Add(new Book(2.5M)); list.Add(book.Copy());
            list.Sort();
            foreach (Item item in list) Console.WriteLine(item);
            int n = 0;
            Trace(n++);
            object boxed = n;
            Console.WriteLine(String.Format("{0} {1} {2}", (int)boxed, boxed == (object)n, boxed.Equals(n)));
            return 0;
        }
    }
}
