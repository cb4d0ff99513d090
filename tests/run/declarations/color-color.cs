enum Color { Red, Green } struct Size { public static Size Empty => default; public int W; public Size Grow() => new Size { W = W + 1 }; }
class Widget
{
    public Color Color = Color.Green; public Size Size { get; set; } = Size.Empty;
    const Color Default = Color.Red;
    public void Reset(Color Color = Color.Red) { this.Color = Color; Size = Size.Grow(); Size = Size.Empty.Grow().Grow(); }
    static Color Pick() => Color.Green;
    static void Main() { var w = new Widget(); w.Reset(); Console.WriteLine(w.Color + " " + w.Size.W + Pick() + Default); }
}
