var rows = new[] { (x: 1, y: (a: 1, b: 2)), (z: 2, y: (a: 3, c: 4)) };
var lists = new[] { new List<(int a, int b)> { (5, 6) }, new List<(int a, int c)>() };
var arrays = new[] { new[] { (a: 7, b: 8) }, new[] { (a: 9, c: 0) } };
int first, second;
var assigned = (first, second) = (10, 11);
Console.WriteLine($"{rows[1].y.a} {lists[0][0].a} {arrays[1][0].a} {assigned.second}");
