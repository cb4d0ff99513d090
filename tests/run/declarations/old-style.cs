using System;
using System.Collections;
[assembly: CLSCompliant(false)]
namespace Company.Product
{
    public delegate void Notice(object sender, EventArgs e);
    [Serializable()]
    public sealed class Bag : System.Object, IEnumerable, ICloneable, IDisposable
    {
        private static readonly Int32[] sizes = { 1, 2 }, empty = new Int32[0];
        private object[] items = new object[sizes[1]];
        public event Notice Changed;
        private class Walker : IEnumerator
        {
            Bag bag; int at = -1;
            internal Walker(Bag bag) { this.bag = bag; }
            public object Current { get { return bag.items[at]; } }
            public bool MoveNext() { return ++at < bag.items.Length; }
            void IEnumerator.Reset() { at = -1; }
        };
        public IEnumerator GetEnumerator() { return new Walker(this); }
        object ICloneable.Clone() { return MemberwiseClone(); }
        public void Dispose() { GC.SuppressFinalize(this); Console.WriteLine("disposed"); }
        ~Bag() { }
        public object this[int i] { set { lock (this) items[i] = value; if (Changed != null) Changed(this, EventArgs.Empty); } }
    }
    class @class
    {
        [STAThread]
        static public int Main(String[] @params)
        {
            using (Bag bag = new Bag())
            {
                bag.Changed += new Notice(delegate { Console.Write("*"); });
                bag[0] = 1; bag[1] = 2;
                foreach (int i in (Bag)((ICloneable)bag).Clone()) Console.WriteLine("{0,3}", i);
            }
            return 0;
        }
    }
}
