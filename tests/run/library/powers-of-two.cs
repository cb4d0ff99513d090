// The shortest digits at every power of two and beside it, where the gaps to the neighbours differ.
long sum = 0;
void Add(object number) => sum = number.ToString().Aggregate(sum, (hash, c) => hash * 31 + c);

for (int exponent = -1074; exponent < 1024; exponent++)
{
    double power = Math.ScaleB(1, exponent);
    Array.ForEach([power, Math.BitIncrement(power), Math.BitDecrement(power)], value => Add(value));
    Array.ForEach([(float)power, MathF.BitIncrement((float)power), MathF.BitDecrement((float)power)], value => Add(value));
    Add(power.ToString("E12"));
}
Console.WriteLine(sum);
Console.WriteLine($"{Math.ScaleB(1, -25)} {Math.ScaleB(1, -958)} {1e23} {5e-324} {double.MaxValue} {9007199254740993e5}");
