class Counter
{
    static Func<int> Make(int start)
    {
        int count = start;
        return () => count++;
    }

    static int Twice(Func<int> next) => next() + next();

    static int Use(int start) => Twice(Make(start));
}
