class Program
{
    ref struct Holder { public Span<int> Items; public void Set(Span<int> items) => Items = items; }
    static void M(ref Holder holder)
    {
        Span<int> span = stackalloc int[2];
        holder.Set(span);
    }
    static void Main() { }
}
