// Variables that trade places on each pass, and one whose old value outlives its update.
int a = 1, b = 2, c = 3, d = 4, previous = 0;
double x = 0.5, y = 1.5;
string s = "s", t = new string('t', 2);
for (int i = 0; i < 10_001; previous = i++)
{
    (a, b, c) = (b, c, a);
    (x, y) = (y, x + 1);
    if (i % 3 == 0) (s, t, d, a) = (t, s, a, d);
}
Console.WriteLine($"{a} {b} {c} {d} {previous} {x} {y} {s} {t}");
