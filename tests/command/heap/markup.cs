string text = "</text><script>alert(1)</script>";
var rows = new List<byte[]> { new byte[5000] };
var all = new List<Func<string>>();
for (int i = 0; i < 3; i++)
{
    int copy = i;
    all.Add(() => text + copy + rows.Count);
}
System.Diagnostics.Debugger.Break();
Console.WriteLine(all.Count);
