partial class Widget
{
    static partial void Hook();
    static void Main() { Action a = Hook; }
}
