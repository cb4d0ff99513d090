var level = new Level();
long? none = null, one = 1;
int? small = 5;
Console.WriteLine($"[{none + level}] [{one + level}] {(Money)small}");
Console.WriteLine(new Reading() == default);

class Level
{
    public static implicit operator long(Level level) => 10;
    public static implicit operator long?(Level level) => 20;
}

class Reading { public static implicit operator double?(Reading reading) => reading is null ? 0 : null; }

record struct Money(string From)
{
    public static explicit operator Money(decimal value) => new("decimal");
    public static explicit operator Money(long value) => new("long");
}
