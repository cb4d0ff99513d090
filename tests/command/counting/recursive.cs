long total = 0;
for (int round = 0; round < 300000; round++)
{
    Func<int, int> down = null;
    down = n => n == 0 ? 1 : down(n - 1);
    total += down(round & 3);
}
Console.WriteLine(total);
