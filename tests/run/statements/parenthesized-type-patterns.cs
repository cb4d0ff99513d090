// A type in parentheses before `or`, `and` or `when` is no cast.
foreach (object value in new object[] { 1, "a", (new int[0], 2), 2.5 })
    Console.WriteLine(value switch
    {
        (int) or (string) => "simple",
        ((int[], _)) when value is not null => "pair",
        (double) and (> 2.0) => "large",
        _ => "other",
    });
