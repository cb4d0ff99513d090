// Main owns an environment and a closure, and releases each.
int total = 0;
Action<int> add = n => total += n;
add(2);
Console.WriteLine(total);
