// A lambda in a loop is cached in its environment: every pass sees one delegate, hot or not.
Func<int> first = null;
long total = 0;
int same = 0;
for (int round = 0; round < 300; round++) total += Sum(round) + Keep(round, ref first, ref same);
Console.WriteLine($"{total} {same} {first()}");

static int Call(Func<int> function) => function();

static int Sum(int outer)
{
    int sum = 0;
    for (int i = 0; i < 100; i++) sum += Call(() => outer++);
    return sum + outer;
}

static int Keep(int outer, ref Func<int> kept, ref int same)
{
    for (int i = 0; i < 100; i++)
    {
        try
        {
            Func<int> read = () => outer + 1;
            if (ReferenceEquals(read, kept)) same++;
            if (i % 50 == 10) kept = read;
        }
        finally { outer++; }
    }
    return kept();
}
