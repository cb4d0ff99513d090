[CompilerGenerated]
internal class Program
{
    [CompilerGenerated]
    private sealed class <>c__DisplayClass0_0 { public int i; internal void <<Main>$>b__0() { Console.WriteLine(i); } }
    private static void <Main>$(string[] args)
    {
        <>c__DisplayClass0_0 <>c__DisplayClass0_ = new <>c__DisplayClass0_0();
        <>c__DisplayClass0_.i = 3;
        new Action(<>c__DisplayClass0_.<<Main>$>b__0)();
    }
}
