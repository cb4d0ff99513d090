using System;
using System.Diagnostics;
using System.Runtime.CompilerServices;
internal class Program
{
    [Serializable]
    [CompilerGenerated]
    private sealed class <>c
    {
        public static readonly <>c <>9 = new <>c();
        public static Func<int, int> <>9__0_0;
        internal int <Main>b__0_0(int x) { return x * 2; }
    }
    [CompilerGenerated]
    private sealed class <>c__DisplayClass0_0 { public int n; public Program <>4__this; internal void <Main>b__1() { n++; } }
    private static void Main()
    {
        <>c__DisplayClass0_0 CS$<>8__locals0 = new <>c__DisplayClass0_0();
        Func<int, int> f = <>c.<>9__0_0 ?? (<>c.<>9__0_0 = new Func<int, int>(<>c.<>9.<Main>b__0_0));
        new Action(CS$<>8__locals0.<Main>b__1)();
        <Main>g__Local|0_2(1);
        int k = 5; Func<int> g = () => k; Func<int> h = () => 7;
        var all = new System.Collections.Generic.List<<>c__DisplayClass0_0> { CS$<>8__locals0 };
        Console.WriteLine(f(2) + " " + all[0].n + g() + h());
    }
    [CompilerGenerated]
    internal static void <Main>g__Local|0_2(int x) { Console.WriteLine(x); }
}
