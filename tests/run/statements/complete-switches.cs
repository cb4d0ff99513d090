// Each switch takes every value, so the variable is assigned after it.
int[] items = [1];
string size, sign;
switch (items)
{
    case null: size = "none"; break;
    case { Length: 0 }: size = "empty"; break;
    case { Length: > 0 }: size = "some"; break;
}
decimal amount = 1.0000000000000000000001m;
switch (amount)
{
    case < 1: sign = "less"; break;
    case 1: sign = "one"; break;
    case 1.0000000000000000000001m: sign = "barely more"; break;
    case > 1: sign = "more"; break;
}
Console.WriteLine($"{size} {sign}");
