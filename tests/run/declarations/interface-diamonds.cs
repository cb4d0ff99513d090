interface IList1 { int Count { get; set; } } interface ICounter { int Count(int i); } interface IListCounter : IList1, ICounter { }
interface IBase { string F(int i); } interface ILeft : IBase { new string F(int i); } interface IRight : IBase { string G(); } interface IDerived : ILeft, IRight { }
interface IInteger { string Add(int i); } interface IDouble { string Add(double d); } interface INumber : IInteger, IDouble { }
interface IObject { string ToString(); bool Equals(object o); int GetHashCode(); } interface ITyped { Type GetType(); }
class All : IListCounter, IDerived, INumber, IObject, ITyped
{
    int IList1.Count { get; set; } public int Count(int i) => i;
    string IBase.F(int i) => "base"; string ILeft.F(int i) => "left"; public string G() => "g";
    public string Add(int i) => "int"; public string Add(double d) => "double";
}
struct V : IObject, ITyped { }
class Program
{
    static void Main()
    {
        var a = new All(); IListCounter x = a; IDerived d = a; INumber n = a;
        ((IList1)x).Count = 3;
        Console.WriteLine(x.Count(1) + d.F(1) + ((IRight)d).F(1) + n.Add(1) + n.Add(1.0) + ((IObject)a).ToString() + ((ITyped)a).GetType() + ((IObject)new V()).ToString() + ((ITyped)new V()).GetType());
    }
}
