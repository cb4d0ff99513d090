class Menu { public string Title; public Func<string> Label; public Action Click; public List<Menu> Items { get; } = new(); public Dictionary<string, Func<int, int>> Keys { get; } = new(); }
class Program
{
    int clicks;
    Menu Build(string[] recent)
    {
        var zoom = 100;
        var root = new Menu
        {
            Title = "root", Label = () => $"zoom {zoom}",
            Items = { new() { Title = "in", Click = () => zoom += 10 }, new() { Title = "count", Click = () => clicks++, Keys = { ["+"] = n => n + clicks, ["z"] = static n => -n } } },
        };
        for (int i = 0; i < recent.Length; i++)
        {
            var name = recent[i];
            root.Items.Add(new Menu { Title = name, Label = () => $"{name} {i}", Click = () => root.Items.RemoveAll(m => m.Title == name) });
        }
        while (root.Items.Count < 5) root.Items.Add(new Menu { Label = () => "filler " + zoom });
        return root;
    }
    static void Main()
    {
        var menu = new Program().Build(["a", "b"]);
        foreach (var item in menu.Items.Take(3).ToArray()) item.Click?.Invoke();
        Console.WriteLine(string.Join("|", menu.Items.Append(menu).Select(m => m.Label?.Invoke() ?? m.Title)) + menu.Items[1].Keys["+"](1));
    }
}
