// Both sides are compared as ints, so `default` is 0 and not a null Score.
var score = new Score();
int[] none = null;
Console.WriteLine($"{score == default} {default != score} {none ? [0] ?? -1}");

class Score { public static implicit operator int(Score score) => 9; }
