var list = new List<Item> { new("a") };
Console.WriteLine(Describe(list[0]) + Count + args.Length + typeof(Program).Name);
static string Describe(Item i) => i.Name + Helper();
record Item(string Name);
partial class Program { static int Count = 4; static string Helper() => "h"; static void Main(int notThis) { } }
