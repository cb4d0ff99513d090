// Ten million closures, each holding the one before, are freed without recursion. In the ring the
// first also holds the last, so the collector has to find them.
foreach (bool isRing in new[] { false, true })
{
    Link(isRing);
    if (isRing) GC.Collect();
    Console.WriteLine(GC.GetTotalMemory(false) < 1 << 20 ? "freed" : "kept");
}

static void Link(bool isRing)
{
    Func<int> closing = null, last = () => closing();
    for (int i = 0; i < 10_000_000; i++)
    {
        Func<int> earlier = last;
        last = () => earlier() + 1;
    }
    Console.WriteLine(GC.GetTotalMemory(false) > 100 << 20 ? "linked" : "not linked");
    closing = isRing ? last : null;
    GC.KeepAlive(last);
}
