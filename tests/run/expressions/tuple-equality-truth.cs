// A comparison that gives no bool is tested with operator false for ==, and operator true for !=.
var unknown = new Maybe();
Console.WriteLine($"{(unknown, 1) == (unknown, 1)} {(unknown, 1) != (unknown, 1)}");
struct Maybe
{
    public static Maybe operator ==(Maybe a, Maybe b) => a;
    public static Maybe operator !=(Maybe a, Maybe b) => a;
    public static bool operator true(Maybe a) => false;
    public static bool operator false(Maybe a) => false;
    public override bool Equals(object other) => false;
    public override int GetHashCode() => 0;
}
