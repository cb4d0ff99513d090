// The inner lambda is cached in a field of the environment that it captures.
long total = 0;
for (int round = 0; round < 300000; round++) total += Sum(round);
Console.WriteLine(total);

static int Call(Func<int> function) => function();

static int Sum(int seed)
{
    int sum = 0;
    for (int i = 0; i < 2; i++) sum += Call(() => seed & 3);
    return sum;
}
