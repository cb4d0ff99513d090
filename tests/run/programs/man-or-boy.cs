// Knuth's test, and Jensen's device, with delegates of C# 2 and 3.
using System;

delegate T Thunk<T>();

class ManOrBoy
{
    static Thunk<int> C(int i) { return delegate { return i; }; }

    static int A(int k, Thunk<int> x1, Thunk<int> x2, Thunk<int> x3, Thunk<int> x4, Thunk<int> x5)
    {
        Thunk<int> b = null;
        b = () => { k--; return A(k, b, x1, x2, x3, x4); };
        return k <= 0 ? x4() + x5() : b();
    }

    static double Sum(ref int i, int low, int high, Func<double> term)
    {
        double total = 0;
        for (i = low; i <= high; i++) total += term();
        return total;
    }

    static void Main()
    {
        for (int k = 0; k <= 10; k++) Console.Write("{0} ", A(k, C(1), C(-1), C(-1), C(1), C(0)));
        int n = 0;
        Console.WriteLine(Sum(ref n, 1, 100, () => 1.0 / n));
    }
}
