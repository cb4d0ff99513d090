// Every count of every run of set bits, folded into one number for each operation.
using System.Numerics;

void Fold(string name, Func<ulong, long> operation)
{
    long hash = operation(0);
    for (int length = 0; length < 64; length++)
        for (int shift = 0; shift < 64; shift++)
            hash = hash * 31 + operation(ulong.MaxValue >> length << shift);
    Console.WriteLine(name + " " + hash);
}

Fold("ones", bits => BitOperations.PopCount(bits) * 100 + BitOperations.PopCount((uint)bits));
Fold("leading", bits => BitOperations.LeadingZeroCount(bits) * 100 + BitOperations.LeadingZeroCount((uint)bits));
Fold("trailing", bits => BitOperations.TrailingZeroCount(bits) * 100 + BitOperations.TrailingZeroCount((uint)bits));
Fold("log", bits => BitOperations.Log2(bits) * 100 + BitOperations.Log2((uint)bits));
Fold("power", bits => (long)BitOperations.RoundUpToPowerOf2(bits) + BitOperations.RoundUpToPowerOf2((uint)bits));
